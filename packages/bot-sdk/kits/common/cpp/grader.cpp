// grader.cpp: the main() of an Arena bot. It talks to the runner and calls your functions.
//
//     g++ bot.cpp grader.cpp -O2 -o bot
//
// It is the same file for every game: the header that your bot includes chooses the game, and documents it.
// There is nothing to change here. Tournaments build your bot with their own copy.

#if (defined(__linux__) || defined(__CYGWIN__)) && !defined(_GNU_SOURCE)
#define _GNU_SOURCE
#endif

#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "link.h"

#include "tools.h"

#include "system.h"

#include "log.h"

#include "wire.h"

#include "clock.h"

// ---- The match --------------------------------------------------------------------------------------------

namespace {

using kit::internal::Fields;

const int BAD_USAGE = 2;
const int WRONG_GAME = 78;

const kit::internal::Game* game = nullptr;
const std::string* start_line = nullptr;
int milliseconds_a_turn = 0;
void (*end_hook)(const kit::Result&) = nullptr;
void (*fractional_end_hook)(const kit::ResultWith<double>&) = nullptr;

bool is(const char* word, const char* expected) { return std::strcmp(word, expected) == 0; }

void read_greeting(const char* name) {
  char* const line = wire().is_terminal ? nullptr : wire().read_line();
  if (!line) {
    std::fprintf(stderr,
                 "This is a bot for %s, and a judge has to run it. To play a match, try one of:\n"
                 "  node arena.cjs match %s ./bot random\n"
                 "  arena match %s ./bot random\n",
                 name, name, name);
    std::exit(BAD_USAGE);
  }
  const std::string greeting(line, std::strcspn(line, "\r"));
  Fields fields(line);
  if (is(fields.word(), "arena") && is(fields.word(), "1") && is(fields.word(), name)) return;
  std::fprintf(stderr, "This bot plays %s: it expected the greeting \"arena 1 %s\", got \"%.80s\".\n", name,
               name, greeting.c_str());
  std::exit(WRONG_GAME);
}

void read_start() {
  char* const line = wire().read_line();
  // A runner stops here when it only wants to know that the bot loads.
  if (!line) std::exit(0);
  start_line = new std::string(line);
  Fields fields(line);
  if (!is(fields.word(), "start")) {
    std::fprintf(stderr, "This bot expected a \"start\" line, got \"%.80s\".\n", start_line->c_str());
    std::exit(WRONG_GAME);
  }
  const unsigned long long seed = std::strtoull(fields.word(), nullptr, 10);
  kit::rng() = kit::Random(seed);
  std::srand(static_cast<unsigned>(seed ^ (seed >> 32)));
  milliseconds_a_turn = fields.number();
  game->read_settings(fields);
  bot_log::begin_turn(-1);
  turn_clock.begin_turn();
}

void finish(Fields& fields) {
  const char* const word = fields.word();
  const kit::Outcome outcome = is(word, "win") ? kit::WIN : is(word, "loss") ? kit::LOSS : kit::DRAW;
  const double mine = fields.decimal();
  const double theirs = fields.decimal();
  if (end_hook) end_hook({outcome, static_cast<int>(mine), static_cast<int>(theirs)});
  if (fractional_end_hook) fractional_end_hook({outcome, mine, theirs});
}

void get_ready() {
  game->start();
  turn_clock.end_turn();
  wire().send("ready");
}

// Deals with one line from the runner, and says whether the match goes on.
bool answer_line() {
  const char* const line = wire().read_line();
  if (!line) return false;
  // Another thread's question about the time may reuse the wire's buffer while this line is being read.
  static std::string* const copy = new std::string;
  Fields fields(&copy->assign(line)[0]);
  const char* const kind = fields.word();
  if (is(kind, "end")) finish(fields);
  if (!is(kind, "turn")) return !is(kind, "end");
  // A turn's number is its field turn=N, or in a game that sends none, its first word.
  const char* const named = std::strstr(line, " turn=");
  const int turn = named ? std::atoi(named + 6) : fields.number();
  bot_log::begin_turn(turn);
  turn_clock.begin_turn();
  game->take_turn(turn, fields);
  turn_clock.end_turn();
  wire().send();
  return true;
}

void play_match() {
  get_ready();
  while (answer_line()) continue;
}

// The protocol's numbers have a decimal point, whatever locale the bot has chosen.
std::string format_number(double number) {
  char text[32];
  std::snprintf(text, sizeof text, "%.15g", number);
  if (std::strtod(text, nullptr) != number) std::snprintf(text, sizeof text, "%.17g", number);
  if (char* const comma = std::strchr(text, ',')) *comma = '.';
  return text;
}

double parse_number(std::string text) {
  char half[8];
  std::snprintf(half, sizeof half, "%.1f", 0.5);
  const std::size_t point = text.find('.');
  if (point != std::string::npos) text[point] = half[1];
  return std::strtod(text.c_str(), nullptr);
}

bool is_parameter_name(const char* name) {
  const char* const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
  return *name > '9' && name[std::strspn(name, allowed)] == '\0';
}

}  // namespace

