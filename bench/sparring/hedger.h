// hedger: plans against every path that the enemy may take, each with its own chance.
//
// Where the rival keeps one path for each botlet, this keeps the chance that it stands on each square at each of
// the next ticks. In turn, each of the 16 botlets lists its paths, and makes the better ones likelier, given the
// chances of the other 15. Then its own botlets commit themselves one by one.
//
// It is the measure of the house bots on an opponent that they do not know. Never train or tune them against it.
#pragma once
#include "strategy.h"

struct Hedger : Strategy {
    enum { DISCOUNT, OWN_DOUBT, ENEMY_DOUBT, MEMORY, FRAGILE, UNPAINTED_WORTH, SHARED, EDGE, FRIENDS, ENEMIES, RICHNESS, ONE_AWAY, TWO_AWAY, FAR_AWAY, WAITING, WEIGHTS };
    // Found by 600 matches of tune.cpp.
    std::array<float, WEIGHTS> weight = {0.567f, 0.315f, 0.242f, 0.257f, 0.351f, 1.047f, 0.679f, 0.011f, 0.157f, 0.042f, 0.215f, -0.010f, 0.053f, 0.068f, -0.155f};
    // A change that makes a modest difference, for each weight.
    static constexpr float STEP[WEIGHTS] = {0.06f, 0.04f, 0.06f, 0.12f, 0.12f, 0.2f, 0.12f, 0.06f, 0.06f, 0.06f, 0.1f, 0.08f, 0.06f, 0.04f, 0.15f};
    int rounds = 3;

    std::vector<Order> tick(const Position& p) override {
        position = p;
        depth = std::min(DEPTH, TICKS - p.tick);
        for (int t = 0; t < DEPTH; t++) urgency[t] = std::pow(weight[DISCOUNT], float(t));
        for (int team : {0, 1}) {
            crowd[team] = {}, chances[team] = {};
            survey(team);
        }
        const int first = random.below(BOTLETS);
        for (int round = 0; round < rounds; round++)
            for (int team : {0, 1})
                for (int i = 0; i < BOTLETS; i++)
                    rethink(team, (first + i) % BOTLETS, weight[team ? ENEMY_DOUBT : OWN_DOUBT], round ? weight[MEMORY] : 0);
        Team steps;
        for (int i = 0; i < BOTLETS; i++) {
            const int b = (first + i) % BOTLETS;
            rethink(0, b, LEAST_DOUBT, 0);
            const Plane& next = chances[0][b][0];
            steps[b] = std::max_element(next.begin(), next.end()) - next.begin();
        }
        return ordersTo(steps);
    }

private:
    static constexpr int DEPTH = 5;
    static constexpr float LEAST_DOUBT = 0.04f;
    using Plane = std::array<float, SQUARES>;
    using Planes = std::array<Plane, DEPTH>;  // one for each of the next ticks
    Position position;
    int depth;
    std::array<Planes, BOTLETS> chances[2];
    Planes crowd[2];                        // the sum of a team's chances
    Plane paint[2], appeal[2];              // each square's colour for a team, and how good a place it is to stand
    double odds[DEPTH][SQUARES];            // a path's odds are the product of its steps'
    double oddsAgain[DEPTH][SQUARES];       // the same, for a square that the path has painted already
    double visits[DEPTH][SQUARES];          // the summed odds of the paths through a square
    float urgency[DEPTH];                   // how much each tick counts
    int path[DEPTH + 1];

    static float nearness(int a, int b) { return std::max(0, 5 - distance(a, b)) / 5.0f; }
    const Team& squaresOf(int team) const { return team ? position.theirs : position.mine; }

    void survey(int team) {
        for (int s = 0; s < SQUARES; s++)
            paint[team][s] = position.colour[s] == UNPAINTED ? 1 - weight[UNPAINTED_WORTH] : position.colour[s] * (team ? THEIRS : MINE);
        for (int s = 0; s < SQUARES; s++) {
            float value = weight[EDGE] * (5 - STEPS[s].size()) + 0.01f * random.unit();
            int gap = 2 * SIZE;
            for (int enemy : squaresOf(!team)) value += weight[ENEMIES] * nearness(s, enemy), gap = std::min(gap, distance(s, enemy));
            for (int mate : squaresOf(team)) value -= weight[FRIENDS] * nearness(s, mate);
            for (int n : STEPS[s]) value += weight[RICHNESS] * (1 - paint[team][n]) / STEPS[s].size();
            appeal[team][s] = value + (gap == 1 ? weight[ONE_AWAY] : gap == 2 ? weight[TWO_AWAY] : 0) - weight[FAR_AWAY] * gap;
        }
    }

    // Fills `odds` from what a step onto each square is expected to gain. More doubt makes the odds more even.
    void price(int team, int from, float doubt) {
        for (int s = 0; s < SQUARES; s++) {
            const int steps = distance(from, s);
            if (steps > depth) continue;
            float colour = paint[team][s], gain[DEPTH], kept[DEPTH];
            for (int t = 0; t < depth; t++) {
                const float us = std::min(1.0f, weight[SHARED] * crowd[team][t][s]), them = std::min(1.0f, crowd[!team][t][s]);
                colour = us - them + (1 - us) * (1 - them) * colour;
                gain[t] = 1 - them * (1 - us) - colour;
                kept[t] = (1 - us) * (1 - weight[FRAGILE] * them);
            }
            const float place = appeal[team][s] + weight[FRIENDS] * nearness(s, from);  // a botlet does not crowd itself
            float lasting = 1;
            for (int t = depth - 1; t >= std::max(0, steps - 1); lasting *= kept[t--]) {
                const float scale = urgency[t] / doubt, waiting = steps == 0 && t == 0 ? weight[WAITING] : 0;
                odds[t][s] = std::exp(double(scale * (gain[t] * lasting + place + waiting)));
                if (steps <= 1) oddsAgain[t][s] = std::exp(double(scale * place));
            }
        }
    }

    // Sums the odds of all ways to go on from path[t]. A path may wait at first, and never turns straight back.
    double explore(int t, double oddsSoFar) {
        if (t == depth) return 1;
        double sum = 0;
        for (int next : STEPS[path[t]]) {
            if (t > 0 && (next == path[t] || next == path[t - 1])) continue;
            const double step = (t >= 3 && next == path[t - 3] ? oddsAgain : odds)[t][next];
            path[t + 1] = next;
            const double onward = step * explore(t + 1, oddsSoFar * step);
            visits[t][next] += oddsSoFar * onward, sum += onward;
        }
        return sum;
    }

    // Works out a botlet's chances again, keeping the share `memory` of the old ones.
    void rethink(int team, int botlet, float doubt, float memory) {
        Planes& own = chances[team][botlet];
        for (int t = 0; t < depth; t++)
            for (int s = 0; s < SQUARES; s++) crowd[team][t][s] -= own[t][s], visits[t][s] = 0;
        path[0] = squaresOf(team)[botlet];
        price(team, path[0], std::max(doubt, LEAST_DOUBT));
        const double share = (1 - memory) / explore(0, 1);
        for (int t = 0; t < depth; t++)
            for (int s = 0; s < SQUARES; s++) crowd[team][t][s] += own[t][s] = memory * own[t][s] + float(share * visits[t][s] + 1e-9);
    }
};
