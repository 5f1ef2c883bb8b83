#ifdef __wasi__
// So that a crash can name it.
__attribute__((noinline)) int play(const State&);
#endif

namespace kit {
namespace internal {

// Never freed, so that the bot's destructors can still read it.
inline State& position() {
  static State* const only = new State();
  return *only;
}

inline void read_settings(Fields& line) {
  State& now = position();
  now.games = line.number();
  now.my_sticks = now.their_sticks = line.number();
  now.stake = 1;
  now.my_last = now.their_last = -1;
  // With all their room reserved, the histories never move, so a pointer into one stays good.
  now.my_history.reserve(static_cast<std::size_t>(now.games));
  now.their_history.reserve(static_cast<std::size_t>(now.games));
}

inline void take_turn(int turn, Fields& line) {
  static int played = -1;
  State& now = position();
  now.game = turn;
  now.stake = line.number();
  now.my_points = line.number();
  now.their_points = line.number();
  now.my_sticks = line.number();
  now.their_sticks = line.number();
  now.their_last = line.number();
  now.my_last = played;
  if (turn > 0) {
    now.my_history.push_back(now.my_last);
    now.their_history.push_back(now.their_last);
  }
  played = ::play(now);
  answer(played);
}

// This runs before the globals below the #include, so they can use parameters, settings and the generators.
static const Game boulders = {"arena-kit:boulders", read_settings, ::init, take_turn};
static const bool connected = connect(boulders);

}  // namespace internal

inline const State& state() { return internal::position(); }

}  // namespace kit
