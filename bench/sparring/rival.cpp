// The rival of rival.h as a bot that speaks the protocol. Like the other sparring bots, it plays the default game.
//
//   g++ -O3 -std=c++17 rival.cpp -o rival
#include "rival.h"

int main() {
    Rival rival;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream in(line);
        std::string word;
        in >> word;
        if (word == "start") {
            long long turnMs = 0, size = 0, botlets = 0, ticks = 0;
            in >> rival.random.state >> turnMs >> size >> botlets >> ticks;
            if (size != SIZE || botlets != BOTLETS || ticks != TICKS)
                return fail("only the default game is supported: 10x10, 8 botlets, 100 ticks");
            std::cout << "ready" << std::endl;
        } else if (word == "turn") {
            Position position;
            if (!readPosition(in, position)) return fail("malformed turn line");
            std::cout << formatOrders(rival.tick(position), true).substr(1) << std::endl;
        }
    }
}
