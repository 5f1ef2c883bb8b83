// The forward model's copy and step in C++, on the work that step.mjs does. Prints ns a step and a checksum.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

static int sign(int value) { return (value > 0) - (value < 0); }

// Sized at run time, as the TypeScript one is.
static int size, botlets;
static std::vector<uint8_t> columns;
static std::vector<int8_t> majority;

struct Position {
  std::vector<int8_t> board = std::vector<int8_t>(size * size);
  std::vector<int16_t> mine = std::vector<int16_t>(botlets), theirs = std::vector<int16_t>(botlets, size * size - 1);
  int tick = 0, my_score = 0, their_score = 0, my_painted = 0, their_painted = 0;

  static int towards(int from, int target) {
    const int across = columns[target] - columns[from];
    return from + (across ? sign(across) : sign(target - from) * size);
  }

  void paint(int square) {
    const int before = board[square], after = board[square] = sign(majority[square]);
    my_painted += (after == 1) - (before == 1);
    their_painted += (after == -1) - (before == -1);
  }

  void step(const int16_t* my_targets, const int16_t* their_targets) {
    for (int b = 0; b < botlets; b++) {
      majority[mine[b] = towards(mine[b], my_targets[b])]++;
      majority[theirs[b] = towards(theirs[b], their_targets[b])]--;
    }
    for (int b = 0; b < botlets; b++) paint(mine[b]), paint(theirs[b]);
    for (int b = 0; b < botlets; b++) majority[mine[b]] = majority[theirs[b]] = 0;
    my_score += my_painted;
    their_score += their_painted;
    tick++;
  }
};

int main(int count, char** arguments) {
  if (count != 4) return 2;
  size = std::atoi(arguments[1]);
  botlets = std::atoi(arguments[2]);
  const int rollouts = std::atoi(arguments[3]), depth = 20, plans = 1024;
  for (int square = 0; square < size * size; square++) columns.push_back(square % size);
  majority.resize(size * size);
  std::vector<int16_t> targets;
  for (uint32_t state = 1; int(targets.size()) < plans * botlets;) targets.push_back(((state = state * 1664525 + 1013904223) >> 16) % (size * size));

  const Position start;
  Position position;
  int checksum = 0;
  const auto began = std::chrono::steady_clock::now();
  for (int rollout = 0, next = 0; rollout < rollouts; rollout++) {
    position = start;
    for (int tick = 0; tick < depth; tick++, next += 2) position.step(&targets[next % plans * botlets], &targets[(next + 1) % plans * botlets]);
    checksum = (checksum + position.my_score + 3 * position.their_score) % 1000003;
  }
  const std::chrono::duration<double, std::nano> elapsed = std::chrono::steady_clock::now() - began;
  std::printf("%f %d\n", elapsed.count() / rollouts / depth, checksum);
}
