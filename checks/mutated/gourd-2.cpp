#include <stdio.h>
int rows, cols;
int power[100][100];
bool seen[100][100];
int qr[10005], qc[10005], qs[10005];
int limit(int v, int size)
{
    if (v < 0)
        return 0;
    if (v >= size)
        return size - 1;
    return v;
}
int solve(int sr, int sc, int gr, int gc)
{
    int head = 0;
    int tail = 1;
    qr[0] = sr;
    qc[0] = sc;
    qs[0] = 0;
    seen[sr][sc] = true;
    while (head < tail)
    {
        for (int i = -1; i <= 1; i++)
        {
            for (int j = -1; j <= 1; j++)
            {
                if (i * i + j * j != 1)
                    continue;
                int r = qr[head];
                int c = qc[head];
                int len = 1;
                while (len > 0)
                {
                    r = limit(r + i * len, rows);
                    c = limit(c + j * len, cols);
                    len = power[r][c];
                }
                if (seen[r][c])
                    continue;
                if (r == gr && c == gc)
                    return qs[head] + 1;
                seen[r][c] = true;
                qr[tail] = r;
                qc[tail] = c;
                qs[tail] = qs[head] + 1;
                tail++;
            }
        }
        head++;
    }
    return -1;
}
int main()
{
    int k;
    while (scanf("%d%d%d", &rows, &cols, &k) == 3)
    {
        for (int i = 0; i < rows; i++)
        {
            for (int j = 0; j < cols; j++)
            {
                power[i][j] = 0;
                seen[i][j] = false;
            }
        }
        for (int i = 0; i < k; i++)
        {
            int r, c;
            long long p;
            scanf("%d%d%lld", &r, &c, &p);
            if (p > 100)
                p = 100;
            power[r - 1][c - 1] = p;
        }
        int sr, sc, gr, gc;
        scanf("%d%d%d%d", &sr, &sc, &gr, &gc);
        int ans = solve(sr - 1, sc - 1, gr - 1, gc - 1);
        if (ans < 0)
            puts("impossible");
        else
            printf("%d\n", ans);
    }
    return 0;
}
