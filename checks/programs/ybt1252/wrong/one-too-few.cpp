// Bug: counts the moves of the route, not its cells.
#include <iostream>
using namespace std;
char a[45][45];
int q[2000][3];
int fx[4] = {0, 1, 0, -1}, fy[4] = {1, 0, -1, 0};
int main() {
    int r, c, h = 0, t = 1;
    cin >> r >> c;
    for (int i = 1; i <= r; i++)
        for (int j = 1; j <= c; j++) cin >> a[i][j];
    q[1][0] = 1, q[1][1] = 1, q[1][2] = 0; // HERE
    a[1][1] = '#';
    while (h < t) {
        h++;
        if (q[h][0] == r && q[h][1] == c) cout << q[h][2] << endl;
        for (int i = 0; i < 4; i++) {
            int x = q[h][0] + fx[i], y = q[h][1] + fy[i];
            if (a[x][y] == '.') {
                a[x][y] = '#';
                t++;
                q[t][0] = x, q[t][1] = y, q[t][2] = q[h][2] + 1;
            }
        }
    }
    return 0;
}
