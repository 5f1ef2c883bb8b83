// Lets a sparring bot play a real match, through standard input and output.
#pragma once
#include "strategy.h"

bool readPosition(std::istream& in, Position& p) {
    int myScore, theirScore;
    std::string board;
    if (!(in >> p.tick >> myScore >> theirScore >> board)) return false;
    if (p.tick < 0 || p.tick >= TICKS || board.size() != SQUARES) return false;
    for (int s = 0; s < SQUARES; s++) p.colour[s] = board[s] == 'M' ? MINE : board[s] == 'T' ? THEIRS : UNPAINTED;
    for (Team* team : {&p.mine, &p.theirs})
        for (int& square : *team) {
            int x, y;
            if (!(in >> x >> y) || x < 0 || x >= SIZE || y < 0 || y >= SIZE) return false;
            square = squareAt(x, y);
        }
    return true;
}

std::string formatOrders(const std::vector<Order>& orders, bool replace) {
    std::ostringstream out;
    for (const Order& o : orders) {
        if (replace) out << " cancel " << o.botlet;
        out << " move " << o.botlet << ' ' << o.square % SIZE << ' ' << o.square / SIZE << ' ' << o.mode;
    }
    return out.str();
}

// Answers until the input ends, and returns the exit code.
int play(Strategy& strategy) {
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream in(line);
        std::string word;
        in >> word;
        if (word == "start") {
            long long turnMs = 0, size = 0, botlets = 0, ticks = 0;
            in >> strategy.random.state >> turnMs >> size >> botlets >> ticks;
            if (size != SIZE || botlets != BOTLETS || ticks != TICKS)
                return fail("only the default game is supported: 10x10, 8 botlets, 100 ticks");
            std::cout << "ready" << formatOrders(strategy.init(), false) << std::endl;
        } else if (word == "turn") {
            Position p;
            if (!readPosition(in, p)) return fail("malformed turn line");
            const std::string orders = formatOrders(strategy.tick(p), true);
            std::cout << (orders.empty() ? "pass" : orders.substr(1)) << std::endl;
        }
    }
    return 0;
}
