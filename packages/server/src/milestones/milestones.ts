import { InputError } from "@arena/game";
import { quote } from "@arena/support/text";
import { nameKey, parseName } from "../accounts/names";
import type { MilestoneOptions } from "../core/options";
import { found, Refusal } from "../core/refusal";
import type { Services } from "../core/services";
import type { House } from "../house/house";
import { MATCHES, usualPoints } from "./chances";
import type { Judge } from "./judge";
import { OWN_COLUMNS } from "./marks";
import type { Milestone, MilestoneTables, Terms } from "./queries";

export const MAX_MILESTONES = 50;

const isSame = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** Sets milestones, from the options or from the organiser's page. */
export class Milestones {
  constructor(
    private readonly services: Services<MilestoneTables>,
    private readonly house: House,
    private readonly judge: Judge,
  ) {}

  /** Follows what the options say anew of each milestone. What they said before leaves the page's changes alone. */
  async prepare(): Promise<void> {
    const { store, config } = this.services;
    const wanted: Terms[] = [];
    for (const given of config.milestones) {
      try {
        wanted.push(this.#check(given, wanted));
      } catch (error) {
        if (!(error instanceof InputError || error instanceof Refusal)) throw error;
        throw new InputError(
          `the milestone ${quote(given.name)} cannot be set: ${error.message}`,
          "bad-option",
        );
      }
    }
    store.transaction(() => this.#follow(wanted));
    await this.findOpponents();
  }

  /** Has each milestone played by the version that its house bot has now. */
  async findOpponents(): Promise<void> {
    const { store, alerts } = this.services;
    const problems: string[] = [];
    for (const { id, name, beat } of store.milestones.list()) {
      const opponent = await this.house.versionOf(beat).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        problems.push(`The milestone ${quote(name)} waits, since ${beat} cannot play: ${error.message}`);
      });
      // It may have been edited meanwhile.
      if (store.milestones.get(id)?.beat === beat) store.milestones.setOpponent(id, opponent?.id ?? null);
    }
    alerts.set("milestones", problems.length > 0 && problems.join("\n"));
    this.judge.reconsider();
  }

  /** Adds a milestone, or changes the one with this id. */
  async set(given: MilestoneOptions, id?: number): Promise<void> {
    const { milestones } = this.services.store;
    const opponent = await this.house.versionOf(given.beat);
    if (id !== undefined) found(milestones.get(id), "milestone");
    const others = milestones.list().filter((other) => other.id !== id);
    const terms = this.#check(given, others);
    milestones.save(terms, opponent.id, id ?? this.#findRemoved(terms)?.id ?? null);
    await this.findOpponents();
  }

  async remove(id: number): Promise<void> {
    const { milestones } = this.services.store;
    milestones.remove(found(milestones.get(id), "milestone").id);
    await this.findOpponents();
  }

  #check(given: MilestoneOptions, others: readonly Terms[]): Terms {
    const { matches = MATCHES.usual, points = usualPoints(matches) } = given;
    const name = parseName(given.name);
    if (others.length >= MAX_MILESTONES)
      throw new InputError(`there can be at most ${MAX_MILESTONES} milestones.`);
    if ([...OWN_COLUMNS, ...others.map((other) => other.name)].some((other) => isSame(other, name)))
      throw new InputError(`the marks already have a column called ${quote(name)}.`);
    if (points > matches) throw new InputError(`${matches} matches cannot give ${points} points.`);
    return {
      name,
      beat: this.house.named(given.beat).name,
      due: given.by?.getTime() ?? null,
      matches,
      points,
    };
  }

  /** One that is set again as it was gets its verdicts back. */
  #findRemoved({ name, beat }: Terms): Milestone | undefined {
    const all = this.services.store.milestones.withRemoved();
    return all.find((one) => one.isRemoved && isSame(one.name, name) && one.beat === beat);
  }

  #follow(wanted: readonly Terms[]): void {
    const { milestones } = this.services.store;
    const listed = milestones.withRemoved().filter((one) => one.listed !== null);
    const termsOf = (one: Milestone): Terms => JSON.parse(one.listed as string);
    const gone = new Set(listed.filter((one) => !wanted.some(({ name }) => isSame(name, termsOf(one).name))));
    const renamed = ({ beat, due }: Terms) =>
      [...gone].findLast((one) => termsOf(one).beat === beat && termsOf(one).due === due);
    for (const terms of wanted) {
      const same = listed.find((one) => isSame(termsOf(one).name, terms.name));
      if (same?.listed === JSON.stringify(terms)) continue;
      // The page may have given its name to another, and no two may share one.
      const namesake = milestones.list().find((one) => isSame(one.name, terms.name));
      const earlier = namesake ?? same ?? renamed(terms) ?? this.#findRemoved(terms);
      if (earlier) for (const one of gone) if (one.id === earlier.id) gone.delete(one);
      if (same) milestones.setListed(same.id, null);
      milestones.setListed(milestones.save(terms, null, earlier?.id ?? null), JSON.stringify(terms));
    }
    for (const { id } of gone) {
      milestones.remove(id);
      milestones.setListed(id, null);
    }
  }
}
