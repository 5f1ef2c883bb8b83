import { quote } from "@arena/support/text";
import { requireNotDisqualified } from "../accounts/accounts";
import type { Account } from "../accounts/queries";
import { RateLimit } from "../core/rate-limit";
import { Refusal } from "../core/refusal";
import type { Base } from "../core/services";
import type { Challenge } from "../store/challenges";

/** Takes entrants' requests for unrated matches. The ladder plays them. */
export class Challenges {
  readonly #rate: RateLimit;

  constructor(private readonly base: Base) {
    this.#rate = new RateLimit(base.config.quotas.challengesPerMinute, "challenges");
  }

  async add(account: Account, opponentName: string): Promise<Challenge> {
    const { store, config, changes } = this.base;
    requireNotDisqualified(account);
    if (store.state.get().finals !== "none")
      throw new Refusal("wrong-time", "The finals have begun, so there are no more challenges.");
    if (account.activeVersion === null) throw new Refusal("no-bot", "Hand in a working bot first.");
    const opponent = store.accounts.named(opponentName);
    if (!opponent?.activeVersion || opponent.isDisqualified)
      throw new Refusal("not-found", `Nobody on the ladder is called ${quote(opponentName)}.`);
    if (opponent.id === account.id) throw new Refusal("bad-request", "Choose someone other than yourself.");
    const waiting = store.challenges.waiting().filter((challenge) => challenge.account === account.id);
    if (waiting.length >= config.quotas.challengesPerMinute)
      throw new Refusal("too-often", "Your earlier challenges are still waiting to be played.", 10);
    await this.#rate.use(account.id);
    const challenge = store.challenges.add(account.id, opponent.id);
    changes.tell("admin");
    return challenge;
  }
}
