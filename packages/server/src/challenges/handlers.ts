import { quote } from "@arena/support/text";
import { requireNotDisqualified } from "../core/account";
import { found, RateLimit, Refusal } from "../core/refusal";
import type { Services } from "../core/services";
import type { Handlers } from "../http/handler";
import type { Challenge, ChallengeTables } from "./queries";
import type { CHALLENGES } from "./routes";

function view({ id, isDone, match }: Challenge) {
  return { id, match, status: isDone ? "done" : "waiting" } as const;
}

/** Takes entrants' requests for unrated matches. The ladder plays them. */
export function challengeHandlers(services: Services<ChallengeTables>): Handlers<typeof CHALLENGES> {
  const { store, config, changes } = services;
  const { challengesPerMinute } = config.quotas;
  const rate = new RateLimit(challengesPerMinute, "challenges");
  return {
    async challenge({ viewer, body }) {
      requireNotDisqualified(viewer);
      if (store.state.get().finals !== "none")
        throw new Refusal("wrong-time", "The finals have begun, so there are no more challenges.");
      if (viewer.activeVersion === null) throw new Refusal("no-bot", "Hand in a working bot first.");
      const opponent = store.accounts.named(body.opponent);
      if (!opponent?.activeVersion || opponent.isDisqualified)
        throw new Refusal("not-found", `Nobody on the ladder is called ${quote(body.opponent)}.`);
      if (opponent.id === viewer.id) throw new Refusal("bad-request", "Choose someone other than yourself.");
      const waiting = store.challenges.waiting().filter((challenge) => challenge.account === viewer.id);
      if (waiting.length >= challengesPerMinute)
        throw new Refusal("too-often", "Your earlier challenges are still waiting to be played.", 10);
      await rate.use(viewer.id);
      const challenge = store.challenges.add(viewer.id, opponent.id);
      changes.tell("admin");
      return view(challenge);
    },

    challengeStatus({ id, sight }) {
      const challenge = store.challenges.get(id);
      return view(found(challenge && sight().owns(challenge.account) ? challenge : undefined, "challenge"));
    },
  };
}
