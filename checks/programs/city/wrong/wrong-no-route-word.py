# Bug: prints Never instead of NEVER.
from collections import deque

HEADINGS = [(1, 1), (1, 0), (0, 1), (-1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1)]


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
    return "Never"


def main() -> None:
    with open("pils.in") as source:
        cols, rows, *cells = map(int, source.read().split())
    grid = [cells[i * cols : (i + 1) * cols] for i in range(rows)]
    with open("pils.out", "w") as target:
        print(solve(grid, rows, cols), file=target)


main()
