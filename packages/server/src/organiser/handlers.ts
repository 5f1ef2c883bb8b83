import type { ORGANISING } from "../api/routes";
import { found, Refusal } from "../core/refusal";
import { viewEntrant } from "../entrants/handlers";
import { viewFinals } from "../finals/handlers";
import { attachment } from "../http/attachment";
import type { Handlers } from "../http/handler";
import { sendStream } from "../http/stream";
import type { Contest } from "../serve/contest";
import { viewContest, viewOverview } from "../views/contest";
import { DOWNLOADS } from "./download-names";
import { changeSettings } from "./settings";

export function organisingHandlers(contest: Contest, url: string): Handlers<typeof ORGANISING> {
  const { schedule, entrants, finals } = contest;
  return {
    overview: () => viewOverview(contest, url),
    entrants: () => ({
      entrants: contest.store.accounts.withRole("entrant").map((one) => viewEntrant(contest, one)),
    }),
    lookalikes: async () => ({ groups: await contest.lookalikes.find() }),
    resetPassword: async ({ id }) => ({ password: await entrants.resetPassword(id) }),

    changeContest({ body }) {
      changeSettings(contest, body);
      schedule.tick();
      return viewOverview(contest, url);
    },

    close() {
      schedule.close();
      return viewContest(contest);
    },

    giveUpChecks() {
      contest.checks.giveUp();
      return {};
    },

    changeEntrant({ id, body }) {
      entrants.change(id, body);
      return viewEntrant(contest, entrants.get(id));
    },

    async deleteEntrant({ id }) {
      await entrants.remove(id);
      return {};
    },

    async startFinals({ body: { format, mayForfeit }, sight }) {
      const unheard = (await finals.findLost()).filter((name) => mayForfeit && !mayForfeit.includes(name));
      if (unheard.length > 0 && !finals.record)
        throw new Refusal(
          "no-bot",
          `The finals have not started, since the server has just found that it has lost the file of ${unheard.join(", ")}.`,
        );
      finals.start(format);
      return viewFinals(contest, sight());
    },

    reveal({ body, sight }) {
      finals.reveal(body);
      return viewFinals(contest, sight());
    },

    async discardFinals({ sight }) {
      await finals.discard();
      return viewFinals(contest, sight());
    },

    download({ http }) {
      const name = found(
        DOWNLOADS.find((one) => one === http.req.param("name")),
        "download",
      );
      const headers = {
        "Content-Type": "application/zip",
        ...attachment(`${contest.config.game.name}-${name}.zip`),
      };
      return sendStream(http, headers, () => contest.downloads.start(name));
    },
  };
}
