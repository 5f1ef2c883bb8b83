// toonsplat.h: the rules of ToonSplat, and all that a bot can call.
//
// Write init() and tick() in bot.cpp, then build it, play it and watch it:
//
//     g++ bot.cpp grader.cpp -O2 -o bot
//     python3 judge.py ./bot ./bot2 ./replay.json     (or a house bot for ./bot2: random, champion)
//     open viewer.html in a browser, and drop replay.json on it
//
// THE GAME
//
// Two teams of 8 botlets paint a 10 by 10 board for 100 ticks. A match may set other numbers, which are in
// State. x grows to the right and y downwards, from 0. Botlets are numbered from 0 too.
//
// Your botlets all start at (0, 0) and theirs in the opposite corner. That holds in either seat, because
// the second seat sees and commands the board turned half round. No square is painted at the start.
// Botlets pass through each other, and any number can share a square.
//
// Each botlet has a queue of targets, which you fill with move(). On every tick:
//
//  1. Both bots' tick() is called. Neither sees the other's orders or queues.
//  2. Each botlet that has a target takes one step towards its first, never diagonally. If it then stands
//     on that target, the target leaves the queue. Only one leaves a tick, so a target on the botlet's own
//     square makes it wait a tick. A botlet with no target stays where it is.
//  3. Each square with botlets on it turns the colour of the team that has more there, or loses its paint
//     if the numbers are equal. The other squares stay as they are.
//  4. Each team scores a point for every square in its colour.
//
// The higher score after the last tick wins, and equal scores draw. You forfeit the match if you crash, run
// out of time, or name a botlet, square or mode that does not exist. By default you have 10 seconds to start,
// init() included, and then a clock of 5 seconds that gains 0.1 seconds a tick.
//
// NAMES
//
// This header takes five global names: State, init, tick, move and cancel_all_operations. All else is in
// the namespace `kit`, so your own Point, distance or rng will not clash with it.
//
// SEARCH
//
// Write #define ARENA_SEARCH above the #include to give a bot what is at the end of this file:
// the forward model, its time left and whole-number parameters.

#ifndef ARENA_TOONSPLAT_H
#define ARENA_TOONSPLAT_H

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <vector>

// ---- What you see -----------------------------------------------------------------------------------------

namespace kit {

// The states of a square.
enum Paint { THEIRS = -1, UNPAINTED = 0, MINE = 1 };

// The ways to walk to a target.
enum Mode {
  HORIZONTAL_FIRST = 0,  // across until x matches, then up or down
  VERTICAL_FIRST = 1,    // up or down until y matches, then across
  RANDOM_PATH = 2        // along a random shortest path, each as likely as any other
};

// A square.
struct Point {
  int x;
  int y;
};

inline bool operator==(Point one, Point other) { return one.x == other.x && one.y == other.y; }
inline bool operator!=(Point one, Point other) { return !(one == other); }

// A square that a botlet will walk to, and how. It can be passed wherever a Point is wanted.
struct Target {
  int x;
  int y;
  Mode mode;
  operator Point() const { return Point{x, y}; }
};

}  // namespace kit

// The position before a tick. It is overwritten on the next, so copy what you want to keep.
struct State {
  int size;     // the board's width and height
  int botlets;  // how many a team has
  int ticks;    // how many the match has
  int tick;     // this one, from 0
  int my_score;
  int their_score;
  std::vector<kit::Paint> board;                 // row by row: square y * size + x
  std::vector<kit::Point> mine;                  // where each of your botlets stands
  std::vector<kit::Point> theirs;                // where each of theirs stands
  std::vector<std::vector<kit::Target>> queues;  // each of your botlets' targets, the next one first

  // The paint on a square. Off the board it is kit::UNPAINTED.
  kit::Paint paint_at(int column, int row) const {
    if (column < 0 || column >= size || row < 0 || row >= size) return kit::UNPAINTED;
    return board[static_cast<std::size_t>(row * size + column)];
  }
};

// ---- What you write ---------------------------------------------------------------------------------------

// Called once, before the first tick. It may give orders. kit::state() has the board's size.
void init();

// Called on every tick.
void tick(const State& state);

// ---- What you call ----------------------------------------------------------------------------------------

// Adds the target (x, y) to the end of a botlet's queue. `mode` is 0, 1 or 2: see kit::Mode. Orders apply in
// the order given. A queue holds as many targets as the match has ticks, and drops any more.
inline void move(int botlet, int x, int y, int mode = 0);

// Empties a botlet's queue. Call it before move() to change a botlet's course at once.
inline void cancel_all_operations(int botlet);

namespace kit {

// What tick() was last given. Before the first tick, it is the starting position.
inline const State& state();

// The steps between two squares.
inline int distance(Point from, Point to) { return std::abs(from.x - to.x) + std::abs(from.y - to.y); }

// The two to four squares next to `point` on a board of this size, in the order right, down, left, up.
inline std::vector<Point> neighbours(Point point, int size) {
  std::vector<Point> around;
  around.reserve(4);
  const int x = point.x, y = point.y;
  for (const Point next : {Point{x + 1, y}, Point{x, y + 1}, Point{x - 1, y}, Point{x, y - 1}}) {
    if (next.x >= 0 && next.x < size && next.y >= 0 && next.y < size) around.push_back(next);
  }
  return around;
}

// A square's index in State::board, and back.
inline int to_square(Point point, int size) { return point.y * size + point.x; }
inline Point to_point(int square, int size) { return Point{square % size, square / size}; }

// These draw on the viewer's board for this tick, and never affect play: kit::draw_square({3, 4}, "red").
// A colour is a CSS name or "#rrggbb". A label shows up to 40 characters. 256 drawings a tick are kept.
inline void draw_square(Point square, const std::string& color = "");
inline void draw_line(Point from, Point to, const std::string& color = "");
inline void draw_label(Point square, const std::string& text, const std::string& color = "");

}  // namespace kit

#include "../../../../packages/bot-sdk/kits/common/cpp/tools.h"

// ==== The kit's own workings. You need not read them. ======================================================

#include "../../../../packages/bot-sdk/kits/common/cpp/link.h"

#include "play.h"

#include "draw.h"

#endif

// ==== For bots that search, with #define ARENA_SEARCH ======================================================

#if defined(ARENA_SEARCH) && !defined(ARENA_TOONSPLAT_SEARCH)
#define ARENA_TOONSPLAT_SEARCH

#include "../../../../packages/bot-sdk/kits/common/cpp/search.h"

#include "position.h"

#endif
