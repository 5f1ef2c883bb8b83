import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@arena/game";
import { quote } from "@arena/support/text";
import type { Account, Person } from "../core/account";
import { Refusal } from "../core/refusal";
import { isSameSecret, randomKey, sha256 } from "../core/secrets";
import type { Services } from "../core/services";
import { joinCodeKey, nameKey, ORGANISER_NAME, parseName } from "./names";
import { Guesses, hashPassword, isPassword, isSlipHash, matchesHash, PASSWORD_LENGTH } from "./passwords";
import type { AccountTables } from "./queries";
import { madeUpPassword } from "./readable";

/** Joining, signing in and passwords. Each way in gives the person, for which the caller then makes a token. */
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
    const organiser =
      this.services.store.people.named(ORGANISER_NAME) ?? this.add("organiser", ORGANISER_NAME, null);
    if (password === undefined) {
      if (organiser.password === null) this.setupKey = randomKey();
    } else if (!isPassword(password)) {
      const { min, max } = PASSWORD_LENGTH;
      throw new InputError(`the organiser's password must have ${min} to ${max} characters.`, "bad-option");
    } else if (organiser.password === null || !(await matchesHash(password, organiser.password))) {
      await this.#setPassword(organiser, password);
    }
  }

  /** Makes a person, with an account of their own under the same name. */
  add(role: Account["role"], name: string, hash: string | null): Person {
    const { store } = this.services;
    return store.transaction(() => store.people.add(store.accounts.add(role, name).id, name, hash));
  }

  async setUp(key: string, password: string): Promise<Person> {
    const checkKey = (): void => {
      if (this.setupKey !== null && isSameSecret(key, this.setupKey)) return;
      throw new Refusal("wrong-key", "This link has been used, or is from an earlier start of the server.");
    };
    checkKey();
    const hash = await hashPassword(password, this.services.config.passwordCost);
    checkKey();
    const organiser = this.services.store.people.named(ORGANISER_NAME) as Person;
    this.services.store.people.setPassword(organiser.id, hash);
    this.setupKey = null;
    return organiser;
  }

  async join(typed: string, password: string, joinCode: string): Promise<Person> {
    this.#checkJoining(typed, joinCode);
    const hash = await hashPassword(password, this.services.config.passwordCost);
    // Someone else may have taken the name, or the last place, meanwhile.
    const person = this.add("entrant", this.#checkJoining(typed, joinCode), hash);
    this.services.changes.tell("admin");
    return person;
  }

  /**
   * A name that nobody has is refused as a wrong password is, and as slowly, so that a stranger cannot ask who has joined.
   *
   * @param origin - Where the try comes from. Mistakes from elsewhere do not slow it.
   */
  async signIn(name: string, password: string, origin: string): Promise<Person> {
    const { people } = this.services.store;
    const person = people.named(name);
    await this.#guesses.check(`${sha256(nameKey(name))} ${origin}`, async () => {
      // Waiting stands in for hashing, so that a flood of made-up names costs the server nothing.
      if (!person?.password) return sleep(this.#hashingMs, false);
      const start = performance.now();
      const isRight = await matchesHash(password, person.password);
      if (!isSlipHash(person.password)) this.#hashingMs = performance.now() - start;
      else if (!isRight) await sleep(this.#hashingMs);
      // The password may have been reset while this one was being checked.
      return isRight && people.get(person.id)?.password === person.password;
    });
    return person as Person;
  }

  async changePassword(person: Person, oldPassword: string, password: string): Promise<void> {
    await this.signIn(person.name, oldPassword, "signed in");
    await this.#setPassword(person, password);
  }

  async resetPassword(person: Person): Promise<string> {
    const password = madeUpPassword();
    await this.#setPassword(person, password);
    return password;
  }

  /** Whether nothing in the contest has this name. */
  isFreeName(name: string): boolean {
    const { accounts, people } = this.services.store;
    return !this.isReserved(name) && !accounts.named(name) && !people.named(name);
  }

  isReserved(name: string): boolean {
    const reserved = [ORGANISER_NAME, ...Object.keys(this.services.config.game.houseBots)];
    return reserved.some((other) => nameKey(other) === nameKey(name));
  }

  /** A name as it is to be stored, if no entry and no person has it but `owner` and its people. */
  checkFreeName(typed: string, owner?: Account): string {
    const name = parseName(typed);
    const { accounts, people } = this.services.store;
    const holders = [accounts.named(name)?.id, people.named(name)?.account];
    const refuse = (why: string) => new Refusal("name-taken", `The name ${quote(name)} is ${why}.`);
    if (this.isReserved(name)) throw refuse("kept for the contest itself. Choose another");
    if (holders.some((holder) => holder && holder !== owner?.id))
      throw refuse("taken. Choose another, or sign in if it is yours");
    return name;
  }

  #checkJoining(typed: string, joinCode: string): string {
    const { store, config } = this.services;
    const state = store.state.get();
    if (!state.isJoinable) throw new Refusal("joining-closed", "The organiser has closed joining.");
    if (!isSameSecret(joinCodeKey(joinCode), joinCodeKey(state.joinCode)))
      throw new Refusal("wrong-join-code", "That join code is wrong. Ask the organiser for it.");
    const name = this.checkFreeName(typed);
    if (store.people.countEntrants() >= config.quotas.entrants)
      throw new Refusal("joining-closed", `The contest is full, at ${config.quotas.entrants} entrants.`);
    return name;
  }

  async #setPassword({ id }: Person, password: string): Promise<void> {
    const { store, config } = this.services;
    store.people.setPassword(id, await hashPassword(password, config.passwordCost));
  }
}
