// Bug: going straight back is forbidden as well as going straight on.
#include <iostream>
#include <queue>
using namespace std;

struct State {
    int row, col, down, right, jumps;
};
int width, height, magic[101][101];
bool been[101][101][3][3];

bool inside(int row, int col) {
    return row >= 1 && row <= height && col >= 1 && col <= width;
}

int bfs() {
    queue<State> open;
    open.push({1, 1, 0, 0, 0});
    for (; !open.empty(); open.pop()) {
        State s = open.front();
        if (s.row == height && s.col == width) return s.jumps;
        int len = magic[s.row][s.col];
        for (int i = -1; i <= 1; i++)
            for (int j = -1; j <= 1; j++) {
                if (i == 0 && j == 0) continue;
                if (i == s.down && j == s.right) continue;
                if (i == -s.down && j == -s.right) continue;
                int row = s.row + i * len, col = s.col + j * len;
                if (inside(row, col) && !been[row][col][i + 1][j + 1]) {
                    been[row][col][i + 1][j + 1] = true;
                    open.push({row, col, i, j, s.jumps + 1});
                }
            }
    }
    return -1;
}

int main() {
    cin >> width >> height;
    for (int i = 1; i <= height; i++)
        for (int j = 1; j <= width; j++) cin >> magic[i][j];
    int ans = bfs();
    if (ans < 0)
        cout << "NEVER\n";
    else
        cout << ans << "\n";
    return 0;
}
