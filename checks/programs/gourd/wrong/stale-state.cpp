// Bug: the springs of earlier cases are never cleared.
#include <deque>
#include <iostream>
#include <map>
#include <set>
using namespace std;

typedef pair<int, int> Cell;
const int step[2][4] = {{-1, 0, 1, 0}, {0, 1, 0, -1}};
int height, width;
map<Cell, int> springs;

// Moves one cell at a time until the flight is used up or a wall is next.
Cell fly(Cell at, int d) {
    int left = 1;
    while (left > 0) {
        Cell to(at.first + step[0][d], at.second + step[1][d]);
        if (to.first < 1 || to.first > height || to.second < 1 || to.second > width) break;
        at = to;
        left--;
        if (left == 0 && springs.count(at)) left = springs[at];
    }
    return at;
}

int route(Cell start, Cell gourd) {
    set<Cell> known = {start};
    deque<pair<Cell, int>> open = {{start, 0}};
    for (; !open.empty(); open.pop_front()) {
        Cell at = open.front().first;
        int moves = open.front().second;
        if (at == gourd) return moves;
        for (int d = 0; d < 4; d++) {
            Cell to = fly(at, d);
            if (known.insert(to).second) open.push_back({to, moves + 1});
        }
    }
    return -1;
}

int main() {
    int k;
    while (cin >> height >> width >> k) {
        for (int i = 0; i < k; i++) {
            Cell at;
            cin >> at.first >> at.second;
            cin >> springs[at];
        }
        Cell start, gourd;
        cin >> start.first >> start.second >> gourd.first >> gourd.second;
        int moves = route(start, gourd);
        if (moves == -1)
            cout << "impossible\n";
        else
            cout << moves << "\n";
    }
    return 0;
}
