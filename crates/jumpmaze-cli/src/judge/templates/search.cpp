#include <algorithm>
#include <iostream>
#include <numeric>
#include <queue>
#include <vector>

const int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, RIGHT[8] = {0, 1, 1, 1, 0, -1, -1, -1};
const int NO_HEADING = 8, NO_MOVE = -1;

int rows, cols, start, goal;
std::vector<long long> number; // A cell's jump, or its spring's power.

// The cell on which the move from `cell` comes to rest.
int landing(int cell, int heading) {
    const long long lap = EDGE_WRAPS ? std::lcm(rows, cols) : 1000;
    long long left = SLIDES ? lap + 1 : FORMAT == GOURD ? 1 : number[cell];
    bool sliding = SLIDES, moved = false;
    for (int throws = 0; left > 0;) {
        int row = cell / cols + DOWN[heading], col = cell % cols + RIGHT[heading];
        bool outside = row < 0 || row >= rows || col < 0 || col >= cols;
        if (outside && !EDGE_WRAPS) return EDGE_STOPS && moved ? cell : NO_MOVE;
        cell = (row + rows) % rows * cols + (col + cols) % cols;
        moved = true;
        if (PASSING_FINISHES && cell == goal) return cell;
        if (--left > 0 && !sliding) continue;
        if (FORMAT == GOURD && number[cell] > 0) {
            if (++throws > lap) return NO_MOVE;
            left = std::min(number[cell], lap + number[cell] % lap);
            sliding = false;
        }
    }
    return moved && !sliding ? cell : NO_MOVE;
}

long long fewest_moves() {
    struct State { int cell, last, moves; };
    std::vector<bool> seen(number.size() * MARKS_A_CELL);
    std::queue<State> queue;
    for (queue.push({start, NO_HEADING, 0}); !queue.empty(); queue.pop()) {
        State state = queue.front();
        if (state.cell == goal) return state.moves;
        for (int heading = 0; heading < 8; heading++) {
            int to = ALLOWED[state.last] >> heading & 1 ? landing(state.cell, heading) : NO_MOVE;
            int mark = to * MARKS_A_CELL + heading % MARKS_A_CELL;
            if (to == NO_MOVE || seen[mark]) continue;
            seen[mark] = true;
            queue.push({to, heading, state.moves + 1});
        }
    }
    return -1;
}

// A state under way counts as 0, which is right: the count is finite, so no loop reaches the goal.
unsigned long long routes(int cell, int last, std::vector<unsigned long long> &known) {
    if (cell == goal) return 1;
    unsigned long long &plus_one = known[cell * 9 + last], sum = 0;
    if (plus_one) return plus_one - 1;
    plus_one = 1;
    for (int heading = 0; heading < 8; heading++) {
        int to = ALLOWED[last] >> heading & 1 ? landing(cell, heading) : NO_MOVE;
        if (to != NO_MOVE) sum += routes(to, heading, known);
    }
    plus_one = sum + 1;
    return sum;
}

int read_cell() {
    int row, col;
    std::cin >> row >> col;
    return (row - 1) * cols + col - 1;
}

int place(int along, int side) { return along == 0 ? 0 : along == 1 ? side / 2 : side - 1; }

bool read_case() {
    if (!(std::cin >> rows) || rows < 0) return false;
    cols = rows;
    if (FORMAT != PASCAL) std::cin >> (FORMAT == CITY ? rows : cols);
    number.assign(rows * cols, 0);
    if (FORMAT == GOURD) {
        int springs;
        for (std::cin >> springs; springs > 0; springs--) {
            int cell = read_cell();
            std::cin >> number[cell];
        }
        start = read_cell();
        goal = read_cell();
        return true;
    }
    for (long long &jump : number) {
        char digit;
        if (FORMAT == CITY) std::cin >> jump;
        else std::cin >> digit, jump = digit - '0';
    }
    start = place(ENDS[0], rows) * cols + place(ENDS[1], cols);
    goal = place(ENDS[2], rows) * cols + place(ENDS[3], cols);
    return true;
}

int main() {
    std::ios::sync_with_stdio(false);
    while (read_case()) {
        if (COUNTS_ROUTES) {
            std::vector<unsigned long long> known(number.size() * 9);
            std::cout << routes(start, NO_HEADING, known) << '\n';
        } else if (long long moves = fewest_moves(); moves >= 0) {
            std::cout << moves << '\n';
        } else {
            std::cout << NO_ROUTE << '\n';
        }
    }
}
