// The C++ kit's Position, on the work that step.cpp does. Prints ns a step and a checksum.
// It is a bot, since the kit has main(): greet it, and give the board's size and botlets on the start line.
#define ARENA_SEARCH
#include "toonsplat.h"

#include <chrono>

void init() {
  const State& shown = kit::state();
  const int rollouts = kit::whole_param("rollouts", 1, 1, 1000000000), depth = 20, plans = 1024;
  std::vector<std::vector<int>> targets(plans, std::vector<int>(shown.botlets));
  uint32_t state = 1;
  for (std::vector<int>& plan : targets) {
    for (int& target : plan) target = ((state = state * 1664525 + 1013904223) >> 16) % (shown.size * shown.size);
  }

  const kit::Position start(shown);
  kit::Position position = start;
  int checksum = 0;
  const auto began = std::chrono::steady_clock::now();
  for (int rollout = 0, next = 0; rollout < rollouts; rollout++) {
    position = start;
    for (int tick = 0; tick < depth; tick++, next += 2) position.step(targets[next % plans], targets[(next + 1) % plans]);
    checksum = (checksum + position.my_score + 3 * position.their_score) % 1000003;
  }
  const std::chrono::duration<double, std::nano> elapsed = std::chrono::steady_clock::now() - began;
  std::printf("%f %d\n", elapsed.count() / rollouts / depth, checksum);
}

void tick(const State&) {}
