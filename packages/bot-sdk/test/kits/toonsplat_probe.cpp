// Shows its view, draws and gives orders, among the habits of contest code. toonsplat_probe.py is its twin.
#if defined(__has_include)
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#endif
#include <iostream>
#include <utility>

using namespace std;

#include "toonsplat.h"

struct Point {};
struct Random {};
struct Target {};
enum Mode { MINE, THEIRS, WIN };
char arena[16];
int rng, param, state, board, game, toonsplat, answer, neighbours, position, connected, wire, draw;

void init() {
  const State& start = kit::state();
  cout << start.size << " " << start.botlets << " " << start.ticks << " " << start.theirs[1].x << "\n";
  move(1, 2, 0, kit::RANDOM_PATH);
}

void tick(const State& now) {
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
