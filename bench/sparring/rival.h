// rival: plans all eight paths 12 ticks ahead against a forecast of the opponent's own planning.
//
// It keeps a plan for all 16 botlets. In turn each takes the path that is best for its team given the other
// 15, first the enemy's and then its own. A step is worth the change of colour, times how long that lasts.
#pragma once
#include "strategy.h"

struct Rival : Strategy {
    static constexpr int HORIZON = 12;
    enum { DISCOUNT, TAIL, TRUST, TRUST_DECAY, SAFETY, CENTRE, SPREAD, NOISE, EXPOSURE, CHASE, CONFIDENCE, RICHNESS, UNPAINTED_BONUS, BESIDE, LASTING, WEIGHTS };
    // Found by 5,000 matches of tune.cpp.
    std::array<float, WEIGHTS> weight = {0.673f, 0, 0.839f, 0.836f, 0.015f, -0.183f, 0.357f, 0.018f, 6.917f, 0.637f, 1.089f, 0.027f, 0.158f, -0.519f, 1.123f};
    // A change that makes a modest difference, for each weight.
    static constexpr float STEP[WEIGHTS] = {0.06f, 2, 0.12f, 0.06f, 0.15f, 0.12f, 0.08f, 0.03f, 0.8f, 0.12f, 0.06f, 0.15f, 0.2f, 0.15f, 0.15f};
    int rounds = 3;

    std::vector<Order> tick(const Position& p) override {
        position = p;
        horizon = std::min(HORIZON, TICKS - p.tick);
        std::fill_n(&present[0][0][0], 2 * (HORIZON + 2) * SQUARES, 0.0f);
        for (int team : {0, 1})
            for (int b = 0; b < BOTLETS; b++) {
                Path& path = paths[team][b];
                const int square = (team ? p.theirs : p.mine)[b];
                if (p.tick > 0 && path[1] == square) std::copy(path.begin() + 1, path.end(), path.begin());
                else path.fill(NOWHERE), path[0] = square;
                mark(team, path, 1);
            }
        for (int team : {0, 1}) survey(team);
        for (int round = 0; round < rounds; round++)
            for (int team : {1, 0})
                for (int i = 0, first = random.below(BOTLETS); i < BOTLETS; i++) replan(team, paths[team][(first + i) % BOTLETS]);
        Team steps;
        for (int b = 0; b < BOTLETS; b++) steps[b] = paths[0][b][1];
        return ordersTo(steps);
    }

private:
    static constexpr int NOWHERE = -1;
    using Path = std::array<int, HORIZON + 1>;
    Position position;
    int horizon;
    Path paths[2][BOTLETS];
    float present[2][HORIZON + 2][SQUARES];  // botlets by team, tick and square
    float scale[2][SQUARES], bonus[2][SQUARES], start[2][SQUARES];

    static float sign(float whole) { return std::fmin(1.0f, std::fmax(-1.0f, whole)); }

    void mark(int team, const Path& path, int change) {
        for (int t = 1; t <= horizon && path[t] != NOWHERE; t++) present[team][t][path[t]] += change;
    }

    // The evaluation: how long paint will last on each square, and how good a place it is to stand.
    void survey(int team) {
        for (int s = 0; s < SQUARES; s++) {
            int nearest = 6;
            float friends = 0;
            for (int b = 0; b < BOTLETS; b++) {
                nearest = std::min(nearest, distance(s, paths[!team][b][0]));
                friends += std::max(0, 4 - distance(s, paths[team][b][0])) / 4.0f;
            }
            const float offCentre = (std::abs(s % SIZE - 4.5f) + std::abs(s / SIZE - 4.5f)) / 4;
            scale[team][s] = 1 + weight[SAFETY] * (nearest - 3) / 3 + weight[NOISE] * random.unit();
            bonus[team][s] = -weight[CENTRE] * offCentre - weight[SPREAD] * friends - weight[CHASE] * nearest / 3;
            if (nearest == 1) bonus[team][s] += weight[BESIDE];
            const int side = team ? THEIRS : MINE;
            for (int n : STEPS[s]) bonus[team][s] += weight[RICHNESS] * worth(side * position.colour[n]) / 4;
            start[team][s] = position.colour[s] == UNPAINTED ? -weight[UNPAINTED_BONUS] : side * position.colour[s];
        }
    }

