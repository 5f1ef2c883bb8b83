// Four sparring bots that do not plan: patrol, greedy, assign and shadow.
#pragma once
#include "strategy.h"

// The neighbour on a shortest path to `target` that is worth most. Uses that square's paint up.
int paintingStep(int from, int target, std::array<int, SQUARES>& colour, Random& random) {
    int best = from;
    float bestValue = -1;
    for (int n : STEPS[from]) {
        if (distance(n, target) >= distance(from, target)) continue;
        float value = worth(colour[n]) + 0.5f * random.unit();
        if (value > bestValue) bestValue = value, best = n;
    }
    colour[best] = MINE;
    return best;
}

// patrol: never looks at the board. Five botlets lap two-row lanes, two sweep up and down
// the columns, and one crosses between opposite corners by random shortest paths.
struct Patrol : Strategy {
    std::vector<Order> init() override {
        std::vector<Order> orders;
        const bool transpose = random.below(2);
        auto add = [&](int botlet, int x, int y, int mode) {
            if (transpose) orders.push_back({botlet, squareAt(y, x), mode == 2 ? 2 : 1 - mode});
            else orders.push_back({botlet, squareAt(x, y), mode});
        };
        for (int lane = 0; lane < 5; lane++) {
            const int top = 2 * lane, mode = random.below(2);  // the mode sets the direction of the lap
            if (lane > 0) add(lane, 0, top, 1);
            for (int lap = 0; lap < 5; lap++) {
                add(lane, 9, top + 1, mode);
                add(lane, 0, top, mode);
            }
        }
        for (int leg = 0; leg < 10; leg++) {
            add(5, 1 + leg % 4, leg % 2 ? 1 : 8, 0);
            add(6, 8 - leg % 4, leg % 2 ? 1 : 8, 0);
            add(6, 8 - leg % 4, leg % 2 ? 0 : 9, 1);
            add(5, 1 + leg % 4, leg % 2 ? 0 : 9, 1);
            add(7, leg % 2 ? 0 : 9, leg % 2 ? 0 : 9, 2);
        }
        return orders;
    }
};

// greedy: each botlet, ignoring its teammates, heads for the nearest square not its colour.
struct Greedy : Strategy {
    std::vector<Order> tick(const Position& p) override {
        Team targets = p.mine;
        for (int b = 0; b < BOTLETS; b++) {
            float nearest = 1e9;
            for (int s = 0; s < SQUARES; s++) {
                if (p.colour[s] == MINE) continue;
                float d = std::max(1, distance(p.mine[b], s)) + 0.9f * random.unit();
                if (d < nearest) nearest = d, targets[b] = s;
            }
        }
        return ordersTo(targets, 2);
    }
};

// assign: repeatedly commits the (botlet, square) pair with the best value per step. Enemy
// squares count double, and each commitment devalues the squares around it, spreading the team.
struct Assign : Strategy {
    std::vector<Order> tick(const Position& p) override {
        std::array<float, SQUARES> value;
        for (int s = 0; s < SQUARES; s++) {
            float around = 0;
            for (int n : STEPS[s]) around += worth(p.colour[n]);
            value[s] = worth(p.colour[s]) * (1 + 0.03f * around + 0.02f * random.unit());
        }
        auto colour = p.colour;
        Team steps = p.mine;
        std::array<bool, BOTLETS> assigned{};
        for (int round = 0; round < BOTLETS; round++) {
            int botlet = 0, target = 0;
            float best = -1;
            for (int b = 0; b < BOTLETS; b++)
                for (int s = 0; s < SQUARES && !assigned[b]; s++) {
                    float rate = value[s] / std::max(1, distance(p.mine[b], s));
                    if (rate > best) best = rate, botlet = b, target = s;
                }
            assigned[botlet] = true;
            steps[botlet] = paintingStep(p.mine[botlet], target, colour, random);
            for (int s = 0; s < SQUARES; s++)
                if (distance(s, target) <= 2) value[s] *= 0.8f;
            value[target] = value[steps[botlet]] = 0;
        }
        return ordersTo(steps);
    }
};

// shadow: pairs its botlets with the enemy's (least total distance) and steps on the square
// each enemy is leaving. A botlet next to a moving enemy repaints a square on every tick.
struct Shadow : Strategy {
    static Team pairUp(const Position& p) {
        constexpr int SETS = 1 << BOTLETS;  // cost[set]: the first |set| botlets take these enemies
        std::array<int, SETS> cost{}, last{};
        for (int set = 1; set < SETS; set++) {
            const int b = __builtin_popcount(set) - 1;
            cost[set] = 1 << 20;
            for (int e = 0; e < BOTLETS; e++) {
                if (!(set >> e & 1)) continue;
                int d = distance(p.mine[b], p.theirs[e]);
                int total = cost[set ^ 1 << e] + (d == 1 ? 0 : d + 2);
                if (total < cost[set]) cost[set] = total, last[set] = e;
            }
        }
        Team quarry;
        for (int b = BOTLETS - 1, set = SETS - 1; b >= 0; set ^= 1 << last[set], b--)
            quarry[b] = p.theirs[last[set]];
        return quarry;
    }

    std::vector<Order> tick(const Position& p) override {
        const Team quarry = pairUp(p);
        auto colour = p.colour;
        Team steps = p.mine;
        for (bool closeOnes : {true, false})
            for (int b = 0; b < BOTLETS; b++)
                if ((distance(p.mine[b], quarry[b]) <= 1) == closeOnes)
                    steps[b] = paintingStep(p.mine[b], quarry[b], colour, random);
        return ordersTo(steps);
    }
};

std::unique_ptr<Strategy> makeStrategy(const std::string& name) {
    if (name == "patrol") return std::make_unique<Patrol>();
    if (name == "greedy") return std::make_unique<Greedy>();
    if (name == "assign") return std::make_unique<Assign>();
    if (name == "shadow") return std::make_unique<Shadow>();
    return nullptr;
}
