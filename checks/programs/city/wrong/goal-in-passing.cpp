// Bug: a jump ends as soon as it passes over the exit, even one that would leave the grid.
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const vector<int> DR = {-1, -1, 0, 1, 1, 1, 0, -1};
const vector<int> DC = {0, 1, 1, 1, 0, -1, -1, -1};

int main() {
    int rows, cols;
    cin >> cols >> rows;
    vector<vector<int>> grid(rows, vector<int>(cols));
    for (auto &row : grid)
        for (int &value : row) cin >> value;

    vector<vector<int>> used(rows, vector<int>(cols, 0));  // one bit a heading
    queue<tuple<int, int, int, int>> todo;
    todo.emplace(0, 0, -1, 0);
    while (!todo.empty()) {
        int r, c, before, moves;
        tie(r, c, before, moves) = todo.front();
        todo.pop();
        if (r == rows - 1 && c == cols - 1) {
            cout << moves << endl;
            return 0;
        }
        for (int k = 0; k < (int)DR.size(); ++k) {
            if (k == before) continue;
            int nr = r, nc = c;
            for (int left = grid[r][c]; left > 0; --left) {
                nr += DR[k];
                nc += DC[k];
                if (nr == rows - 1 && nc == cols - 1) break;
            }
            if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
            if (used[nr][nc] >> k & 1) continue;
            used[nr][nc] |= 1 << k;
            todo.emplace(nr, nc, k, moves + 1);
        }
    }
    cout << "NEVER" << endl;
}
