#include <stdio.h>
struct Item
{
    int r, c, moves;
};
Item q[250010];
int a[502][502];
bool seen[502][502];
int rows, cols;
int bfs()
{
    int head = 1;
    int tail = 1;
    q[1] = {1, 1, 0};
    seen[1][1] = true;
    while (head <= tail)
    {
        Item u = q[head];
        head++;
        if (u.r == rows && u.c == cols)
            return u.moves;
        for (int i = -1; i <= 1; i++)
        {
            for (int j = -1; j <= 1; j++)
            {
                if (i * i + j * j != 1)
                    continue;
                int r = u.r + i * a[u.r][u.c];
                int c = u.c + j * a[u.r][u.c];
                if (r >= 1 && r <= rows && c >= 1 && c <= cols && !seen[r][c])
                {
                    seen[r][c] = true;
                    tail++;
                    q[tail] = {r, c, u.moves + 1};
                }
            }
        }
    }
    return -1;
}
int main()
{
    scanf("%d%d", &rows, &cols);
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= cols; j++)
            scanf("%1d", &a[i][j]);
    printf("%d\n", bfs());
    return 0;
}
