// ---- The time left ----------------------------------------------------------------------------------------

namespace {

// Asks the runner at most once a turn, and counts down from its reply. Any of the bot's threads may read it.
class TurnClock {
 public:
  void begin_turn() { state_.store(UNASKED); }

  // From here on the wire is the main thread's again, so a question that is under way must finish first.
  void end_turn() {
    for (int seen = settled(); !state_.compare_exchange_strong(seen, OVER);) seen = settled();
  }

  double left_ms() {
    int unasked = UNASKED;
    if (state_.load() == UNASKED && state_.compare_exchange_strong(unasked, ASKING)) {
      const double asked_at = now_ms();
      deadline_ms_.store(asked_at + ask());
      state_.store(KNOWN);
    }
    const double left = settled() == KNOWN ? deadline_ms_.load() - now_ms() : 0;
    return left > 0 ? left : 0;
  }

 private:
  enum { OVER, UNASKED, ASKING, KNOWN };

  static double now_ms() {
    using namespace std::chrono;
    return duration<double, std::milli>(steady_clock::now().time_since_epoch()).count();
  }

  static double ask() {
    const char* const reply = wire().ask("?time\n", "time ");
    if (reply) return std::strtod(reply, nullptr);
    // No runner replies when a debugger feeds the bot a file.
    return kit::turn_ms() > 0 && kit::turn_ms() < 2147483647 ? kit::turn_ms() : 10;
  }

  // It spins, since some compilers for Windows have no std::mutex.
  int settled() const {
    for (;;) {
      const int state = state_.load();
      if (state != ASKING) return state;
    }
  }

  // Constants at first, since the bot's global initialisers may run before this file's.
  std::atomic<int> state_{OVER};
  std::atomic<double> deadline_ms_{0};
};

TurnClock turn_clock;

}  // namespace
