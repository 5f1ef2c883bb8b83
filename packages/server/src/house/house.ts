import { InputError } from "@arena/game";
import { quote, suggest } from "@arena/support/text";
import pLimit from "p-limit";
import { nameKey, parseName } from "../accounts/names";
import { Refusal } from "../core/refusal";
import type { OwnBot, Services } from "../core/services";
import type { Examiner } from "../versions/examiner";
import type { Version } from "../versions/queries";
import { versionOfBuiltIn } from "./built-in";
import { versionOfOwnBot } from "./own-bots";
import type { HouseBot, HouseTables } from "./queries";

const UNNAMED = { isOnLadder: 0, listed: null, fileName: null, digest: null } as const;

/** The house bots: the game's, and the organiser's own. The options and the organiser's page say which are on the ladder. */
export class House {
  readonly #oneAtATime = pLimit(1);
  /** Why each of those that belong on the ladder is not there. */
  readonly #problems = new Map<string, string>();

  constructor(private readonly services: Services<HouseTables> & { examiner: Examiner }) {}

  /** All of them, on the ladder or not. The game's come first. */
  list(): HouseBot[] {
    const { store, config } = this.services;
    const stored = store.houseBots.of(config.game.name);
    const own = stored.filter(({ digest }) => digest !== null);
    const builtIn = Object.keys(config.game.houseBots)
      .filter((name) => !own.some((bot) => nameKey(bot.name) === nameKey(name)))
      .map((name) => stored.find((bot) => bot.name === name) ?? { ...UNNAMED, name });
    return [...builtIn, ...own];
  }

  /** @throws An `InputError` if there is none of that name. */
  named(typed: string): HouseBot {
    const bot = this.#find(typed);
    if (bot) return bot;
    const names = this.list().map(({ name }) => name);
    throw new InputError(`there is no house bot ${quote(typed)}. ${suggest(typed, names, "house bots")}`);
  }

  /** The version that plays for a house bot, which need not be on the ladder. @throws An `InputError` if none can. */
  versionOf(name: string): Promise<Version> {
    return this.#oneAtATime(() => this.#versionOf(this.named(name)));
  }

  /** Follows what the options say anew of each bot, and fills the ladder. What they said before leaves the page's choice alone. */
  async prepare(): Promise<void> {
    const { store, config } = this.services;
    const [game, stored] = [config.game.name, store.houseBots.of(config.game.name)];
    const named: string[] = [];
    for (const typed of config.houseBots) {
      const name = this.#find(typed)?.name ?? typed;
      const own = config.ownBots.find((bot) => bot.name === typed);
      named.push(name);
      if (stored.find((bot) => bot.name === name)?.listed === (own?.digest ?? "")) continue;
      if (own)
        await this.#addSource(own).catch((error) => {
          if (!(error instanceof InputError || error instanceof Refusal)) throw error;
          throw new InputError(
            `the house bot ${quote(name)} cannot be added: ${error.message}`,
            "bad-option",
          );
        });
      store.houseBots.setListed(game, name, own?.digest ?? "");
    }
    for (const { name, listed } of stored)
      if (listed !== null && !named.includes(name)) store.houseBots.setListed(game, name, null);

    const wanted = this.list().filter(({ isOnLadder }) => isOnLadder);
    for (const { id, name } of store.accounts.withRole("house"))
      if (!wanted.some((bot) => nameKey(bot.name) === nameKey(name))) store.accounts.activate(id, null);
    for (const bot of wanted)
      await this.#seat(bot).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        this.#problems.set(bot.name, error.message);
      });
    this.#announce();
  }

  /** Puts a bot of the organiser's on the ladder, in place of any earlier one of its name. */
  add(bot: OwnBot): Promise<void> {
    return this.#oneAtATime(async () => {
      await this.#addSource(bot);
      await this.#seat(this.named(bot.name));
      this.#announce();
    });
  }

  /** One that is taken off keeps its results, and can be put back. */
  setOnLadder(name: string, isOnLadder: boolean): Promise<void> {
    const { store, config } = this.services;
    return this.#oneAtATime(async () => {
      const [bot, account] = [this.named(name), store.accounts.named(name)];
      if (isOnLadder) await this.#seat(bot);
      else if (account?.role === "house") store.accounts.activate(account.id, null);
      store.houseBots.setOnLadder(config.game.name, bot.name, isOnLadder);
      this.#problems.delete(bot.name);
      this.#announce();
    });
  }

  #find(typed: string): HouseBot | undefined {
    return this.list().find(({ name }) => nameKey(name) === nameKey(typed));
  }

  async #addSource(given: OwnBot): Promise<void> {
    const { store, config } = this.services;
    const known = this.#find(given.name);
    const bot = { ...given, name: known?.name ?? parseName(given.name) };
    const isPersons =
      store.people.named(bot.name) || (store.accounts.named(bot.name)?.role ?? "house") !== "house";
    if (known ? known.digest === null : isPersons) {
      const holder = known ? "One of the game's bots" : "Somebody";
      throw new Refusal("name-taken", `${holder} has the name ${quote(bot.name)}. Choose another.`);
    }
    await versionOfOwnBot(this.services, bot);
    store.houseBots.setSource(config.game.name, bot);
  }

  async #versionOf({ name, fileName, digest }: HouseBot): Promise<Version> {
    const { store, config } = this.services;
    if (fileName === null || digest === null) return versionOfBuiltIn(this.services, name);
    const content = store.houseBots.contentOf(config.game.name, name);
    return versionOfOwnBot(this.services, { name, fileName, digest, content });
  }

  async #seat(bot: HouseBot): Promise<void> {
    const { account, id } = await this.#versionOf(bot);
    this.services.store.accounts.activate(account, id);
    this.#problems.delete(bot.name);
  }

  #announce(): void {
    const { alerts, changes } = this.services;
    const lines = [...this.#problems].map(
      ([name, why]) => `The house bot ${name} is not on the ladder: ${why}`,
    );
    alerts.set("house-bots", lines.length > 0 && lines.join("\n"));
    changes.tell("ladder");
  }
}