    // What standing on each square at each tick adds for `team`, given all the other paths.
    void price(int team, float (&gain)[HORIZON + 1][SQUARES]) const {
        float colour[SQUARES], life[SQUARES], trust[HORIZON + 1];
        for (int s = 0; s < SQUARES; s++) colour[s] = start[team][s];
        for (int t = 1; t <= horizon; t++) {
            trust[t] = std::min(1.0f, weight[TRUST] * std::pow(weight[TRUST_DECAY], float(t - 1)));
            for (int s = 0; s < SQUARES; s++) {
                const float us = present[team][t][s], them = present[!team][t][s], belief = std::min(them, 1.0f) * trust[t];
                const float calm = std::min(1.0f, colour[s] + 2 * us);
                colour[s] = calm + belief * (sign(us - them) - calm);
                gain[t][s] = 1 + belief * (sign(us + 1 - them) - 1) - colour[s];
            }
        }
        std::fill_n(life, SQUARES, std::min<float>(weight[TAIL], TICKS - position.tick - horizon) * std::pow(weight[DISCOUNT], float(horizon)));
        for (int t = horizon; t >= 1; t--) {
            const float now = std::pow(weight[DISCOUNT], float(t - 1)), confidence = std::pow(weight[CONFIDENCE], float(t - 1));
            for (int s = 0; s < SQUARES; s++) {
                life[s] += now;
                gain[t][s] = confidence * (gain[t][s] * (life[s] * scale[team][s] + weight[EXPOSURE] * now) + 4 * now * bonus[team][s]);
                life[s] *= (1 - std::min(present[team][t][s], 1.0f)) * (1 - weight[LASTING] * trust[t] * std::min(present[!team][t][s], 1.0f));
            }
        }
    }

    // Keeps the best path to each square at each tick, with its last four squares, which do not pay a second
    // time unless an enemy has been there. It works on four squares at once.
    void replan(int team, Path& path) {
        using Floats = float __attribute__((vector_size(16), aligned(4), may_alias));
        using Ints = int __attribute__((vector_size(16), aligned(4), may_alias));
        constexpr int PADDED = SQUARES + 2 * SIZE;
        mark(team, path, -1);
        float gain[HORIZON + 1][SQUARES], best[HORIZON + 1][PADDED];
        int trail[HORIZON + 1][PADDED] = {};  // a byte for each square, the latest lowest
        price(team, gain);
        std::fill_n(best[0], (HORIZON + 1) * PADDED, -1e9f);
        best[0][SIZE + path[0]] = 0, trail[0][SIZE + path[0]] = ~255 | path[0];
        for (int t = 1; t <= horizon; t++)
            for (int s = 0; s < SQUARES; s += 4) {
                const Ints square = Ints{0, 1, 2, 3} + s, x = square % SIZE;
                const Ints quiet = *(Floats*)&present[!team][t][s] + *(Floats*)&present[!team][t - 1][s] == 0;
                const Floats first = *(Floats*)&gain[t][s], second = first > 0 ? 0 : first;
                Floats top = Floats{} - 1e9f;
                Ints kept = {};
                for (int step : {1, -1, SIZE, -SIZE, 0}) {
                    const Ints before = *(Ints*)&trail[t - 1][SIZE + s + step];
                    Ints again = {};
                    for (int shift : {0, 8, 16, 24}) again |= (before >> shift & 255) == square;
                    const Floats value = *(Floats*)&best[t - 1][SIZE + s + step] + (again & quiet ? second : first);
                    const Ints better = (value > top) & (x + step % SIZE >= 0) & (x + step % SIZE < SIZE);
                    top = better ? value : top, kept = better ? before : kept;
                }
                *(Floats*)&best[t][SIZE + s] = top, *(Ints*)&trail[t][SIZE + s] = kept << 8 | square;
            }
        path[horizon] = std::max_element(best[horizon], best[horizon] + PADDED) - best[horizon] - SIZE;
        for (int t = horizon; t > 1; t--) path[t - 1] = trail[t][SIZE + path[t]] >> 8 & 255;
        mark(team, path, 1);
    }
};
