// Plays the steps on standard input by the trainer's rules: 16 squares for each tick, team 0's first. After each
// tick it prints the margin and every square's colour or, given a value network's file, its forecast of the final margin.
#include "../training/practice.h"

Network network;
Trace trace;

int main(int argc, char** argv) {
    if (argc > 1) {
        readWeights(argv[1], network.weights, Role::VALUE);
        network.pack();
    }
    Match match;
    for (Team next[2];; std::cout << '\n') {
        for (Team& team : next)
            for (int& square : team)
                if (!(std::cin >> square)) return 0;
        match.step(next);
        if (argc > 1) {
            describe(match, trace);
            network.look(trace, true);
            std::cout << match.margin + valueOf(match, trace) / (1 - DISCOUNT);
        } else {
            std::cout << match.margin;
            for (int colour : match.colour) std::cout << ' ' << colour;
        }
    }
}
