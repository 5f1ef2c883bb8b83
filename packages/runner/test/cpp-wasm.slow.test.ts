import { readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { createStarter, runMatch } from "@arena/runner";
import { loadGame } from "@arena/runner/internal";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { sharedSession } from "./shared-session";
import { bareCpp, logOf, play, withEnv } from "./support";

const { seat } = sharedSession({ isolation: "wasm", memoryMb: 128 });
const withClang = testWith("clang");

/** A Boulders bot whose `play` has this body, on line 5. */
const kitBot = (body, top = "") => ({
  "bot.cpp": `#include <bits/stdc++.h>
#include "boulders.h"
void init() {} ${top}
int play(const State& state) {
  ${body}
}
`,
});

test("without the compiler, the machine is at fault, and the command that adds it is named", async () => {
  const playing = withEnv({ ARENA_TOOLS: folderWith() }, () =>
    play(kitBot("return 1;"), { isolation: "wasm" }),
  );
  await expect(playing).rejects.toMatchObject({
    code: "missing-program",
    message: expect.stringContaining('"arena add cpp"'),
  });
});

testWith("clang", "compiler")("exceptions, printing and rand() are as on Linux", async (context) => {
  if (process.platform !== "linux") context.skip("it compares with glibc");
  const files = { "bot.cpp": readFileSync(join(import.meta.dirname, "cpp/as-on-linux.cpp")) };
  const [native, wasm] = await Promise.all(
    ["process", "wasm"].map(async (isolation) => (await play(files, { isolation })).players[0]),
  );
  expect([native.fault, logOf(native)]).toEqual([null, expect.stringMatching(/caught later.*game 3\nraw/s)]);
  expect([wasm.fault, wasm.log, wasm.actions]).toEqual([null, native.log, native.actions]);
});

const BRISCOLA = join(import.meta.dirname, "../../../examples/briscola.ts");

testWith("clang", "compiler").each([
  ["boulders", boulders],
  ["toonsplat", toonsplat],
  ["a generated kit", BRISCOLA],
])("the starter of %s plays as it does natively", async (_, game) => {
  const cwd = folderWith();
  createStarter({ game: (await loadGame(game, cwd)).package, file: "mine.cpp", cwd });
  const options = { game, cwd, bots: ["mine.cpp", "random"], seed: "a seed that is long enough" };
  const [native, wasm] = await Promise.all(
    ["process", "wasm"].map(async (isolation) => {
      const { fault, score, actions } = (await runMatch({ ...options, isolation })).players[0];
      return { fault, score, actions };
    }),
  );
  expect(wasm).toEqual({ ...native, fault: null });
});

withClang("a folder with no kit is built from all its files, and reads its data", async () => {
  const { fault, log } = await seat({
    // With the whole library included, y1 and time would be taken.
    "mine/src/main.cpp": bareCpp(
      "y1 = time = game; if (!game) greet();",
      '#include "../lib/greet.h"\nint y1, time;',
    ),
    "mine/lib/greet.h": "void greet();",
    "mine/lib/words.cpp": `#include <cstdio>
void greet() { char word[9]; fscanf(fopen("word.txt", "r"), "%8s", word); fprintf(stderr, "%s\\n", word); }`,
    "mine/src/word.txt": "hello",
  });
  expect([fault, log.map(({ text }) => text)]).toEqual([null, ["hello"]]);
});

withClang("the compiler sees no file of this machine, and its errors have their lines", async () => {
  const secret = join(folderWith({ "secret.txt": "1" }), "secret.txt").replaceAll("\\", "/");
  await expect(seat(kitBot(`return 0\n#embed ${JSON.stringify(secret)}\n;`))).rejects.toThrow(
    /^it does not compile:.*\nbot\.cpp:6:\d+: fatal error: .*secret\.txt. file not found/s,
  );
});

withClang("a bot that starts a thread is refused with the reason", async () => {
  await expect(seat(kitBot("std::thread([] {}).join(); return 1;"))).rejects.toThrow(/^it starts threads/);
});

withClang("each kind of crash has its cause", async () => {
  const crashes = [
    ['throw std::runtime_error("no move");', /^it threw std::runtime_error: no move, and nothing caught it/],
    ["assert(state.game < 0);", /^it failed the assertion state\.game < 0 \(at bot\.cpp:5\)/],
    ["return dive(state.game);", /^it crashed with a stack overflow/],
    ["return wide(state.game);", /^it crashed with a stack overflow, from .* large local array \(in wide/],
    ["return 5 / state.game;", /^it divided by zero \(in play\)/],
    ["for (;;) kept.emplace_back(1 << 22, 1);", /128 MB/],
    ["for (;;) state.game == turns++ || turns++;", /time/],
  ];
  const top = `std::vector<std::vector<char>> kept; volatile int turns; const int kind = kit::param("kind", 0, 0, 9);
    ${["dive", "wide"].map((name, index) => `[[gnu::noinline]] int ${name}(int n) { volatile char room[${1 + index * 500_000}]; room[turns] = n; return turns < 0 ? 0 : ${name}(n + 1) * room[turns] + 1; }`).join(" ")}`;
  const cases = crashes.map(([body], index) => `if (kind == ${index}) { ${body} }`).join(" ");
  const cwd = folderWith(kitBot(`${cases} return 1;`, top.replaceAll("\n", "")));
  for (const [kind, [, cause]] of crashes.entries()) {
    const options = {
      cwd,
      isolation: "wasm",
      memoryMb: 128,
      time: "1+0",
      bots: [`bot.cpp@kind=${kind}`, "constant"],
    };
    expect.soft((await play({}, options)).players[0].fault?.message).toMatch(cause);
  }
});
