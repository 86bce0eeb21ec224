# Bug: a jump past the wall is clamped to the wall instead of being dropped.
DY = [-1, -1, 0, 1, 1, 1, 0, -1]
DX = [0, 1, 1, 1, 0, -1, -1, -1]


def fewest(w: int, h: int, room: dict[tuple[int, int], int]) -> int | None:
    layer = {(1, 1, 8)}
    old = set(layer)
    jumps = 0
    while layer:
        fresh: set[tuple[int, int, int]] = set()
        for x, y, came in layer:
            if x == w and y == h:
                return jumps
            for k in range(8):
                nx = min(max(x + DX[k] * room[x, y], 1), w)
                ny = min(max(y + DY[k] * room[x, y], 1), h)
                if k != came:
                    fresh.add((nx, ny, k))
        layer = fresh - old
        old |= layer
        jumps += 1
    return None


width, height = map(int, input().split())
rooms: dict[tuple[int, int], int] = {}
for line in range(1, height + 1):
    for place, word in enumerate(input().split(), 1):
        rooms[place, line] = int(word)
answer = fewest(width, height, rooms)
print("NEVER" if answer is None else answer)
