import { toonsplat } from "@arena/bots";
import { runMatch } from "@arena/runner";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { accessibilityFaults, textOf } from "./browser";
import { CONTESTS, JOIN_CODE } from "./places";
import { FAULT_LINE, NOTICE, PROBLEM, useWriteView } from "./write";

const open = useWriteView();

/** A ToonSplat bot with `body` from line 5. */
const cppBot = (...body) =>
  [
    "#define ARENA_SEARCH",
    '#include "toonsplat.h"',
    "void init() {}",
    "void tick(const State& state) {",
    ...body,
    "}",
  ].join("\n");

testWith("chromium", "clang")(
  "the server builds an entrant's C++, and the browser plays the contest's own match",
  async () => {
    const page = await open("under the server", "ToonSplat", "cpp");
    await page.run();
    await textOf(page, PROBLEM).toMatch(/^The contest's server builds C\+\+ for those who are signed in/);
    const account = { name: "ada", joinCode: JOIN_CODE, password: "a long enough password" };
    await page.request.post(new URL("/api/accounts", page.url()).href, { data: account });
    await page.reload();
    await page.button("C++").click();

    await page.run(cppBot("const int steps = 1;", "move(0, step, 0);"));
    await textOf(page, PROBLEM).toMatch(
      /^Your bot does not compile:bot\.cpp:6:\d+: error: use of undeclared identifier 'step'/,
    );
    await textOf(page, FAULT_LINE).toContain("move(0, step, 0)");
    expect(await accessibilityFaults(page)).toEqual([]);

    // Its moves depend on its clock, so they repeat only if both count the same fuel.
    const searcher = cppBot(
      "int tries = 0;",
      "for (const double until = kit::time_left_ms() - 2; kit::time_left_ms() > until;) tries++;",
      "move(state.tick % state.botlets, tries % state.size, rand() % state.size);",
      'printf("%d tries\\n", tries);',
    );
    await page.run(searcher);
    const { seed, players } = await page.replay();
    const { settings, time } = CONTESTS.toonsplat;
    const cwd = folderWith({ "bot.cpp": searcher });
    const bots = ["bot.cpp", players[1].name];
    const outside = await runMatch({ game: toonsplat, settings, time, seed, cwd, bots, isolation: "wasm" });
    const course = ({ fault, actions, score }) => ({ fault, actions, score });
    expect(course(players[0])).toEqual({ ...course(outside.players[0]), fault: null });
    expect(players[0].log).toHaveLength(settings.ticks);

    await page.run(cppBot("if (state.tick == 2) kit::rng().pick(std::vector<int>());"));
    await textOf(page, NOTICE).toMatch(/^Your bot stopped on tick 2: it threw std::out_of_range/);
  },
);
