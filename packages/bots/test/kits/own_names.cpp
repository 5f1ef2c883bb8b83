// Has its own use for each name of the kit's search. It builds only if the kit keeps them to itself.
#include "toonsplat.h"

using namespace std;
using namespace kit;

struct Position {
  int x;
};

struct Simulation : State {
  Position position;
};

const int ARENA_SEARCH = 1;
int time_left_ms = 2;
int whole_param() { return 0; }

void init() {}

void tick(const State&) {
  Simulation simulation;
  simulation.position = Position{ARENA_SEARCH};
  move(0, simulation.position.x, time_left_ms, whole_param());
}
