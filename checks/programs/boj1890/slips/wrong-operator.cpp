// It counts the routes one by one, which is too slow, and it also has a slip.
#include <cstdio>

int side, jump[100][100];

long long routes(int row, int col) {
    if (row >= side || col >= side) return 0;
    if (row == side - 1 && col == side - 1) return 1;
    if (jump[row][col] == 0) return 0;
    return routes(row + jump[row][col], col) * routes(row, col + jump[row][col]); // HERE
}

int main() {
    scanf("%d", &side);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++) scanf("%d", &jump[row][col]);
    printf("%lld\n", routes(0, 0));
}
