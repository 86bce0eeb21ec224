// No bug: each cell, in reading order, hands its count of routes to the cells it jumps to.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    while (cin >> n && n != -1) {
        vector<string> board(n);
        for (string &row : board) cin >> row;

        // Unsigned, since only the count at the goal is promised to fit.
        vector<vector<unsigned long long>> routes(n, vector<unsigned long long>(n, 0));
        routes[0][0] = 1;
        for (int r = 0; r < n; ++r)
            for (int c = 0; c < n; ++c) {
                int jump = board[r][c] - '0';
                if (jump == 0) continue;
                if (r + jump < n) routes[r + jump][c] += routes[r][c];
                if (c + jump < n) routes[r][c + jump] += routes[r][c];
            }
        cout << routes[n - 1][n - 1] << endl;
    }
}
