#include <stdio.h>
#include <string.h>
struct cell {
    int x, y;
};
struct cell q[10010];
long long e[102][102];
int step[102][102];
int way[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int n, m;
int inside(int x, int y) {
    return x >= 1 && x <= n && y >= 1 && y <= m;
}
int main(void) {
    int k, i, x, y, gx, gy, front, back;
    while (scanf("%d %d", &n, &m) != EOF) {
        memset(e, 0, sizeof e);
        memset(step, 0, sizeof step);
        scanf("%d", &k);
        for (i = 1; i <= k; i++) {
            scanf("%d %d", &x, &y);
            scanf("%lld", &e[x][y]);
        }
        scanf("%d %d", &q[1].x, &q[1].y);
        scanf("%d %d", &gx, &gy);
        step[q[1].x][q[1].y] = 1;
        back = 1;
        for (front = 1; front <= back; front++) {
            struct cell u = q[front];
            for (i = 0; i < 4; i++) {
                long long left = 1;
                x = u.x;
                y = u.y;
                while (left > 0 && inside(x + way[i][0], y + way[i][1])) {
                    x += way[i][0];
                    y += way[i][1];
                    left--;
                    if (left == 0)
                        left = e[x][y];
                }
                if (step[x][y] == 0) {
                    step[x][y] = step[u.x][u.y] + 1;
                    back++;
                    q[back].x = x;
                    q[back].y = y;
                }
            }
        }
        if (step[gx][gy] > 0)
            printf("%d\n", step[gx][gy] - 1);
        else
            printf("impossible\n");
    }
    return 0;
}
