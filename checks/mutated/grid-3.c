#include <stdio.h>
char g[500][502];
int step[500][500];
int q[250000];
int h, w, back;
void visit(int x, int y, int s) {
    if (x < 0 || x >= h)
        return;
    if (y < 0 || y >= w)
        return;
    if (step[x][y] > 0)
        return;
    step[x][y] = s;
    q[back] = x * w + y;
    back++;
}
int main(void) {
    int i, front;
    scanf("%d %d", &h, &w);
    for (i = 0; i < h; i++)
        scanf("%s", g[i]);
    visit(0, 0, 1);
    for (front = 0; front < back; front++) {
        int x = q[front] / w;
        int y = q[front] % w;
        int len = g[x][y] - '0';
        int s = step[x][y] + 1;
        visit(x - len, y, s);
        visit(x + len, y, s);
        visit(x, y - len, s);
        visit(x, y + len, s);
    }
    if (step[h - 1][w - 1] == 0)
        printf("-1\n");
    else
        printf("%d\n", step[h - 1][w - 1] - 1);
    return 0;
}
