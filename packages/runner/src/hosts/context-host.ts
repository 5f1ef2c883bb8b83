import { type Player, Random } from "@arena/game";
import { LogBook, type Offence, seededMathRandom, turnMs, type Written } from "@arena/game/internal";
import type { Clock } from "./clock";
import { describeCrash, findBot } from "./javascript";
import type { Realm, Realms } from "./realm";
import type { Placement, SeatHost } from "./seat-host";

/** Runs a JavaScript bot inside the pool process. */
export class ContextHost implements SeatHost {
  /** Whether something went wrong that may not be the bot's doing. */
  inDoubt = false;
  readonly realm: Realm;
  readonly #book = new LogBook();

  constructor(
    private readonly placement: Placement,
    private readonly bundle: string,
    private readonly realms: Realms,
    clock: Clock,
  ) {
    this.realm = realms.take(bundle);
    this.realm.write = (text) => this.#book.write(clock.turn, text);
    this.realm.random = seededMathRandom(placement.conditions.seeds.bots[placement.seat]);
  }

  start(): Player {
    const { game, conditions, seat, params } = this.placement;
    return findBot(this.realm.load(), game.name).createPlayer({
      random: new Random(conditions.seeds.bots[seat]),
      settings: { ...conditions.settings },
      turnMs: turnMs(conditions.time),
      params: { ...params },
      log: (line) => this.realm.write(`${line}\n`),
    });
  }

  explain(thrown: unknown): Offence {
    // The bot's own errors belong to its realm. One of ours could be a bug in the rules, which is never scored.
    if (thrown instanceof Error) this.inDoubt = true;
    return { kind: "crash", message: describeCrash(thrown, this.bundle) };
  }

  close(usedMs: number): Written {
    this.realms.giveBack(this.bundle, this.realm, usedMs);
    return this.#book.close();
  }
}
