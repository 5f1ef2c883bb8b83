// twin-boulders.ts in C++.
#include "boulders.h"

const double blast_at = kit::param("blast_at", 3, 1, 10);

void init() {}

int play(const State& state) {
  kit::Random& random = kit::rng();
  if (state.game % 100 == 0) printf("lead %d of %d\n", state.my_points - state.their_points, state.games);
  if (state.stake >= blast_at && state.my_sticks + 1 >= state.their_sticks) return kit::DYNAMITE;
  if (state.game > 0 && random.chance(0.3)) return kit::counter_to(random.pick(state.their_history));
  if (state.game > 0 && kit::beats(state.my_last, state.their_last)) {
    return state.my_history[random.next_int(state.game)];
  }
  return random.shuffled(std::vector<int>{1, 2, 4})[0];
}
