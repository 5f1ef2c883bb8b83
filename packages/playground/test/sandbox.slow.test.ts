// The sandbox under a contest's server, where a bot would have the most to gain.
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { textOf } from "./browser";
import { expectSameUnderCommand, expectStopped, expectTimeLeft } from "./expectations";
import { CONTESTS } from "./places";
import { attempts, expectNothingReached, listen, REQUESTS } from "./reach";
import { HEADLINE, PROBLEM, typescriptBot, useSharedWriteView } from "./write";

const test = testWith("chromium");
/** No test waits for this clock to run out, and none has to hurry before it does. */
const BANK_MS = 80_000;
const open = useSharedWriteView("under the server", "TypeScript", { time: `${BANK_MS / 1000}+0.004` });

async function expectNextRunToPlay(page) {
  await page.getByLabel("Play against").selectOption("constant");
  await page.run(typescriptBot("return 2;"));
  await textOf(page, HEADLINE).toBe("bot beats constant");
  await textOf(page, PROBLEM).toBe("");
}

test("a bot plays with the contest's settings and clock, as under arena match", async () => {
  const page = await open("Boulders");
  await page.run();
  expect(await expectSameUnderCommand(page)).toMatchObject({
    settings: CONTESTS.boulders.settings,
    time: { bankMs: BANK_MS, incrementMs: 4 },
  });
  const reporter = typescriptBot(
    "if (view.game === 0) return 1;",
    'throw new Error("left " + timeLeftMs(this));',
  );
  await expectTimeLeft(page, reporter, BANK_MS + 8);
});

test("a bot reaches no network, cookie or storage", async () => {
  await expectNothingReached(await open("Boulders"));
});

test("outside the sandbox, the same attempts get through", async () => {
  const { url, heard } = await listen();
  const page = await (await open("Boulders")).context().browser().newPage();
  await page.goto(url);
  const script = `${attempts(url, url)} setInterval(() => globalThis.reached && postMessage(reached), 10);`;
  const reached = await page.evaluate((code) => {
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    return new Promise((done) => worker.addEventListener("message", ({ data }) => done(data)));
  }, script);
  await page.close();
  expect(JSON.parse(reached)).toEqual(expect.arrayContaining(["database", "cache", "files", "ownSite"]));
  expect([...heard.paths]).toEqual(expect.arrayContaining(Object.keys(REQUESTS)));
});

test("an endless loop, a flood or a crash ends only that run", async () => {
  const page = await open("Boulders");
  const skipAhead = `const later = performance.now() + ${2 * BANK_MS}; performance.now = () => later;`;
  await expectStopped(page, typescriptBot(skipAhead, "while (later) {}"), /ran out of time.*endless loop/, 6);
  const flood = typescriptBot('for (;;) console.log("x".repeat(100_000));');
  await expectStopped(page, flood, /flooded its log.*endless loop.*print less/, 5);
  await expectStopped(
    page,
    typescriptBot("return this.play(view);"),
    /it threw RangeError: Maximum call stack/,
  );
  await expectNextRunToPlay(page);
});

/** Runs a bot, and waits until it is about to run this line. Only the methods that print lead to its log. */
async function runInto(page, line) {
  await page.write(typescriptBot('console.count("started");', line));
  const started = page.waitForEvent("console", (message) => message.text() === "started: 1");
  await page.button("Run").click();
  await started;
}

test("Stop ends a run at once", async () => {
  const page = await open("Boulders");
  await runInto(page, "while (true) {}");
  await page.button("Stop").click();
  await page.finished();
  await textOf(page, PROBLEM).toBe("");
  await expectNextRunToPlay(page);
});

test("a bot that hangs inside a built-in function has its worker ended", async () => {
  const page = await open("Boulders");
  await page.clock.install();
  await runInto(page, 'return Number(/^(a+)+$/.test("a".repeat(99) + "b"));');
  const problemLater = async () => {
    await page.clock.fastForward(BANK_MS / 4);
    return page.locator(PROBLEM).allTextContents();
  };
  await expect.poll(problemLater).toEqual([expect.stringMatching(/stopped answering, so the run was ended/)]);
  await expectNextRunToPlay(page);
});
