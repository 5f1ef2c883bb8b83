// The default ToonSplat match. Training plays its matches inside one C++ process, so it has this small copy of
// the rules. test/toonsplat-training.test.ts checks it against @arena/toonsplat-core.
#pragma once
#include "../../../bench/sparring/strategy.h"

// Moves are right, down, left, up and stay.
constexpr int MOVES = 5, STAY = 4;
constexpr int DX[MOVES] = {1, 0, -1, 0, 0}, DY[MOVES] = {0, 1, 0, -1, 0};

inline bool onBoard(int x, int y) { return x >= 0 && x < SIZE && y >= 0 && y < SIZE; }

// How fast the share of a team's steps that land on an enemy's last square is averaged.
constexpr float FOLLOW_RATE = 0.1f;

struct Match {
    int tick = 0, lead = 0, margin = 0;  // for team 0: squares ahead now, and points ahead so far
    std::array<int, SQUARES> colour{};
    Team at[2], before[2];
    float following[2] = {};

    Match() {
        at[0].fill(0), at[1].fill(SQUARES - 1);
        before[0] = at[0], before[1] = at[1];
    }

    void step(const Team next[2]) {
        int crowd[SQUARES] = {};
        for (int team : {0, 1}) {
            int follows = 0;
            for (int square : next[team]) {
                crowd[square] += team ? -1 : 1;
                follows += std::count(at[!team].begin(), at[!team].end(), square) > 0;
            }
            following[team] += FOLLOW_RATE * (float(follows) / BOTLETS - following[team]);
        }
        for (int team : {0, 1}) {
            before[team] = at[team], at[team] = next[team];
            for (int square : at[team]) colour[square] = (crowd[square] > 0) - (crowd[square] < 0);
        }
        lead = std::accumulate(colour.begin(), colour.end(), 0);
        margin += lead, tick++;
    }

    // Where a sparring bot that plays `team` steps next. It must replace all its orders on every tick.
    Team ask(Strategy& bot, int team) const {
        auto turned = [&](int square) { return team ? SQUARES - 1 - square : square; };
        Position seen;
        seen.tick = tick;
        for (int s = 0; s < SQUARES; s++) seen.colour[turned(s)] = team ? -colour[s] : colour[s];
        for (int b = 0; b < BOTLETS; b++) seen.mine[b] = turned(at[team][b]), seen.theirs[b] = turned(at[!team][b]);
        Team next = at[team];
        for (const Order& order : bot.tick(seen)) {
            const int from = seen.mine[order.botlet];
            const int dx = order.square % SIZE - from % SIZE, dy = order.square / SIZE - from / SIZE;
            if (!dx && !dy) continue;
            const bool across = bot.random.below(std::abs(dx) + std::abs(dy)) < std::abs(dx);
            next[order.botlet] = turned(from + (across ? (dx > 0 ? 1 : -1) : (dy > 0 ? SIZE : -SIZE)));
        }
        return next;
    }
};
