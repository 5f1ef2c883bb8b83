// Tunes a planner's weights by self-play (SPSA). It prints them for its header, and their margins against other bots.
//
//   g++ -O3 -march=native -ffast-math -std=c++17 tune.cpp -o tune
//   tune rival|hedger MATCHES
#include <cstdio>

#include "../../games/toonsplat/training/match.h"
#include "hedger.h"
#include "rival.h"
#include "simple.h"

Random dice;

int margin(Strategy& first, Strategy& second) {
    first.random.state = dice.next(), second.random.state = dice.next();
    Match match;
    while (match.tick < TICKS) {
        const Team next[2] = {match.ask(first, 0), match.ask(second, 1)};
        match.step(next);
    }
    return match.margin;
}

template <class Planner>
void tune(int matches) {
    Planner tuned;
    for (int played = 0; played < matches; played++) {
        Planner up = tuned, down = tuned;
        up.rounds = down.rounds = 1;
        float change[Planner::WEIGHTS];
        for (int i = 0; i < Planner::WEIGHTS; i++) {
            change[i] = dice.below(2) ? Planner::STEP[i] : -Planner::STEP[i];
            up.weight[i] += change[i], down.weight[i] -= change[i];
        }
        const float step = margin(up, down) / 8000.0f * (1.05f - float(played) / matches);
        for (int i = 0; i < Planner::WEIGHTS; i++) tuned.weight[i] += step * change[i];
    }
    for (float weight : tuned.weight) std::printf("%.3ff, ", weight);
    for (const std::string name : {"assign", "shadow", "greedy", "rival"}) {
        const auto opponent = name == "rival" ? std::make_unique<Rival>() : makeStrategy(name);
        int sum = 0;
        for (int i = 0; i < 25; i++) sum += margin(tuned, *opponent);
        std::printf("\n%s %+d", name.c_str(), sum / 25);
    }
    std::puts("");
}

int main(int argc, char** argv) {
    const std::string name = argc == 3 ? argv[1] : "";
    if (name == "rival") tune<Rival>(std::atoi(argv[2]));
    else if (name == "hedger") tune<Hedger>(std::atoi(argv[2]));
    else return fail("usage: tune rival|hedger MATCHES");
}
