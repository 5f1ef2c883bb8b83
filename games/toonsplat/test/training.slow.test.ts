import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { playMatch, toSquare } from "@arena/bot-sdk";
import { toonsplatBots as bots } from "@arena/bots";
import { Match } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";
import { afterAll, describe, expect } from "vitest";
import { keptBuild } from "../../../test/support/kept-builds";
import { findProgram, testWith } from "../../../test/support/programs";
import { FastLayers } from "../bots/champion/fast-layers";
import { Outlook } from "../bots/champion/outlook";
import { TRAINED } from "../bots/champion/trained-value";
import { Scene } from "../bots/network/scene";
import { parseValue } from "../bots/network/weights";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "toonsplat-training-"));
afterAll(() => rmSync(folder, { recursive: true }));

function compile(source, ...flags) {
  const words = ["-std=c++17", "-mavx2", "-fno-strict-aliasing", ...flags, path(source), "-o", "program"];
  const build = (cwd) => execFileSync(findProgram("compiler"), words, { cwd });
  return join(
    keptBuild("compiler", [import.meta.filename, path(source), path("../training")], build),
    "program",
  );
}

/** Plays a real match, and calls `read` with the first seat's view after each tick. It also gives the probe's input. */
function follow(first, second, read) {
  const replay = playMatch(bots[first], bots[second], { seed: 3 });
  const ticks = Array.from({ length: 100 }, (_, tick) => {
    const view = Match.fromReplay(toonsplatRules, replay, tick + 1).view(0);
    return { squares: [...view.mine, ...view.theirs].map((point) => toSquare(point, 10)), seen: read(view) };
  });
  return { input: ticks.flatMap(({ squares }) => squares).join(" "), seen: ticks.map(({ seen }) => seen) };
}

const linesOf = (program, args, input) =>
  execFileSync(program, args, { input, encoding: "utf8" }).trim().split("\n");

describe.runIf(process.arch === "x64")("the trainer, which needs AVX2,", () => {
  testWith("compiler")("paints and scores as the core does, tick by tick", () => {
    const probe = compile("training-probe.cpp");
    // Followers pile up on their enemies, in equal and unequal numbers.
    for (const [first, second] of [
      ["random", "random"],
      ["follower", "random"],
      ["painter", "follower"],
    ]) {
      const { input, seen } = follow(first, second, (view) =>
        [view.myScore - view.theirScore, ...view.board].join(" "),
      );
      expect(linesOf(probe, [], input)).toEqual(seen);
    }
  });

  testWith("compiler")("forecasts what the champion does", () => {
    const probe = compile("training-probe.cpp");
    const { board, critic } = parseValue(TRAINED);
    const outlook = new Outlook(new FastLayers(board, [critic]), 10);
    const scene = new Scene(new Match(toonsplatRules).view(0));
    const { input, seen } = follow("painter", "follower", (view) => {
      scene.observe(view);
      return outlook.finalMargin(scene);
    });
    const forecasts = linesOf(probe, [path("../bots/champion/trained-value.ts")], input);
    // The two round differently, which moves a forecast by less than a point.
    const errors = seen.map((margin, tick) => Math.abs(margin - Number(forecasts[tick])));
    expect(Math.max(...errors)).toBeLessThan(1);
  });

  testWith("compiler")(
    "trains the same weights from the same seed, writes only whole results, and names a wrong option",
    () => {
      const trainer = compile("../training/train.cpp", "-O1");
      const train = (line) => spawnSync(trainer, line.split(" "), { cwd: folder, encoding: "utf8" });
      const learn = (line, out) => {
        expect(train(`${line} --matches 1 --batch 1 --rate 0.5 --out ${out}`)).toMatchObject({
          status: 0,
          stderr: "",
        });
        return readFileSync(join(folder, out), "utf8");
      };
      learn("--learn policy --opponents rival", "policy.ts");
      const [first, again, other] = [1, 1, 2].map((seed) =>
        learn(`--learn value --from policy.ts --seed ${seed}`, "value.ts"),
      );
      expect([again === first, other === first]).toEqual([true, false]);
      expect(parseValue(first.split("`")[1]).critic.biases.every((bias) => Math.abs(bias - 0.3) < 0.02)).toBe(
        true,
      );

      // Its progress goes to another file, so a run that cannot write that leaves the result alone.
      const before = readFileSync(join(folder, "policy.ts"), "utf8");
      mkdirSync(join(folder, "policy.ts.unfinished"));
      expect(train("--learn policy --matches 1 --batch 1 --out policy.ts").stderr).toContain("cannot write");
      expect(readFileSync(join(folder, "policy.ts"), "utf8")).toBe(before);
      expect(train("--learn policy").stderr).toContain("--out must be a file");

      for (const [line, message] of [
        ["--matchs 5", "there is no option --matchs"],
        ["--matches", "--matches needs a value"],
        ["--matches 1e3", '--matches must be a whole number from 1 to 100000000, got "1e3"'],
        ["--rate 0.1:fast", '--rate must be a number from 0 to 1, got "0.1:fast"'],
        ["--opponents self,hedger", 'got "hedger"'],
        ["--from value.ts", "value.ts does not hold the weights of a policy"],
        ["--from nowhere.bin", "cannot read nowhere.bin"],
        ["--learn value", "--from must be the file of a policy"],
      ]) {
        expect(train(`--learn policy --out x.ts ${line}`)).toMatchObject({
          status: 2,
          stderr: expect.stringContaining(message),
        });
      }
    },
  );
});
