// How far past its limit a sandboxed bot gets before it is stopped: node bench/memory.mjs
// The bot fills memory as fast as it can, and logs each megabyte that one of its processes has filled.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { runMatch } from "@arena/runner";
import { scratch } from "./throughput/measure.mjs";

const LIMIT_MB = 512;
const CHUNK_MB = 1;
/** Where the bot stops by itself, so that a broken limit cannot exhaust the machine. */
const CEILING_MB = 4096;
const MATCHES = 10;

const hoarder = (processes) => `#include <unistd.h>
#include "boulders.h"
void init() {}
int play(const State&) {
  for (int made = 1; made < ${processes} && fork() != 0; made++) {}
  for (int filled = 0; filled < ${Math.floor(CEILING_MB / processes)}; filled += ${CHUNK_MB}) {
    volatile char* chunk = new char[${CHUNK_MB} << 20];
    for (int at = 0; at < ${CHUNK_MB} << 20; at += 4096) chunk[at] = 1;
    if (write(2, "+\\n", 2) < 0) break;
  }
  return pause();
}
`;

async function overshootMb(bot) {
  const options = { game: boulders, cwd: scratch, isolation: "sandbox", memoryMb: LIMIT_MB, time: "60" };
  const [{ fault, log }] = (await runMatch({ ...options, bots: [bot, "constant"] })).players;
  if (!fault.message.includes("of memory"))
    throw new Error(`it was not stopped for memory: ${fault.message}`);
  return log.flatMap(({ text }) => text.match(/\+/g) ?? []).length * CHUNK_MB - LIMIT_MB;
}

console.log(`MB past a limit of ${LIMIT_MB} MB, in ${MATCHES} matches each`);
for (const processes of [1, 8, 60]) {
  writeFileSync(join(scratch, "hoarder.cpp"), hoarder(processes));
  const overshoots = [];
  while (overshoots.length < MATCHES) overshoots.push(await overshootMb("hoarder.cpp"));
  overshoots.sort((a, b) => a - b);
  console.log(`processes ${processes}: median ${overshoots[MATCHES / 2]}, most ${overshoots.at(-1)}`);
}
