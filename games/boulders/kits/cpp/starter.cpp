// A Boulders bot. boulders.h has the rules and everything that you can call.
//
//     g++ bot.cpp grader.cpp -O2 -o bot
//     python3 judge.py ./bot random ./replay.json

#include "boulders.h"

// The lowest stake that is worth a stick. Try another with bot.cpp@blast_at=3, or let `arena tune` choose.
const double blast_at = kit::param("blast_at", 5, 1, 10);

// Called once, before the first game.
void init() {}

// Called for every game. What you print goes to your log in the viewer.
int play(const State& state) {
  if (state.stake >= blast_at && state.my_sticks > 0) return kit::DYNAMITE;

  // 2 beats 1, 4 beats 2 and 1 beats 4, so an even mix is safe. To do better, look for habits in
  // state.their_history.
  return kit::rng().pick({1, 2, 4});
}
