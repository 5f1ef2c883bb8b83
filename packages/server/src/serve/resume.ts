import { isDeepStrictEqual } from "node:util";
import { formatTimeControl, InputError } from "@arena/game";
import { freshJoinCode } from "../accounts/readable";
import type { Contest } from "../contest/contest";
import { otherKitTypes } from "../core/kit-types";
import type { ServerOptions } from "../core/options";
import { randomKey } from "../core/secrets";
import type { Adjustable, Conditions, State } from "../core/state";
import { readGame } from "../options/read-config";
import { seasonStart } from "./season-start";

/** What stands where the options say nothing. */
function defaults(): Adjustable {
  return { joinCode: freshJoinCode(), deadline: null, freeze: null, languages: null };
}

function firstState(conditions: Conditions): State {
  return {
    ...defaults(),
    conditions,
    configured: {},
    ...seasonStart(),
    isJoinable: true,
    projectorKey: randomKey(),
    secret: randomKey(),
  };
}

/** The stored conditions stand in for what the options leave out. */
function withConditions(options: ServerOptions, fixed: Conditions): ServerOptions {
  const { settings, time = fixed.time, memoryMb = fixed.memoryMb } = options;
  return { ...options, settings: { ...fixed.settings, ...settings }, time, memoryMb };
}

function describe({ rulesVersion, settings, time, memoryMb, isWasm }: Conditions): string[] {
  const pairs = Object.entries(settings).map(([key, value]) => `${key}=${value}`);
  return [
    `version ${rulesVersion} of the rules`,
    ...pairs,
    `the clock ${formatTimeControl(time)}`,
    `${memoryMb} MB of memory`,
    isWasm ? "bots as WebAssembly" : "bots as ordinary programs",
  ];
}

function refuseChange(folder: string, stored: Conditions, given: Conditions): InputError {
  const [before, now] = [stored, given].map(describe);
  const was = before.filter((part) => !now.includes(part));
  const is = now.filter((part) => !before.includes(part));
  return new InputError(
    `the contest in ${folder} is played with ${was.join(", ")}, and now has uploads, so it cannot change to ${is.join(", ")}. Its results would not be comparable.`,
    "other-contest",
  );
}

/**
 * What the options say anew: one that they no longer have goes back to its default. An option that is as it was at
 * the last start leaves the organiser's own change alone.
 */
function changedOptions(before: Partial<Adjustable>, now: Partial<Adjustable>): Partial<Adjustable> {
  const hasChanged = (key: keyof Adjustable): boolean => !isDeepStrictEqual(before[key], now[key]);
  const wanted = Object.entries({ ...defaults(), ...now });
  return Object.fromEntries(wanted.filter(([key]) => hasChanged(key as keyof Adjustable)));
}

/** Makes a contest's state, or brings a stored one into line with the options. */
export async function prepareState({ store, config }: Contest, options: ServerOptions): Promise<void> {
  const stored = store.state.find();
  const given = config.game.conditions;
  if (stored && stored.conditions.game !== given.game) {
    const problem = `${store.folder} holds a contest of ${stored.conditions.game}, not of ${given.game}.`;
    throw new InputError(problem, "other-contest");
  }
  // Earlier releases kept the version of the rules only in the replays. With none of those, there is nothing to tell by.
  if (stored) stored.conditions.rulesVersion ??= store.replays.findRulesVersion() ?? given.rulesVersion;
  const fixed = stored && store.versions.hasEntries() ? stored.conditions : undefined;
  // Other rules may not even take the stored settings.
  if (fixed && fixed.rulesVersion !== given.rulesVersion)
    throw refuseChange(store.folder, fixed, { ...fixed, rulesVersion: given.rulesVersion });
  if (fixed?.kitTypes && fixed.kitTypes !== given.kitTypes) throw otherKitTypes(given.game);
  const { conditions } = fixed ? await readGame(withConditions(options, fixed), config.clock) : config.game;
  if (stored && !describe(stored.conditions).every((part) => describe(conditions).includes(part))) {
    if (fixed) throw refuseChange(store.folder, fixed, conditions);
    // Only house bots have played so far.
    for (const { id } of store.accounts.withRole("house")) await store.removeAccount(id);
  }

  const { joinCode, deadline, freeze } = options;
  const configured: Partial<Adjustable> = {
    ...(joinCode !== undefined && { joinCode: String(joinCode).trim() }),
    ...(deadline && { deadline: deadline.getTime() }),
    ...(freeze && { freeze: freeze.getTime() }),
    ...(config.languages && { languages: config.languages }),
  };
  const state = stored ?? firstState(conditions);
  const changed = changedOptions(state.configured, configured);
  // As on the organiser's page, a new deadline opens uploads again.
  const isClosed = state.isClosed && !(changed.deadline && state.finals === "none");
  store.state.set({ ...state, ...changed, isClosed, configured, conditions });
}
