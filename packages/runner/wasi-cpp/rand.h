// rand() with the numbers of glibc, so that a seed gives a bot the same match as on Linux. That is an additive
// generator: each word is the sum of those 3 and 31 before it.
#include <cstdint>
#include <cstdlib>

namespace {

constexpr int LONG_LAG = 31;
constexpr int SHORT_LAG = 3;

std::uint32_t words[LONG_LAG];
/** Where the last word went, or -1 before the first seed. */
int newest = -1;

}  // namespace

extern "C" [[gnu::weak]] void srand(unsigned seed) {
  constexpr std::int64_t PRIME = 2147483647;
  words[0] = seed == 0 ? 1 : seed;
  for (int index = 1; index < LONG_LAG; index++) {
    const std::int64_t product = std::int64_t{16807} * static_cast<std::int32_t>(words[index - 1]);
    words[index] = static_cast<std::uint32_t>((product % PRIME + PRIME) % PRIME);
  }
  newest = SHORT_LAG - 1;
  for (int dropped = 0; dropped < 10 * LONG_LAG; dropped++) rand();
}

extern "C" [[gnu::weak]] int rand() {
  if (newest < 0) srand(1);
  newest = (newest + 1) % LONG_LAG;
  words[newest] += words[(newest + LONG_LAG - SHORT_LAG) % LONG_LAG];
  return static_cast<int>(words[newest] >> 1);
}
