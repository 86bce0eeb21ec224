// Bug: the program ends after printing the first impossible.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

typedef vector<vector<int>> Table;
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
const int INF = 1000000000;

bool solve(int rows, int cols) {
    Table power(rows, vector<int>(cols, 0)), dist(rows, vector<int>(cols, INF));
    int springs;
    cin >> springs;
    for (int i = 0; i < springs; ++i) {
        int r, c, p;
        cin >> r >> c >> p;
        power[r - 1][c - 1] = min(p, 100);  // 100 already reaches any wall
    }
    int sr, sc, gr, gc;
    cin >> sr >> sc >> gr >> gc;

    queue<pair<int, int>> todo;
    todo.push({sr - 1, sc - 1});
    dist[sr - 1][sc - 1] = 0;
    while (!todo.empty()) {
        pair<int, int> at = todo.front();
        todo.pop();
        for (int d = 0; d < 4; ++d) {
            int r = at.first + DR[d], c = at.second + DC[d];
            if (r < 0 || c < 0 || r >= rows || c >= cols) continue;
            int cost = dist[at.first][at.second] + 1;
            while (power[r][c] > 0) {
                int p = power[r][c];
                r = max(0, min(rows - 1, r + DR[d] * p));
                c = max(0, min(cols - 1, c + DC[d] * p));
            }
            if (cost < dist[r][c]) {
                dist[r][c] = cost;
                todo.push({r, c});
            }
        }
    }
    if (dist[gr - 1][gc - 1] == INF) {
        cout << "impossible" << endl;
        return false;
    }
    cout << dist[gr - 1][gc - 1] << endl;
    return true;
}

int main() {
    int rows, cols;
    while (cin >> rows >> cols)
        if (!solve(rows, cols)) break;
}
