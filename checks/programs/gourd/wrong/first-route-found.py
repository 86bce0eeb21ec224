# Bug: depth-first search prints the first route it finds, not the shortest.
import sys

Cell = tuple[int, int]
STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def solve(n: int, m: int, springs: dict[Cell, int], start: Cell, goal: Cell) -> str:
    dist = {start: 0}
    stack = [start]
    while stack:
        here = stack.pop()
        if here == goal:
            return str(dist[here])
        for dx, dy in STEPS:
            x, y = here[0] + dx, here[1] + dy
            if not (1 <= x <= n and 1 <= y <= m):
                continue
            while (x, y) in springs:
                p = springs[x, y]
                x = min(max(x + dx * p, 1), n)
                y = min(max(y + dy * p, 1), m)
            if (x, y) not in dist:
                dist[x, y] = dist[here] + 1
                stack.append((x, y))
    return "impossible"


def main() -> None:
    data = map(int, sys.stdin.read().split())
    for n in data:
        m = next(data)
        springs: dict[Cell, int] = {}
        for _ in range(next(data)):
            x, y, p = next(data), next(data), next(data)
            springs[x, y] = p
        start = (next(data), next(data))
        goal = (next(data), next(data))
        print(solve(n, m, springs, start, goal))


main()
