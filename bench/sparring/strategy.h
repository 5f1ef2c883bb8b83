// What all sparring bots share. They play the default game: 10x10, 8 botlets, 100 ticks.
// None reads a clock, and all their randomness comes from the protocol's SEED.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

constexpr int SIZE = 10, SQUARES = SIZE * SIZE, BOTLETS = 8, TICKS = 100;
constexpr int MINE = 1, UNPAINTED = 0, THEIRS = -1;

using Team = std::array<int, BOTLETS>;  // one square (y * SIZE + x) for each botlet

struct Position {
    int tick = 0;
    std::array<int, SQUARES> colour{};
    Team mine{}, theirs{};
};

struct Order { int botlet, square, mode; };

struct Random {  // splitmix64
    uint64_t state = 0;
    uint64_t next() {
        uint64_t z = state += 0x9e3779b97f4a7c15;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        return z ^ z >> 31;
    }
    int below(int n) { return int((next() >> 32) * n >> 32); }
    float unit() { return float(next() >> 40) / (1 << 24); }
};

int squareAt(int x, int y) { return y * SIZE + x; }
int distance(int a, int b) { return std::abs(a % SIZE - b % SIZE) + std::abs(a / SIZE - b / SIZE); }

// STEPS[s] lists where a botlet on s can stand a tick later: its neighbours, then s itself.
const std::array<std::vector<int>, SQUARES> STEPS = [] {
    std::array<std::vector<int>, SQUARES> steps;
    for (int s = 0; s < SQUARES; s++) {
        for (int n = 0; n < SQUARES; n++)
            if (distance(s, n) == 1) steps[s].push_back(n);
        steps[s].push_back(s);
    }
    return steps;
}();

// What painting a square adds to the difference in squares: 2 for theirs, 1 for an unpainted one.
int worth(int colour) { return MINE - colour; }

struct Strategy {
    Random random;
    virtual ~Strategy() = default;
    virtual std::vector<Order> init() { return {}; }
    // Each order returned here replaces that botlet's queue.
    virtual std::vector<Order> tick(const Position&) { return {}; }
};

std::vector<Order> ordersTo(const Team& targets, int mode = 0) {
    std::vector<Order> orders;
    for (int b = 0; b < BOTLETS; b++) orders.push_back({b, targets[b], mode});
    return orders;
}

int fail(const std::string& message) {
    std::cerr << message << '\n';
    return 2;
}
