# No bug: breadth-first search over the cells where a move ends.
import sys

DR = [1, -1, 0, 0]
DC = [0, 0, 1, -1]


def land(board: list[list[int]], r: int, c: int, d: int) -> tuple[int, int]:
    left = 1
    while left and 0 <= r + DR[d] < len(board) and 0 <= c + DC[d] < len(board[0]):
        r += DR[d]
        c += DC[d]
        left -= 1
        if left == 0:
            left = board[r][c]
    return r, c


numbers = [int(word) for word in sys.stdin.read().split()]
pos = 0
while pos < len(numbers):
    rows, cols, count = numbers[pos : pos + 3]
    pos += 3
    castle = [[0] * cols for _ in range(rows)]
    for _ in range(count):
        row, col, power = numbers[pos : pos + 3]
        pos += 3
        castle[row - 1][col - 1] = power
    sr, sc, gr, gc = (v - 1 for v in numbers[pos : pos + 4])
    pos += 4

    visited: set[tuple[int, int]] = set()
    level = {(sr, sc)}
    moves = 0
    while level and (gr, gc) not in level:
        visited |= level
        level = {land(castle, r, c, d) for r, c in level for d in range(4)} - visited
        moves += 1
    print(moves if level else "impossible")
