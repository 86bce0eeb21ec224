/* No bug: breadth-first search over cell and last heading. */
#include <stdio.h>

static const int di[8] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int dj[8] = {1, 1, 0, -1, -1, -1, 0, 1};
/* A state is cell * 9 + heading; heading 8 is "none". dist is moves + 1, 0 if unseen. */
static int cell[10000], dist[90000], fifo[90000];

int main(void)
{
    int w, h, k, front = 0, back = 0;

    if (scanf("%d %d", &w, &h) != 2)
        return 1;
    for (k = 0; k < w * h; k++)
        if (scanf("%d", cell + k) != 1)
            return 1;
    fifo[back++] = 8;
    dist[8] = 1;
    while (front < back) {
        int s = fifo[front++], p = s / 9;
        if (p == w * h - 1) {
            printf("%d\n", dist[s] - 1);
            return 0;
        }
        for (k = 0; k < 8; k++) {
            int i = p / w + di[k] * cell[p], j = p % w + dj[k] * cell[p];
            int t = (i * w + j) * 9 + k;
            if (k == s % 9 || i < 0 || j < 0 || i >= h || j >= w || dist[t])
                continue;
            dist[t] = dist[s] + 1;
            fifo[back++] = t;
        }
    }
    printf("NEVER\n");
    return 0;
}