bool kit::internal::connect(const Game& chosen) {
  if (game) return true;
  game = &chosen;
  // Volatile, so that no optimiser keeps only the half of the marker that is read.
  const char* volatile marker = chosen.marker;
  read_greeting(std::strchr(marker, ':') + 1);
  read_start();
  return true;
}

void kit::internal::log_directive(const char* line) {
  bot_log::state_turn();
  bot_log::write_line(line);
}

void kit::Random::refuse_empty() { throw std::out_of_range("cannot pick from an empty list"); }

kit::Random& kit::rng() {
  static Random generator(0);
  return generator;
}

int kit::turn_ms() { return milliseconds_a_turn; }

void kit::on_end(void (*hook)(const Result&)) { end_hook = hook; }

namespace kit {
// This is the one that a header with ARENA_FRACTIONAL_SCORES declares.
void on_end(void (*hook)(const ResultWith<double>&)) { fractional_end_hook = hook; }
}  // namespace kit

double kit::internal::Fields::decimal() { return parse_number(word()); }

void kit::internal::answer_decimal(double number) { answer(format_number(number).c_str()); }

double kit::internal::time_left_ms() { return turn_clock.left_ms(); }

double kit::param(const char* name, double default_value, double lowest, double highest) {
  return internal::declare_param(name, default_value, lowest, highest, "");
}

double kit::internal::declare_param(const char* name, double default_value, double lowest, double highest,
                                    const char* kind) {
  char text[512];
  if (!is_parameter_name(name)) {
    std::snprintf(text, sizeof text, "a parameter's name is letters, digits and underscores, got \"%.80s\"",
                  name);
    throw std::invalid_argument(text);
  }
  if (!(lowest <= default_value && default_value <= highest)) {
    std::snprintf(text, sizeof text, "the default of %.80s, %g, is not between its min %g and max %g", name,
                  default_value, lowest, highest);
    throw std::invalid_argument(text);
  }
  std::string line = std::string("@param ") + name;
  for (const double number : {default_value, lowest, highest}) line += ' ' + format_number(number);
  log_directive((line + kind).c_str());

  const std::string field = std::string(" ") + name + '=';
  const std::size_t found = start_line ? start_line->find(field) : std::string::npos;
  return found == std::string::npos ? default_value : parse_number(start_line->substr(found + field.size()));
}

#ifdef __wasi__
// For a host that cannot wait for input, such as a browser, and so calls the bot once for each line.
extern "C" void arena_kit_get_ready() { get_ready(); }
extern "C" bool arena_kit_answer_line() { return answer_line(); }
#endif

int main() {
  if (!game) {
    std::fputs("grader.cpp was built without a bot: no source included a game's header.\n", stderr);
    return WRONG_GAME;
  }
#ifdef _MSC_VER
  // Other compilers' libraries name an uncaught exception themselves, and keep its stack for a debugger.
  try {
    play_match();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "uncaught exception: %s\n", error.what());
    return 1;
  }
#else
  play_match();
#endif
  return 0;
}
