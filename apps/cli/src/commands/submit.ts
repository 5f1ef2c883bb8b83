import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@arena/game";
import type { Answer } from "@arena/server/internal/client";
import { quote } from "@arena/support/text";
import { ContestClient, contestShape, parseAddress, receiptShape, versionShape } from "../contest/client";
import { type Me, type SignInFlags, signIn, signOut, whoIsAsking } from "../contest/sign-in";
import { packUpload } from "../contest/upload";
import { defineCommand } from "../help";
import { interrupted } from "../interrupt";
import { notice, plain, plainLines, print, printJson, style } from "../terminal/print";

type Receipt = Answer<"POST /api/versions">;

type Flags = SignInFlags & { json?: boolean; signOut?: boolean };

const POLL_MS = 250;
const WAIT_MINUTES = 10;
const COMFORT = "Your upload is kept, and will be checked. The same command asks again.";

/** A check that has a problem waits for the organiser, which may take hours. */
async function waitForVerdict(client: ContestClient, receipt: Receipt): Promise<Receipt> {
  let version: Answer<"GET /api/versions/:id"> = receipt;
  for (let waitedMs = 0; version.status === "checking" && !version.problem; waitedMs += POLL_MS) {
    if (waitedMs >= WAIT_MINUTES * 60_000)
      throw new InputError(`there is no verdict after ${WAIT_MINUTES} minutes.\n${COMFORT}`);
    await setTimeout(POLL_MS, undefined, { signal: interrupted });
    version = await client.ask("GET /api/versions/:id", { id: receipt.id }, versionShape).catch((error) => {
      throw error.code === "unreachable" ? new InputError(`${error.message}\n${COMFORT}`) : error;
    });
  }
  return { ...version, isRepeat: receipt.isRepeat };
}

/** The verdict on one version, and then the entrant's status, if the server has given it. */
function formatVerdict(version: Receipt, entrant: Me["status"], address: string): string {
  const { status, problem, warnings, mainFile, isActive } = version;
  const verdict = {
    accepted: `${style.green("accepted")}.`,
    rejected: `${style.red("rejected")}, and replaces nothing:`,
    checking: "handed in.",
  }[status];
  // The entrant's status may already say why a check waits.
  const details = problem && entrant?.text.includes(problem) ? null : (problem ?? warnings);
  const link = status === "accepted" && !isActive && entrant?.mayHandIn ? "To switch, go to" : "Your page is";
  return [
    `${plain(`Version ${version.number}`)} is ${verdict}`,
    ...(mainFile ? [`  ${plain(`Its main file is ${mainFile.path}. ${mainFile.reason}`)}`] : []),
    ...(details ? [`  ${plainLines(details, "  ")}`] : []),
    `${entrant ? `${plain(entrant.text)} ` : ""}${link} ${address}/#/mine`,
  ].join("\n");
}

/** An answer that is lost may be that of an upload which arrived. */
function upload(client: ContestClient, file: File): Promise<Receipt> {
  return client.ask("POST /api/versions", { file }, receiptShape).catch((error) => {
    if (!["unreachable", "server-fault"].includes(error.code)) throw error;
    const doubt = "Your bot may or may not have arrived. Run the same command again: it counts only once.";
    throw new InputError(`${error.message}\n${doubt}`);
  });
}

async function handIn(client: ContestClient, path: string, flags: Flags): Promise<void> {
  if (!existsSync(path)) throw new InputError(`there is no file or folder ${quote(path)}.`);
  const contest = await client.ask("GET /api/contest", {}, contestShape);
  const file = await packUpload(path, contest);
  const name = await signIn(client, flags);
  notice(`Handing in to ${contest.title} as ${name}…`);
  const receipt = await upload(client, file);
  notice(
    receipt.isRepeat
      ? `${name} has handed this in before, so it is no new version.`
      : "Handed in. Checking it…",
  );
  const version = await waitForVerdict(client, receipt);
  if (version.status === "rejected") process.exitCode = 1;
  if (flags.json) return printJson(version);
  // The verdict is worth printing even if the server has gone since.
  const me = await whoIsAsking(client).catch(() => undefined);
  print(formatVerdict(version, me?.status ?? null, client.address));
}

async function submit(address: string, path: string | undefined, flags: Flags): Promise<void> {
  const client = new ContestClient(parseAddress(address));
  try {
    if (path !== undefined) await handIn(client, path, flags);
    else if (!flags.signOut) throw new InputError("expected a bot after the address, such as bot.py.");
  } finally {
    if (flags.signOut) await signOut(client);
  }
}

export const command = defineCommand("submit", {
  summary: "hand a bot in to a live contest",
  details:
    "It prints whether the contest accepts the bot. It asks for your name and password, and whether to remember the sign-in. In a " +
    "script, pass --name and set the environment variable ARENA_PASSWORD.",
  examples: ["http://10.0.0.5:8080 bot.py", 'http://10.0.0.5:8080 my-bot --join-code "room 12"'],
})
  .argument("<address>", "the contest's address, from the organiser")
  .argument("[bot]", "a source file, which takes its helpers and data along, a folder or a zip")
  .option("--name <name>", "your name in the contest")
  .option("--join-code <text>", "make the account first, with the organiser's code")
  .option("--sign-out", "forget the sign-in on this computer, after handing in any bot")
  .option("--json", "print the version as JSON")
  .action(submit);
