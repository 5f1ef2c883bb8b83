// Shows its view, draws and gives orders, among the habits of contest code. toonsplat_probe.py is its twin.
#if defined(__has_include)
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#endif
#include <cstdlib>
#include <iostream>
#include <utility>

using namespace std;

#include "toonsplat.h"
// As when a helper's header has included it already.
#define ARENA_SEARCH
#include "toonsplat.h"

struct Point {};
struct Random {};
struct Target {};
enum Mode { MINE, THEIRS, WIN };
char arena[16];
int rng, param, state, board, game, toonsplat, answer, neighbours, position, connected, wire, draw;

enum Act { SHOW, ROLL_OUT, BAD_TARGETS };
const int act = kit::whole_param("act", SHOW, 0, 2);
size_t allocated = 0;

void* operator new(size_t bytes) {
  allocated += bytes;
  return malloc(bytes);
}
void operator delete(void* memory) noexcept { free(memory); }
void operator delete(void* memory, size_t) noexcept { free(memory); }

// See rollouts.ts.
void roll_out(const State& shown) {
  static kit::Position now(shown), future = now;
  vector<int> mine(shown.mine.size()), theirs = mine;
  const size_t before = allocated;
  future = now.load(shown);
  for (size_t at = 0; at < shown.queues[0].size(); at += 2) {
    for (size_t botlet = 0; botlet < mine.size(); botlet++) {
      mine[botlet] = kit::to_square(shown.queues[botlet][at], shown.size);
      theirs[botlet] = kit::to_square(shown.queues[botlet][at + 1], shown.size);
    }
    future.step(mine, theirs);
    printf("%d %d\n", future.my_score, future.their_score);
  }
  const size_t bytes = allocated - before;
  cout << future.tick << " " << future.my_painted << " " << future.their_painted << " ";
  string letters;
  for (const kit::Paint paint : future.board) letters += "T.M"[paint + 1];
  cout << letters;
  for (const auto& team : {future.mine, future.theirs}) {
    for (const int square : team) cout << " " << square;
  }
  cout << " allocated " << bytes << "\n";
}

void step_badly(const State& shown) {
  for (const vector<int>& targets : {vector<int>{0}, {0, 9}, {-1, 0}}) {
    try {
      const int still[] = {0, 0};
      kit::Position(shown).step(still, {8, 8}).step({0, 0}, targets);
    } catch (const invalid_argument& error) {
      cout << error.what() << "\n";
    }
  }
}

void init() {
  if (act != SHOW) return;
  const State& start = kit::state();
  cout << start.size << " " << start.botlets << " " << start.ticks << " " << start.theirs[1].x << "\n";
  move(1, 2, 0, kit::RANDOM_PATH);
}

void tick(const State& now) {
  if (act == ROLL_OUT) return roll_out(now);
  if (act == BAD_TARGETS) return step_badly(now);
  if (now.tick == 0) return;
  vector<kit::Point> around = kit::neighbours(now.mine[0], now.size);
  const vector<kit::Point> moved = std::move(around);
  cout << now.my_score << " " << now.their_score << " |";
  for (const kit::Paint paint : now.board) cout << " " << paint;
  cout << " |";
  for (const auto& points : {now.mine, now.theirs, moved}) {
    for (const kit::Point point : points) cout << " " << point.x << point.y;
    cout << " |";
  }
  for (const kit::Target target : now.queues[0]) cout << " " << target.x << target.y << target.mode;
  cout << " | " << now.queues[1].size() << " " << now.paint_at(2, 2) << " " << now.paint_at(3, 0);
  cout << " " << distance(now.mine[0], now.theirs[0]) << " " << kit::distance(now.queues[0][0], now.mine[1]);
  cout << " " << kit::to_square({1, 2}, 3) << " " << kit::to_point(7, 3).y << " ";
  cout << distance(moved.begin(), moved.end()) << flush;
  kit::draw_square({1, 2});
  kit::draw_line(now.mine[0], now.queues[0][1], "#ff0000");
  kit::draw_label({0, 1}, "\"é\"\\\n</script>", "red");
  cancel_all_operations(0);
  move(0, 1, 2, 1);
  move(8, -1, 0, 3);
}
