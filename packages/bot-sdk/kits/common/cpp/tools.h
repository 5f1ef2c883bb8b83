// ---- In every game ----------------------------------------------------------------------------------------
//
// Printing: use printf, std::cout or std::cerr as you like. It all goes to your log, which the viewer shows
// turn by turn, and none of it is lost if you crash. Standard input is empty.
//
// Chance: rand() and kit::rng are seeded from the match's seed, so a match can be played again exactly. Do
// not call srand. For a generator of your own, write std::mt19937 mine(rand());

namespace kit {

// A seeded generator (sfc32) that gives the same numbers on every machine, and in TypeScript and Python.
// C++ evaluates a call's arguments in any order, so draw one number a statement if you rely on that.
class Random {
 public:
  // The seed is a whole number below 2^53.
  explicit Random(unsigned long long seed)
      : a_(0), b_(static_cast<std::uint32_t>(seed)), c_(static_cast<std::uint32_t>(seed >> 32)), counter_(1) {
    for (int warm_up = 0; warm_up < 12; warm_up++) next();
  }

  // A number from 0 up to, but not including, 1.
  double next() {
    const std::uint32_t bits = a_ + b_ + counter_++;
    a_ = b_ ^ (b_ >> 9);
    b_ = c_ + (c_ << 3);
    c_ = ((c_ << 21) | (c_ >> 11)) + bits;
    return bits / 4294967296.0;
  }

  // A whole number from 0 up to, but not including, `bound`.
  int next_int(int bound) { return static_cast<int>(next() * bound); }

  // True with the given probability.
  bool chance(double probability) { return next() < probability; }

  // One of the items, each as likely as the others: pick({1, 2, 4}), or pick(a_vector). Throws if empty.
  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return items.begin()[index_below(items.size())];
  }
  template <class Items>
  typename Items::value_type pick(const Items& items) {
    return items[index_below(items.size())];
  }

  // A copy of the items in a random order.
  template <class Item>
  std::vector<Item> shuffled(std::vector<Item> items) {
    for (std::size_t count = items.size(); count > 1; count--) {
      using std::swap;
      swap(items[count - 1], items[index_below(count)]);
    }
    return items;
  }

 private:
  std::size_t index_below(std::size_t count) {
    if (count == 0) refuse_empty();
    return static_cast<std::size_t>(next() * static_cast<double>(count));
  }
  [[noreturn]] static void refuse_empty();

  std::uint32_t a_, b_, c_, counter_;
};

// Your own generator for this match: kit::rng().chance(0.5).
Random& rng();

// The whole milliseconds added to your clock each turn. A bot that never takes longer cannot lose on time.
int turn_ms();

// Declares a number that `arena tune` can improve and that users can set, as in bot.cpp@boldness=7. Returns
// the value that was set, which may have a fraction, or else the default. Call it in init() or for a global:
//
//     const double boldness = kit::param("boldness", 5, 1, 10);
double param(const char* name, double default_value, double lowest, double highest);

enum Outcome { LOSS = -1, DRAW = 0, WIN = 1 };

template <class Score>
struct ResultWith {
  Outcome outcome;
  Score my_score;
  Score their_score;
};

// How the match ended for you.
#ifdef ARENA_FRACTIONAL_SCORES
using Result = ResultWith<double>;
#else
using Result = ResultWith<int>;
#endif

// Has a function called when the match is over, say to print totals. It must be quick.
void on_end(void (*hook)(const Result& result));

}  // namespace kit
