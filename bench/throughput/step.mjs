// Copies a position and steps it 20 ticks, over and over. Prints ns of processor time a step, a checksum, and bytes allocated a step.
import { GCProfiler, getHeapStatistics } from "node:v8";
import { Position } from "@arena/toonsplat-core";

const [size, botlets, rollouts] = process.argv.slice(2).map(Number);
const DEPTH = 20;
const PLANS = 1024;

let state = 1;
function nextSquare() {
  state = (Math.imul(state, 1664525) + 1013904223) | 0;
  return (state >>> 16) % (size * size);
}
const targets = Array.from({ length: PLANS }, () => Int16Array.from({ length: botlets }, nextSquare));
const start = new Position({ size, botlets, ticks: DEPTH });
const position = start.clone();

function search() {
  let checksum = 0;
  for (let rollout = 0, next = 0; rollout < rollouts; rollout++) {
    position.copyFrom(start);
    for (let tick = 0; tick < DEPTH; tick++, next += 2)
      position.step(targets[next % PLANS], targets[(next + 1) % PLANS]);
    checksum = (checksum + position.myScore + 3 * position.theirScore) % 1000003;
  }
  return checksum;
}

search();
const profiler = new GCProfiler();
profiler.start();
const heapBefore = getHeapStatistics().used_heap_size;
const began = process.cpuUsage();
const checksum = search();
const { user, system } = process.cpuUsage(began);
const elapsedMs = (user + system) / 1000;
const grown = getHeapStatistics().used_heap_size - heapBefore;
const used = (moment) => moment.heapStatistics.usedHeapSize;
const collected = profiler
  .stop()
  .statistics.reduce((total, gc) => total + used(gc.beforeGC) - used(gc.afterGC), 0);
console.log((elapsedMs * 1e6) / rollouts / DEPTH, checksum, (grown + collected) / rollouts / DEPTH);
