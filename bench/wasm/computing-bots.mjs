// Boulders bots that do the same work in each language, as a bot that plans a route would: each turn, they find the
// distance to every square of a walled board, from `searches` squares.
const SIZE = 32;

export const COMPUTING_BOTS = {
  ts: (searches) => `import { BouldersBot } from "@arena/bot-sdk";
const SIZE = ${SIZE};
function farthest(start: number): number {
  const distance: number[] = new Array(SIZE * SIZE).fill(-1);
  const queue = [start];
  distance[start] = 0;
  for (const at of queue) {
    const x = at % SIZE, y = Math.floor(at / SIZE);
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const next = at + dx + dy * SIZE;
      if (x + dx < 0 || x + dx >= SIZE || y + dy < 0 || y + dy >= SIZE || next % 7 === 3 || distance[next] >= 0) continue;
      distance[next] = distance[at] + 1;
      queue.push(next);
    }
  }
  return distance[queue[queue.length - 1]];
}
export default class extends BouldersBot {
  play(): number {
    let sum = 0;
    for (let start = 0; start < ${searches}; start++) sum += farthest(start % (SIZE * SIZE));
    return [1, 2, 4][sum % 3];
  }
}
`,
  py: (searches) => `from boulders import Bot, run
SIZE = ${SIZE}
def farthest(start):
    distance = [-1] * (SIZE * SIZE)
    queue = [start]
    distance[start] = 0
    for at in queue:
        y, x = divmod(at, SIZE)
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            square = at + dx + dy * SIZE
            if 0 <= x + dx < SIZE and 0 <= y + dy < SIZE and square % 7 != 3 and distance[square] < 0:
                distance[square] = distance[at] + 1
                queue.append(square)
    return distance[queue[-1]]
class Planner(Bot):
    def play(self, view):
        return [1, 2, 4][sum(farthest(start % (SIZE * SIZE)) for start in range(${searches})) % 3]
run(Planner)
`,
  cpp: (searches) => `#include "boulders.h"
const int SIZE = ${SIZE}, STEPS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
int farthest(int start) {
  std::vector<int> distance(SIZE * SIZE, -1), queue{start};
  distance[start] = 0;
  for (size_t index = 0; index < queue.size(); index++) {
    const int at = queue[index], x = at % SIZE, y = at / SIZE;
    for (const auto& step : STEPS) {
      const int dx = step[0], dy = step[1], next = at + dx + dy * SIZE;
      if (x + dx < 0 || x + dx >= SIZE || y + dy < 0 || y + dy >= SIZE || next % 7 == 3 || distance[next] >= 0) continue;
      distance[next] = distance[at] + 1;
      queue.push_back(next);
    }
  }
  return distance[queue.back()];
}
void init() {}
int play(const State&) {
  int sum = 0;
  for (int start = 0; start < ${searches}; start++) sum += farthest(start % (SIZE * SIZE));
  return 1 << sum % 3;
}
`,
};
