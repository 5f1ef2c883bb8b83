// Plays the steps on standard input by the trainer's rules: 16 squares for each tick, team 0's first. After each
// tick it prints the margin and every square's colour or, WITH_NETWORK, a value network's forecast of the final margin.
#ifdef WITH_NETWORK
#include "../training/practice.h"
Network network;
Trace trace;
#else
#include "../training/match.h"
#endif

int main([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifdef WITH_NETWORK
    readWeights(argv[1], network.weights, Role::VALUE);
    network.pack();
#endif
    Match match;
    for (Team next[2];; std::cout << '\n') {
        for (Team& team : next)
            for (int& square : team)
                if (!(std::cin >> square)) return 0;
        match.step(next);
#ifdef WITH_NETWORK
        describe(match, trace);
        network.look(trace, true);
        std::cout << match.margin + valueOf(match, trace) / (1 - DISCOUNT);
#else
        std::cout << match.margin;
        for (int colour : match.colour) std::cout << ' ' << colour;
#endif
    }
}
