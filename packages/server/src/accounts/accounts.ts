import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@arena/game";
import { quote } from "@arena/support/text";
import type { Account } from "../core/account";
import { Refusal } from "../core/refusal";
import { isSameSecret, randomKey, sha256 } from "../core/secrets";
import type { Services } from "../core/services";
import { joinCodeKey, nameKey, ORGANISER_NAME, parseName } from "./names";
import { Guesses, hashPassword, isPassword, matchesHash, PASSWORD_LENGTH } from "./passwords";
import type { AccountTables } from "./queries";
import { madeUpPassword } from "./readable";

/** Joining, signing in and passwords. Each way in gives the account, for which the caller then makes a token. */
export class Accounts {
  /** The key of the one-time link, while the organiser has no password. It is not stored, so each start has its own. */
  setupKey: string | null = null;
  readonly #guesses = new Guesses();
  /** How long the last password took to check, or else a guess from its cost. */
  #hashingMs: number;

  constructor(private readonly services: Services<AccountTables>) {
    const [N, r, p] = services.config.passwordCost;
    this.#hashingMs = (N * r * p) / 4000;
  }

  /** Makes the organiser's account if there is none. A password that is given replaces the stored one. */
  async prepareOrganiser(password: string | undefined): Promise<void> {
    const { accounts } = this.services.store;
    const organiser = accounts.named(ORGANISER_NAME) ?? accounts.add("organiser", ORGANISER_NAME, null);
    if (password === undefined) {
      if (organiser.password === null) this.setupKey = randomKey();
    } else if (!isPassword(password)) {
      const { min, max } = PASSWORD_LENGTH;
      throw new InputError(`the organiser's password must have ${min} to ${max} characters.`, "bad-option");
    } else if (organiser.password === null || !(await matchesHash(password, organiser.password))) {
      await this.#setPassword(organiser, password);
    }
  }

  async setUp(key: string, password: string): Promise<Account> {
    const checkKey = (): void => {
      if (this.setupKey !== null && isSameSecret(key, this.setupKey)) return;
      throw new Refusal("wrong-key", "This link has been used, or is from an earlier start of the server.");
    };
    checkKey();
    const hash = await hashPassword(password, this.services.config.passwordCost);
    checkKey();
    const organiser = this.services.store.accounts.named(ORGANISER_NAME) as Account;
    this.services.store.accounts.setPassword(organiser.id, hash);
    this.setupKey = null;
    return organiser;
  }

  async join(typed: string, password: string, joinCode: string): Promise<Account> {
    this.#checkJoining(typed, joinCode);
    const hash = await hashPassword(password, this.services.config.passwordCost);
    // Someone else may have taken the name, or the last place, meanwhile.
    const account = this.services.store.accounts.add("entrant", this.#checkJoining(typed, joinCode), hash);
    this.services.changes.tell("admin");
    return account;
  }

  /**
   * A name that nobody has is refused as a wrong password is, and as slowly, so that a stranger cannot ask who has joined.
   *
   * @param origin - Where the try comes from. Mistakes from elsewhere do not slow it.
   */
  async signIn(name: string, password: string, origin: string): Promise<Account> {
    const { accounts } = this.services.store;
    const account = accounts.named(name);
    await this.#guesses.check(`${sha256(nameKey(name))} ${origin}`, async () => {
      // Waiting stands in for hashing, so that a flood of made-up names costs the server nothing.
      if (!account?.password) return sleep(this.#hashingMs, false);
      const start = performance.now();
      const isRight = await matchesHash(password, account.password);
      this.#hashingMs = performance.now() - start;
      // The password may have been reset while this one was being checked.
      return isRight && accounts.get(account.id)?.password === account.password;
    });
    return account as Account;
  }

  async changePassword(account: Account, oldPassword: string, password: string): Promise<void> {
    await this.signIn(account.name, oldPassword, "signed in");
    await this.#setPassword(account, password);
  }

  async resetPassword(account: Account): Promise<string> {
    const password = madeUpPassword();
    await this.#setPassword(account, password);
    return password;
  }

  /** A name as it is to be stored, if nobody but `owner` has it. */
  checkFreeName(typed: string, owner?: Account): string {
    const name = parseName(typed);
    const holder = this.services.store.accounts.named(name);
    const reserved = [ORGANISER_NAME, ...Object.keys(this.services.config.game.houseBots)];
    const refuse = (why: string) => new Refusal("name-taken", `The name ${quote(name)} is ${why}.`);
    if (reserved.some((other) => nameKey(other) === nameKey(name)))
      throw refuse("kept for the contest itself. Choose another");
    if (holder && holder.id !== owner?.id) throw refuse("taken. Choose another, or sign in if it is yours");
    return name;
  }

  #checkJoining(typed: string, joinCode: string): string {
    const { store, config } = this.services;
    const state = store.state.get();
    if (!state.isJoinable) throw new Refusal("joining-closed", "The organiser has closed joining.");
    if (!isSameSecret(joinCodeKey(joinCode), joinCodeKey(state.joinCode)))
      throw new Refusal("wrong-join-code", "That join code is wrong. Ask the organiser for it.");
    const name = this.checkFreeName(typed);
    if (store.accounts.countEntrants() >= config.quotas.entrants)
      throw new Refusal("joining-closed", `The contest is full, at ${config.quotas.entrants} entrants.`);
    return name;
  }

  async #setPassword({ id }: Account, password: string): Promise<void> {
    const { store, config } = this.services;
    store.accounts.setPassword(id, await hashPassword(password, config.passwordCost));
  }
}
