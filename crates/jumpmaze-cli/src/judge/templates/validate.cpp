#include <cstdio>
#include <cstdlib>
#include <set>
#include <utility>

void require(bool holds, const char *what) {
    if (holds) return;
    std::fprintf(stderr, "expected %s\n", what);
    std::exit(43);
}

int peek() { return std::ungetc(std::getchar(), stdin); }

bool digit_comes() { return peek() >= '0' && peek() <= '9'; }

void expect(char c) { require(std::getchar() == c, c == '\n' ? "the end of the line" : "another character"); }

long long read_number(long long least, long long most, char after) {
    require(digit_comes(), "a number");
    long long number = std::getchar() - '0';
    while (digit_comes()) {
        require(number > 0 && number <= most, "a number in range, without leading zeros");
        number = number * 10 + std::getchar() - '0';
    }
    require(least <= number && number <= most, "a number in range");
    expect(after);
    return number;
}

void read_castle(long long rows, long long cols) {
    std::set<std::pair<long long, long long>> taken;
    for (long long left = read_number(0, (rows - 2) * (cols - 2), '\n') + 2; left > 0; left--) {
        int is_spring = left > 2;
        long long row = read_number(1 + is_spring, rows - is_spring, ' ');
        long long col = read_number(1 + is_spring, cols - is_spring, is_spring ? ' ' : '\n');
        if (is_spring) read_number(SMALLEST, LARGEST, '\n');
        require(taken.insert({row, col}).second, "positions that all differ");
    }
}

void read_case() {
    long long first = read_number(SHORTEST_SIDE, LONGEST_SIDE, FORMAT == PASCAL ? '\n' : ' ');
    long long last = FORMAT == PASCAL ? first : read_number(SHORTEST_SIDE, LONGEST_SIDE, '\n');
    long long rows = FORMAT == CITY ? last : first, cols = FORMAT == CITY ? first : last;
    require(FORMAT != GRID || rows * cols > 1, "more than one cell");
    if (FORMAT == GOURD) return read_castle(rows, cols);
    for (long long cell = 1; cell <= rows * cols; cell++) {
        if (FORMAT == CITY) {
            read_number(SMALLEST, LARGEST, cell % cols == 0 ? '\n' : ' ');
            continue;
        }
        require(digit_comes(), "a digit");
        std::getchar();
        if (cell % cols == 0) expect('\n');
    }
}

int main() {
    long long cases = 0;
    do read_case();
    while (++cases < MOST_CASES && digit_comes());
    if (FORMAT == PASCAL) expect('-'), expect('1'), expect('\n');
    require(peek() == EOF, "the end of the input");
    return 42;
}
