# No bug: breadth-first search over cell and last heading.
import sys
from collections import deque

HEADINGS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def solve(grid: list[list[int]], rows: int, cols: int) -> str:
    queue = deque([(0, 0, -1, 0)])
    seen: set[tuple[int, int, int]] = set()
    while queue:
        r, c, last, moves = queue.popleft()
        if (r, c) == (rows - 1, cols - 1):
            return str(moves)
        for d, (dr, dc) in enumerate(HEADINGS):
            if d == last:
                continue
            nr = r + dr * grid[r][c]
            nc = c + dc * grid[r][c]
            if not (0 <= nr < rows and 0 <= nc < cols):
                continue
            if (nr, nc, d) not in seen:
                seen.add((nr, nc, d))
                queue.append((nr, nc, d, moves + 1))
    return "NEVER"


def main() -> None:
    cols, rows, *cells = map(int, sys.stdin.read().split())
    grid = [cells[i * cols : (i + 1) * cols] for i in range(rows)]
    print(solve(grid, rows, cols))


main()
