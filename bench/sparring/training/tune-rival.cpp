// Tunes the rival's weights by self-play (SPSA), and prints them for rival.h with its margins.
//
//   g++ -O3 -march=native -ffast-math -std=c++17 tune-rival.cpp -o tune-rival
//   tune-rival MATCHES
#include <cstdio>

#include "match.h"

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

int main(int argc, char** argv) {
    if (argc != 2) return fail("usage: tune-rival MATCHES");
    const int matches = std::stoi(argv[1]);
    Rival tuned;
    for (int played = 0; played < matches; played++) {
        Rival up = tuned, down = tuned;
        up.rounds = down.rounds = 1;
        float change[Rival::WEIGHTS];
        for (int i = 0; i < Rival::WEIGHTS; i++) {
            change[i] = dice.below(2) ? Rival::STEP[i] : -Rival::STEP[i];
            up.weight[i] += change[i], down.weight[i] -= change[i];
        }
        const float step = margin(up, down) / 8000.0f * (1.05f - float(played) / matches);
        for (int i = 0; i < Rival::WEIGHTS; i++) tuned.weight[i] += step * change[i];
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
