import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@arena/game";
import { cacheFolder } from "@arena/runner/internal/launch";
import type { Answer } from "@arena/server/internal/client";
import { remove, replaceFile } from "@arena/support/files";
import { notice } from "../terminal/print";
import { type Ask, converse } from "../terminal/questions";
import { askerShape, type ContestClient, tokenShape } from "./client";

export type Me = NonNullable<Answer<"GET /api/me">["me"]>;

export interface SignInFlags {
  name?: string;
  joinCode?: string;
}

/** Only a token is kept, never the password. Losing it costs one more sign-in, so it lies in the cache. */
function tokenFile(address: string): string {
  return join(cacheFolder(), "contests", createHash("sha256").update(address).digest("hex"));
}

function keptToken(address: string): string | undefined {
  const file = tokenFile(address);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

function keepToken(address: string, token: string): void {
  const file = tokenFile(address);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    replaceFile(file, (draft) => writeFileSync(draft, token, { mode: 0o600 }));
  } catch (error) {
    notice(`You will be asked again next time, since the sign-in cannot be kept: ${Object(error).message}`);
  }
}

export async function whoIsAsking(client: ContestClient): Promise<Me | null> {
  return (await client.ask("GET /api/me", {}, askerShape)).me;
}

/** A new password is typed twice, since a slip cannot be seen. */
async function askForPassword(ask: Ask, isNew: boolean): Promise<string> {
  if (!isNew || !process.stdin.isTTY) return ask("Password", { secret: true });
  const password = await ask("New password", { secret: true });
  if (password === (await ask("New password again", { secret: true }))) return password;
  throw new InputError("the two passwords differ, so no account was made.");
}

async function askForToken(client: ContestClient, flags: SignInFlags, ask: Ask): Promise<string> {
  const { joinCode } = flags;
  const name = flags.name ?? (await ask("Name"));
  const password = process.env.ARENA_PASSWORD ?? (await askForPassword(ask, joinCode !== undefined));
  const startSession = async (): Promise<string> =>
    (await client.ask("POST /api/sessions", { name, password }, tokenShape)).token;
  try {
    if (joinCode === undefined) return await startSession();
    const { token } = await client.ask("POST /api/accounts", { name, password, joinCode }, tokenShape);
    notice(`Made the account ${name}.`);
    return token;
  } catch (error) {
    const { code, message } = error as InputError;
    // The command that made an account works a second time too.
    if (code === "name-taken") return startSession().catch(() => Promise.reject(error));
    if (code !== "wrong-password") throw error;
    throw new InputError(
      `${message}\nIf you have no account yet, add --join-code with the organiser's code.`,
    );
  }
}

async function agrees(ask: Ask, question: string): Promise<boolean> {
  notice(question);
  return /^y(es)?$/i.test((await ask("Yes or no")).trim());
}

/** Whoever has typed their password may be at a shared computer. A script has its own. */
async function wantsToStay(ask: Ask): Promise<boolean> {
  if (!process.stdin.isTTY || process.env.ARENA_PASSWORD !== undefined) return true;
  return agrees(ask, "Stay signed in on this computer? Say no if other people use it.");
}

/** The computer may be shared, so whoever is at it says whether the account that it remembers is theirs. */
async function isMeant(remembered: string, { name, joinCode }: SignInFlags): Promise<boolean> {
  if (name !== undefined || joinCode !== undefined) return name === remembered;
  const otherWay = `This computer remembers ${remembered}. Say who is handing in, with --name.`;
  if (!process.stdin.isTTY) throw new InputError(`nothing was handed in. ${otherWay}`);
  return converse(otherWay, (ask) => agrees(ask, `This computer remembers ${remembered}. Is that you?`));
}

/** Gives the client a token: the one that was kept if it is this person's, or else a new one. @returns The account's name. */
export async function signIn(client: ContestClient, flags: SignInFlags): Promise<string> {
  client.token = keptToken(client.address);
  const known = await whoIsAsking(client);
  if (known && (await isMeant(known.name, flags))) return known.name;

  const otherWay = "Without a terminal, pass --name and set the variable ARENA_PASSWORD.";
  const stays = await converse(otherWay, async (ask) => {
    client.token = await askForToken(client, flags, ask);
    return wantsToStay(ask);
  });
  const me = await whoIsAsking(client);
  if (!me) throw new InputError(`${client.address} does not know the sign-in that it has just given.`);
  if (stays) keepToken(client.address, client.token as string);
  return me.name;
}

/** Forgets the token that was kept, and has the server end it if that can be reached. */
export async function signOut(client: ContestClient): Promise<void> {
  client.token = keptToken(client.address);
  remove(tokenFile(client.address));
  if (client.token) await client.ask("DELETE /api/sessions", {}).catch(() => {});
  notice(
    `This computer ${client.token ? "no longer remembers a" : "remembers no"} sign-in at ${client.address}.`,
  );
}
