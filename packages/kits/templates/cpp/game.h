// {{header}}: the types of {{title}}, and all that a bot can call.
//
// Write init() and play() in bot.cpp. Arena builds it for you, or you can:
//
//     g++ -std=c++17 bot.cpp grader.cpp -O2 -o bot
//
// You forfeit the match if you crash, run out of time, or return an action that is not legal. There is nothing
// to change in this file: tournaments build your bot with their own copy.
//
// The game's types, init and play are global names. All else is in the namespace `kit`. The types can be
// compared with ==, != and <, and printed with <<.

#ifndef {{guard}}
#define {{guard}}

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "This kit needs C++17 or later. Add -std=c++17 to the compiler's flags."
#endif

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <iostream>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

// ---- What you see -----------------------------------------------------------------------------------------

{{types}}

// ---- What you write ---------------------------------------------------------------------------------------

// Called once, before the first turn.
void init();

{{aboutPlay}}
{{action}} play(const View& view);

// ---- What you call ----------------------------------------------------------------------------------------

namespace kit {

// The settings of the match.
inline const Settings& settings();

// These draw on the game's picture for this turn, and never affect play: kit::draw_square(3, 4, "red").
// A colour is a CSS name or "#rrggbb". A label shows up to 40 characters. 256 drawings a turn are kept.
inline void draw_square(int x, int y, const std::string& color = "");
inline void draw_line(int x, int y, int to_x, int to_y, const std::string& color = "");
inline void draw_label(int x, int y, const std::string& text, const std::string& color = "");

}  // namespace kit

// The scores in a kit::Result are doubles.
#define ARENA_FRACTIONAL_SCORES

#include "../../../bot-sdk/kits/common/cpp/tools.h"

// ==== The kit's own workings. You need not read them. ======================================================

#include "../../../bot-sdk/kits/common/cpp/link.h"

#include "../../../bot-sdk/kits/common/cpp/draw.h"

#include "values.h"

#ifdef __wasi__
// So that a crash can name it.
__attribute__((noinline)) {{action}} play(const View&);
#endif

namespace kit {
namespace internal {

{{layouts}}

inline ::Settings& match_settings() {
  static ::Settings only{};
  return only;
}

inline void read_settings(Fields& line) { match_settings() = read<::Settings>(line); }

inline void take_turn(int, Fields& line) { write(::play(read<::View>(line))); }

// This runs before the globals below the #include, so they can use parameters, settings and the generators.
static const Game this_game = {"arena-kit:{{name}}", read_settings, ::init, take_turn};
static const bool connected = connect(this_game);

}  // namespace internal

inline const Settings& settings() { return internal::match_settings(); }

inline void draw_square(int x, int y, const std::string& color) { internal::draw("square", x, y, "", color); }

inline void draw_line(int x, int y, int to_x, int to_y, const std::string& color) {
  internal::draw("line", x, y, internal::json_field("x2", to_x) + internal::json_field("y2", to_y), color);
}

inline void draw_label(int x, int y, const std::string& text, const std::string& color) {
  internal::draw("label", x, y, internal::json_field("text", text), color);
}

}  // namespace kit

// ==== For bots that search =================================================================================

#include "../../../bot-sdk/kits/common/cpp/search.h"

#endif
