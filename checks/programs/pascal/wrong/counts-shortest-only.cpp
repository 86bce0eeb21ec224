// Bug: counts only the routes with the fewest jumps.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    while (cin >> n && n != -1) {
        vector<string> board(n);
        for (string &row : board) cin >> row;

        vector<int> dist(n * n, -1);
        vector<unsigned long long> routes(n * n, 0);
        queue<int> todo;
        todo.push(0);
        dist[0] = 0;
        routes[0] = 1;
        while (!todo.empty()) {
            int at = todo.front(), jump = board[at / n][at % n] - '0';
            todo.pop();
            if (jump == 0) continue;
            for (int down = 0; down < 2; ++down) {
                int r = at / n + down * jump, c = at % n + (1 - down) * jump;
                if (r >= n || c >= n) continue;
                int to = r * n + c;
                if (dist[to] < 0) {
                    dist[to] = dist[at] + 1;
                    todo.push(to);
                }
                if (dist[to] == dist[at] + 1) routes[to] += routes[at];
            }
        }
        cout << routes.back() << endl;
    }
}
