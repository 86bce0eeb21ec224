// One table of marks serves the routes that have broken a wall and those that have not.
#include <cstdio>
#include <queue>

struct State { int row, col, cells, broken; };
char maze[1001][1002];
bool seen[1001][1001];
int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};

int main() {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) scanf("%s", maze[row]);
    std::queue<State> waiting;
    waiting.push({0, 0, 1, 0});
    seen[0][0] = true;
    for (; !waiting.empty(); waiting.pop()) {
        State now = waiting.front();
        if (now.row == rows - 1 && now.col == cols - 1) return !printf("%d\n", now.cells);
        for (int way = 0; way < 4; way++) {
            int row = now.row + down[way], col = now.col + right[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols || seen[row][col]) continue;
            int broken = now.broken + (maze[row][col] == '1');
            if (broken > 1) continue;
            seen[row][col] = true; // HERE
            waiting.push({row, col, now.cells + 1, broken});
        }
    }
    puts("-1");
}
