// What joins a game's header to grader.cpp, which is the same for every game. Bots use none of it.
namespace kit {
namespace internal {

// One line from the runner, read a word at a time. NAME=VALUE fields are passed over.
class Fields {
 public:
  explicit Fields(char* line) : rest_(line) {}
  const char* word();  // "" after the last one
  int number();
  double decimal();

 private:
  char* rest_;
};

struct Game {
  const char* marker;                  // "arena-kit:GAME", by which tools tell what a compiled bot plays
  void (*read_settings)(Fields& line);
  void (*start)();                     // calls the bot before the first turn
  void (*take_turn)(int turn, Fields& line);
};

// Reads the runner's opening lines. Later calls do nothing.
bool connect(const Game& game);

// Adds to this turn's answer.
void answer(const char* word);
void answer(int number);
void answer_decimal(double number);

// Writes a line that means something to the runner, such as "@draw ...", to the log.
void log_directive(const char* line);

double time_left_ms();

// `kind` ends the "@param" line.
double declare_param(const char* name, double default_value, double lowest, double highest, const char* kind);

}  // namespace internal
}  // namespace kit
