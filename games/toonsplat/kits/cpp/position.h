#include <iterator>
#include <stdexcept>

namespace kit {

// The forward model: a position that a search can copy and step. Squares are indices, y * size + x.
//
//     const kit::Position now(state);
//     kit::Position future = now;          // this allocates, so do it once
//     future = now;                        // these do not
//     future.step(my_targets, now.theirs);
//
// Read the fields, but leave changes to the methods, which keep count of the paint.
class Position {
 public:
  int size, botlets, ticks, tick;
  int my_score, their_score;
  int my_painted, their_painted;  // how many squares each team has in its colour
  std::vector<Paint> board;
  std::vector<int> mine, theirs;  // the square of each botlet

  explicit Position(const State& shown) { load(shown); }

  // Becomes the position that a State shows.
  Position& load(const State& shown) {
    if (shown.size < 1 || shown.size > MAX_SIZE) throw std::invalid_argument("a Position's size is from 1 to 64");
    size = shown.size;
    botlets = shown.botlets;
    ticks = shown.ticks;
    tick = shown.tick;
    my_score = shown.my_score;
    their_score = shown.their_score;
    board = shown.board;
    my_painted = their_painted = 0;
    for (const Paint paint : board) {
      my_painted += paint == MINE;
      their_painted += paint == THEIRS;
    }
    mine.clear();
    theirs.clear();
    for (const Point botlet : shown.mine) mine.push_back(to_square(botlet, size));
    for (const Point botlet : shown.theirs) theirs.push_back(to_square(botlet, size));
    columns_.clear();
    for (int square = 0; square < size * size; square++) columns_.push_back(static_cast<unsigned char>(square % size));
    return *this;
  }

  // Plays one tick. Each botlet takes one step towards its target, across before up or down, so its own square
  // means staying. The targets are a vector, an array or a {list} of int. Unless each botlet has a square of
  // the board, it throws std::invalid_argument and changes nothing.
  template <class Mine = std::initializer_list<int>, class Theirs = std::initializer_list<int>>
  Position& step(const Mine& my_targets, const Theirs& their_targets) {
    if (std::end(my_targets) - std::begin(my_targets) < botlets ||
        std::end(their_targets) - std::begin(their_targets) < botlets) {
      throw std::invalid_argument("step needs a target for each botlet");
    }
    play(&*std::begin(my_targets), &*std::begin(their_targets));
    return *this;
  }

 private:
  enum { MAX_SIZE = 64 };

  std::vector<unsigned char> columns_;  // of each square, since dividing is slow

  static int sign(int value) { return (value > 0) - (value < 0); }

  void play(const int* my_targets, const int* their_targets) {
    // Copies, since the compiler must suppose that writing a square could change a field.
    const int count = botlets, width = size;
    const unsigned char* const columns = columns_.data();
    int* const my_squares = mine.data();
    int* const their_squares = theirs.data();
    Paint* const paints = board.data();

    const unsigned squares = static_cast<unsigned>(width * width);
    for (int at = 0; at < count; at++) {
      if (static_cast<unsigned>(my_targets[at]) >= squares || static_cast<unsigned>(their_targets[at]) >= squares) {
        throw std::invalid_argument("step was given a target that is not a square of the board");
      }
    }

    const auto towards = [width, columns](int from, int target) -> int {
      const int across = columns[target] - columns[from];
      return from + (across != 0 ? sign(across) : sign(target - from) * width);
    };
    // My botlets minus theirs. Only the squares that have botlets are ever set or read.
    short majority[MAX_SIZE * MAX_SIZE];
    // Both teams move before any square is painted, so neither gains by going first.
    for (int at = 0; at < count; at++) {
      const int my_next = towards(my_squares[at], my_targets[at]);
      const int their_next = towards(their_squares[at], their_targets[at]);
      my_squares[at] = my_next;
      their_squares[at] = their_next;
      majority[my_next] = majority[their_next] = 0;
    }
    for (int at = 0; at < count; at++) {
      majority[my_squares[at]]++;
      majority[their_squares[at]]--;
    }

    // With paints of -1, 0 and 1, the changes in their sum and in how many are odd give both teams' counts.
    int lead = 0, painted = 0;
    const auto paint = [&](int square) {
      const int before = paints[square], after = sign(majority[square]);
      paints[square] = static_cast<Paint>(after);
      lead += after - before;
      painted += (after & 1) - (before & 1);
    };
    for (int at = 0; at < count; at++) {
      paint(my_squares[at]);
      paint(their_squares[at]);
    }
    my_score += my_painted += (painted + lead) / 2;
    their_score += their_painted += (painted - lead) / 2;
    tick++;
  }
};

}  // namespace kit
