// boulders.h: the rules of Boulders, and all that a bot can call.
//
// Write init() and play() in bot.cpp, then build it, play it and watch it:
//
//     g++ bot.cpp grader.cpp -O2 -o bot
//     python3 judge.py ./bot ./bot2 ./replay.json     (or a house bot for ./bot2: random, champion)
//     open viewer.html in a browser, and drop replay.json on it
//
// THE GAME
//
// Two brothers roll boulders down a mountain at a bank. In each game both choose a move in secret: a launch
// position from 1 to 2,147,483,647, or 0 for dynamite.
//
//  - The higher position wins if it is at most twice the lower: it squishes the other brother. Otherwise the
//    lower wins: it crushes the bank first. So 2 beats 1, 4 beats 2, and 1 beats 4.
//  - Dynamite beats any position, and uses up a stick. You have one stick for every full 100 games.
//  - Equal positions draw, and so do two sticks of dynamite.
//  - Dynamite with no stick left is a dud, which loses to anything. Two duds both lose, and nothing carries.
//
// A game's winner takes its stake: 1 point, plus 1 for each draw directly before it. A match is 5,000 games
// unless it is set otherwise, and all are played. To win it you need more points than half the games. If
// neither player has that many, it is drawn.
//
// You forfeit the match if you crash, run out of time, or return a negative number. By default you have 10
// seconds to start, init() included, and then a clock of 10 seconds that gains 2 milliseconds a game.
//
// NAMES
//
// This header takes three global names: State, init and play. All else is in the namespace `kit`, so your
// own beats or rng will not clash with it.
//
// SEARCH
//
// Write #define ARENA_SEARCH above the #include to give a bot what is at the end of this file:
// its time left and whole-number parameters.

#ifndef ARENA_BOULDERS_H
#define ARENA_BOULDERS_H

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <vector>

// ---- What you see -----------------------------------------------------------------------------------------

// What you know before a game. It is overwritten for the next, so copy what you want to keep.
struct State {
  int games;  // how many the match has
  int game;   // this one, from 0
  int stake;  // what its winner gets
  int my_points;
  int their_points;
  int my_sticks;
  int their_sticks;
  int my_last;                     // your previous move, or -1 in the first game
  int their_last;                  // theirs, or -1 in the first game
  std::vector<int> my_history;     // all your moves so far, oldest first
  std::vector<int> their_history;  // all of theirs
};

// ---- What you write ---------------------------------------------------------------------------------------

// Called once, before the first game. kit::state() has the match's length.
void init();

// Called for every game. Returns your move: kit::DYNAMITE or a launch position.
int play(const State& state);

// ---- What you call ----------------------------------------------------------------------------------------

namespace kit {

constexpr int DYNAMITE = 0;
constexpr int MAX_POSITION = 2147483647;

// What play() was last given. Before the first game, it is how the match starts.
inline const State& state();

// Whether one move wins against another, supposing that neither is a dud.
inline bool beats(int one, int other) {
  if (one == other || other == DYNAMITE) return false;
  if (one == DYNAMITE) return true;
  // Written with differences, since twice a position may not fit in an int.
  return one > other ? one - other <= other : other - one > one;
}

// The lowest position that beats `position`: 2 for 1, 3 for 2, and otherwise 1, also for dynamite and -1.
inline int counter_to(int position) { return position == 1 || position == 2 ? position + 1 : 1; }

}  // namespace kit

#include "../../../../packages/bot-sdk/kits/common/cpp/tools.h"

// ==== The kit's own workings. You need not read them. ======================================================

#include "../../../../packages/bot-sdk/kits/common/cpp/link.h"

#include "play.h"

#endif

// ==== For bots that search, with #define ARENA_SEARCH ======================================================

#if defined(ARENA_SEARCH) && !defined(ARENA_BOULDERS_SEARCH)
#define ARENA_BOULDERS_SEARCH

#include "../../../../packages/bot-sdk/kits/common/cpp/search.h"

#endif
