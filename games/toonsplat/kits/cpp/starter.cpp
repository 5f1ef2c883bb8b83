// A ToonSplat bot. toonsplat.h has the rules and everything that you can call.
//
//     g++ bot.cpp grader.cpp -O2 -o bot
//     python3 judge.py ./bot random ./replay.json

#include "toonsplat.h"

// Called once. Fans the team out along the far edges of the board.
void init() {
  const State& start = kit::state();
  const int edge = start.size - 1;
  for (int botlet = 0; botlet < start.botlets; botlet++) {
    const int lane = botlet * start.size / start.botlets;
    if (botlet % 2 == 0) move(botlet, edge, lane, kit::VERTICAL_FIRST);
    else move(botlet, lane, edge, kit::HORIZONTAL_FIRST);
  }
}

// Called on every tick. What you print goes to your log in the viewer.
void tick(const State& state) {
  for (int botlet = 0; botlet < state.botlets; botlet++) {
    if (!state.queues[botlet].empty()) continue;  // still on its way

    // Step onto a square that is not ours yet. If there is none, any step will do.
    const std::vector<kit::Point> around = kit::neighbours(state.mine[botlet], state.size);
    std::vector<kit::Point> wanted;
    for (const kit::Point square : around) {
      if (state.paint_at(square.x, square.y) != kit::MINE) wanted.push_back(square);
    }
    const kit::Point target = kit::rng().pick(wanted.empty() ? around : wanted);
    move(botlet, target.x, target.y, kit::HORIZONTAL_FIRST);
  }
}
