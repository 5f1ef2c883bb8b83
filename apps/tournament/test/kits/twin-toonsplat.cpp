// twin-toonsplat.ts in C++.
#include "toonsplat.h"

const double restless = kit::param("restless", 0.1, 0, 1);

void init() {
  const State& state = kit::state();
  for (int botlet = 0; botlet < state.botlets; botlet++) {
    move(botlet, kit::rng().next_int(state.size), state.size - 1, kit::RANDOM_PATH);
  }
}

void tick(const State& state) {
  printf("lead %d with %d\n", state.my_score - state.their_score, state.ticks - state.tick);
  for (int botlet = 0; botlet < state.botlets; botlet++) {
    const kit::Point here = state.mine[botlet];
    const std::vector<kit::Target>& queue = state.queues[botlet];
    if (kit::rng().chance(restless)) {
      const kit::Point rival = kit::rng().pick(state.theirs);
      cancel_all_operations(botlet);
      move(botlet, rival.x, rival.y, kit::VERTICAL_FIRST);
      kit::draw_line(here, rival, "red");
      kit::draw_label(rival, std::to_string(kit::distance(here, rival)));
    } else if (queue.size() < 2) {
      const kit::Point next = kit::rng().pick(kit::neighbours(queue.empty() ? here : queue[0], state.size));
      if (state.paint_at(next.x, next.y) == kit::MINE) kit::draw_square(next);
      else move(botlet, next.x, next.y, queue.empty() ? kit::HORIZONTAL_FIRST : queue[0].mode);
    }
  }
}
