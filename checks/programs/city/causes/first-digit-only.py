# Bug: reads only the first digit of a cell, so 10 to 13 become 1.
DY = [1, -1, 0, 0, 1, 1, -1, -1]
DX = [0, 0, 1, -1, 1, -1, 1, -1]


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
                to = (x + DX[k] * room[x, y], y + DY[k] * room[x, y])
                if k != came and to in room:
                    fresh.add((to[0], to[1], k))
        layer = fresh - old
        old |= layer
        jumps += 1
    return None


width, height = map(int, input().split())
rooms: dict[tuple[int, int], int] = {}
for line in range(1, height + 1):
    for place, word in enumerate(input().split(), 1):
        rooms[place, line] = int(word[0])
answer = fewest(width, height, rooms)
print("NEVER" if answer is None else answer)
