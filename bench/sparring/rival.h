// rival: plans all eight paths 12 ticks ahead against a forecast of the opponent's own planning.
//
// It keeps a plan for all 16 botlets. In turn each takes the path that is best for its team given the other
// 15, first the enemy's and then its own. A step is worth the change of colour, times how long that lasts.
#pragma once
#pragma GCC diagnostic ignored "-Wreturn-type"
#define main sparringMain  // its types and bots are reused
#include "toonsplat.cpp"
#undef main

struct Rival : Strategy {
    static constexpr int HORIZON = 12;
    enum { DISCOUNT, TAIL, TRUST, TRUST_DECAY, SAFETY, CENTRE, SPREAD, NOISE, EXPOSURE, CHASE, WEIGHTS };
    // Found by training/tune-rival.cpp.
    std::array<float, WEIGHTS> weight = {0.85f, 3, 0.85f, 0.93f, 0.15f, 0.05f, 0.05f, 0.03f, 0.2f, 0.05f};
    // A change that makes a modest difference, for each weight.
    static constexpr float STEP[WEIGHTS] = {0.05f, 2, 0.12f, 0.05f, 0.12f, 0.06f, 0.05f, 0.03f, 0.6f, 0.06f};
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
    using Squares = unsigned __int128;
    Position position;
    int horizon;
    Path paths[2][BOTLETS];
    float present[2][HORIZON + 2][SQUARES];  // botlets by team, tick and square
    float scale[2][SQUARES], bonus[2][SQUARES];

    void mark(int team, const Path& path, int change) {
        for (int t = 1; t <= horizon && path[t] != NOWHERE; t++) present[team][t][path[t]] += change;
    }

    // Paint lasts longer far from the enemy, and it pays to stand near the centre, near enemies and apart.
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
        }
    }

    // What standing on each square at each tick adds for `team`, given all the other paths.
    void price(int team, float (&gain)[HORIZON + 1][SQUARES]) const {
        float colour[SQUARES], life[SQUARES], trust[HORIZON + 1];
        for (int s = 0; s < SQUARES; s++) colour[s] = team ? -position.colour[s] : position.colour[s];
        for (int t = 1; t <= horizon; t++) {
            trust[t] = std::min(1.0f, weight[TRUST] * std::pow(weight[TRUST_DECAY], float(t - 1)));
            for (int s = 0; s < SQUARES; s++) {
                const float us = present[team][t][s], them = present[!team][t][s], belief = them > 0 ? trust[t] : 0;
                const float calm = us > 0 ? 1 : colour[s];
                colour[s] = calm + belief * (std::clamp(us - them, -1.0f, 1.0f) - calm);
                gain[t][s] = 1 + belief * (std::clamp(us + 1 - them, -1.0f, 1.0f) - 1) - colour[s];
            }
        }
        std::fill_n(life, SQUARES, std::min<float>(weight[TAIL], TICKS - position.tick - horizon) * std::pow(weight[DISCOUNT], float(horizon)));
        for (int t = horizon; t >= 1; t--) {
            const float now = std::pow(weight[DISCOUNT], float(t - 1));
            for (int s = 0; s < SQUARES; s++) {
                life[s] += now;
                gain[t][s] = gain[t][s] * (life[s] * scale[team][s] + weight[EXPOSURE] * now) + 4 * now * bonus[team][s];
                life[s] *= present[team][t][s] > 0 ? 0 : present[!team][t][s] > 0 ? 1 - trust[t] : 1;
            }
        }
    }

    // Keeps the best path to each square at each tick. A square pays once, unless an enemy crosses it in between.
    void replan(int team, Path& path) {
        mark(team, path, -1);
        float gain[HORIZON + 1][SQUARES], best[HORIZON + 1][SQUARES];
        Squares painted[HORIZON + 1][SQUARES];
        int from[HORIZON + 1][SQUARES];
        price(team, gain);
        std::fill_n(best[0], (HORIZON + 1) * SQUARES, -1e9f);
        best[0][path[0]] = 0, painted[0][path[0]] = 0;
        for (int t = 1; t <= horizon; t++) {
            Squares crossed = 0;
            for (const Path& enemy : paths[!team])
                if (enemy[t] != NOWHERE) crossed |= Squares(1) << enemy[t];
            for (int s = 0; s < SQUARES; s++) {
                if (distance(s, path[0]) > t) continue;
                const Squares bit = Squares(1) << s;
                float top = -1e9f;
                int source = s;
                for (int n : STEPS[s]) {
                    const float value = best[t - 1][n] + (painted[t - 1][n] & bit & ~crossed ? std::min(0.0f, gain[t][s]) : gain[t][s]);
                    source = value > top ? n : source, top = std::max(top, value);
                }
                best[t][s] = top, from[t][s] = source, painted[t][s] = (painted[t - 1][source] & ~crossed) | bit;
            }
        }
        path[horizon] = std::max_element(best[horizon], best[horizon] + SQUARES) - best[horizon];
        for (int t = horizon; t > 1; t--) path[t - 1] = from[t][path[t]];
        mark(team, path, 1);
    }
};
