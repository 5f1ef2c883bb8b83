#ifdef __wasi__
// So that a crash can name it.
__attribute__((noinline)) void tick(const State&);
#endif

namespace kit {
namespace internal {

// Never freed, so that the bot's destructors can still read it.
inline State& position() {
  static State* const only = new State();
  return *only;
}

inline Point read_point(Fields& line) {
  const int x = line.number();
  return Point{x, line.number()};
}

inline void read_settings(Fields& line) {
  State& now = position();
  now.size = line.number();
  now.botlets = line.number();
  now.ticks = line.number();
  const std::size_t botlets = static_cast<std::size_t>(now.botlets);
  now.board.assign(static_cast<std::size_t>(now.size * now.size), UNPAINTED);
  now.mine.assign(botlets, Point{0, 0});
  now.theirs.assign(botlets, Point{now.size - 1, now.size - 1});
  now.queues.resize(botlets);
}

inline void take_turn(int turn, Fields& line) {
  State& now = position();
  now.tick = turn;
  now.my_score = line.number();
  now.their_score = line.number();
  now.board.clear();
  for (const char* letter = line.word(); *letter != '\0'; letter++) {
    now.board.push_back(*letter == 'M' ? MINE : *letter == 'T' ? THEIRS : UNPAINTED);
  }
  for (Point& botlet : now.mine) botlet = read_point(line);
  for (Point& botlet : now.theirs) botlet = read_point(line);
  for (std::vector<Target>& queue : now.queues) {
    queue.clear();
    for (int left = line.number(); left > 0; left--) {
      const Point square = read_point(line);
      queue.push_back(Target{square.x, square.y, static_cast<Mode>(line.number())});
    }
  }
  ::tick(now);
}

// This runs before the globals below the #include, so they can use parameters, settings and the generators.
static const Game toonsplat = {"arena-kit:toonsplat", read_settings, ::init, take_turn};
static const bool connected = connect(toonsplat);

}  // namespace internal

inline const State& state() { return internal::position(); }

}  // namespace kit

inline void move(int botlet, int x, int y, int mode) {
  kit::internal::answer("move");
  for (const int number : {botlet, x, y, mode}) kit::internal::answer(number);
}

inline void cancel_all_operations(int botlet) {
  kit::internal::answer("cancel");
  kit::internal::answer(botlet);
}
