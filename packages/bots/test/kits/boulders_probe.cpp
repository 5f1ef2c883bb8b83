// Does what the parameter `act` asks. boulders_probe.py is its twin.
#include <cassert>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <stdexcept>
#include <string>

const int early = std::getenv("PROBE_EARLY") ? (std::cout << "above the include" << std::endl, 1) : 0;

#define ARENA_SEARCH
#include "boulders.h"

using namespace std;

enum Act { QUIET, SHOW, PRINT, DIE, THROW, READ, DRAW_NUMBERS, OPEN_LINE, HELPERS, BAD_PARAM, TIME, WHOLE, REOPEN };

const int act = static_cast<int>(kit::param("act", QUIET, 0, 99));
const double weight = kit::param("weight", 0.1, -2.5, 1e21);
const int first_rand = rand();
const int loading = act == PRINT ? puts("loading") : 0;

void show_time() {
  const double first = kit::time_left_ms();
  const double second = kit::time_left_ms();
  printf("%f %f\n", first, second);
}

void init() {
  if (act == TIME) show_time();
  if (act == WHOLE) printf("%d\n", kit::whole_param("depth", 3, -1, 9));
  if (act == PRINT) printf("init\n");
  if (act == BAD_PARAM) kit::param("depth", 12, 1, 9);
  if (act == REOPEN && !freopen("debug.txt", "w", stderr)) abort();
  if (act == SHOW) {
    cout << kit::state().games << " " << kit::state().my_sticks << " " << kit::turn_ms() << " " << weight << "\n";
    kit::on_end([](const kit::Result& end) {
      cout << (end.outcome == kit::LOSS ? "loss " : "other ") << end.my_score << " " << end.their_score << "\n";
    });
  }
  if (act == DRAW_NUMBERS) {
    kit::Random& rng = kit::rng();
    printf("%.0f", rng.next() * 4294967296.0);
    printf(" %d", rng.next_int(1000));
    printf(" %d", rng.chance(0.5));
    printf(" %d", rng.pick({10, 20, 30}));
    for (const int item : rng.shuffled(vector<int>{1, 2, 3, 4, 5})) printf(" %d", item);
    printf("\n%d\n", first_rand);
  }
  if (act == HELPERS) {
    const int moves[] = {kit::DYNAMITE, 1, 2, 3, 4, 5, 1073741823, 1073741824, kit::MAX_POSITION};
    for (const int one : moves) {
      for (const int other : moves) printf("%d", kit::beats(one, other));
      printf(" %d\n", kit::counter_to(one));
    }
  }
}

int play(const State& state) {
  if (act == SHOW) {
    printf("%d %d %d %d %d %d %d %d", state.game, state.stake, state.my_points, state.their_points,
           state.my_sticks, state.their_sticks, state.my_last, state.their_last);
    for (int game = 0; game < state.game; game++) {
      printf(" %d:%d", state.my_history.at(game), state.their_history.at(game));
    }
    puts("");
  }
  if (act == PRINT && state.game != 1) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    printf("one\n");
    cout << "two" << '\n';
    cerr << "three\n";
    fputs("four\n", stderr);
    clog << "fünf\n";
  }
  if (act == DIE && state.game == 1) {
    cout << "last ";
    printf("words");
    raise(SIGSEGV);
  }
  if (act == THROW && state.game == 1) throw runtime_error("no plan");
  if (act == READ) {
    string word;
    cout << (cin >> word || getchar() != EOF ? "input" : "empty") << endl;
  }
  if (act == TIME && state.game != 1) show_time();
  while (act == TIME && state.game == 2 && kit::time_left_ms() > 0) {}
  if (act == OPEN_LINE) printf("game %d", state.game);
  if (act == REOPEN) cerr << "game " << state.game << "\n";
  return 7 - state.game;
}
