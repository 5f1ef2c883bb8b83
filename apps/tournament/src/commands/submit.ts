import { setTimeout } from "node:timers/promises";
import { InputError } from "@arena/game";
import type { ContestInfo, VersionInfo } from "@arena/server/internal/api";
import type { Command } from "commander";
import { ContestClient, parseAddress } from "../contest/client";
import { type SignInFlags, signIn } from "../contest/sign-in";
import { packUpload, requireExisting } from "../contest/upload";
import { addCommand, type CommandHelp } from "../help";
import { interrupted } from "../interrupt";
import { notice, plain, plainLines, print, printJson, style } from "../terminal/print";

type Receipt = VersionInfo & { isRepeat: boolean };

const POLL_MS = 250;

async function waitForVerdict(client: ContestClient, receipt: Receipt): Promise<Receipt> {
  let version: VersionInfo = receipt;
  while (version.status === "checking") {
    await setTimeout(POLL_MS, undefined, { signal: interrupted });
    version = await client.get<VersionInfo>(`versions/${receipt.id}`).catch((error) => {
      const comfort = "Your upload is kept, and will be checked. The same command asks again.";
      throw error.code === "unreachable" ? new InputError(`${error.message}\n${comfort}`) : error;
    });
  }
  return { ...version, isRepeat: receipt.isRepeat };
}

function formatVerdict(version: Receipt, address: string): string {
  const { status, problem, warnings, isActive } = version;
  const subject = plain(`Version ${version.number}`);
  if (status === "rejected") {
    const details = `  ${plainLines(problem ?? "", "  ")}`;
    return `${subject} is ${style.red("rejected")}, and replaces nothing:\n${details}`;
  }
  const standing = isActive ? "It plays for you. Watch it" : "Another version plays for you. Choose";
  return [
    `${subject} is ${style.green("accepted")}. ${standing} at ${address}/#/mine`,
    ...(warnings ? [`  ${plainLines(warnings, "  ")}`] : []),
  ].join("\n");
}

async function submit(address: string, path: string, flags: SignInFlags & { json?: boolean }): Promise<void> {
  requireExisting(path);
  const client = new ContestClient(parseAddress(address));
  const contest = await client.get<ContestInfo>("contest");
  const form = await packUpload(path, contest);
  const name = await signIn(client, flags);
  const receipt = await client.post<Receipt>("versions", form);
  notice(
    receipt.isRepeat
      ? `${name} has handed this in before, so nothing changes.`
      : `Handed in to ${contest.title} as ${name}. Checking it…`,
  );
  const version = await waitForVerdict(client, receipt);
  if (version.status === "rejected") process.exitCode = 1;
  if (flags.json) printJson(version);
  else print(formatVerdict(version, client.address));
}

const HELP: CommandHelp = {
  summary: "hand a bot in to a live contest",
  details:
    "It prints whether the contest accepts the bot. It asks for your name and password once. In a " +
    "script, pass --name and set the environment variable ARENA_PASSWORD.",
  examples: ["http://10.0.0.5:8080 bot.py", 'http://10.0.0.5:8080 my-bot --join-code "room 12"'],
};

export function register(program: Command): void {
  addCommand(program, "submit", HELP)
    .argument("<address>", "the contest's address, from the organiser")
    .argument("<bot>", "a source file, which takes its helper files along, a folder or a zip")
    .option("--name <name>", "your name in the contest (default: the last one used there)")
    .option("--join-code <text>", "make the account first, with the organiser's code")
    .option("--json", "print the version as JSON")
    .action(submit);
}
