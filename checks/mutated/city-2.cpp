#include <stdio.h>
#include <string.h>
int rows, cols;
int room[100][100];
int dist[100][100][9];
int qr[80010], qc[80010], qd[80010];
int bfs()
{
    memset(dist, -1, sizeof(dist));
    int head = 0;
    int tail = 1;
    qd[0] = 4;
    dist[0][0][4] = 0;
    while (head < tail)
    {
        int r = qr[head];
        int c = qc[head];
        int last = qd[head];
        head++;
        if (r == rows - 1 && c == cols - 1)
            return dist[r][c][last];
        for (int i = -1; i <= 1; i++)
        {
            for (int j = -1; j <= 1; j++)
            {
                if (i == 0 && j == 0)
                    continue;
                int d = (i + 1) * 3 + j + 1;
                int nr = r + i * room[r][c];
                int nc = c + j * room[r][c];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols)
                    continue;
                if (d != last && dist[nr][nc][d] == -1)
                {
                    dist[nr][nc][d] = dist[r][c][last] + 1;
                    qr[tail] = nr;
                    qc[tail] = nc;
                    qd[tail] = d;
                    tail++;
                }
            }
        }
    }
    return -1;
}
int main()
{
    scanf("%d%d", &cols, &rows);
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            scanf("%d", &room[i][j]);
    int ans = bfs();
    if (ans < 0)
        puts("NEVER");
    else
        printf("%d\n", ans);
    return 0;
}
