import type { z } from "zod";
import { viewContest } from "../about/handlers";
import { links } from "../about/links";
import { isJoinCode, JOIN_CODE_RULE } from "../accounts/names";
import { freshJoinCode } from "../accounts/readable";
import { playableLanguages } from "../core/languages";
import { Refusal } from "../core/refusal";
import type { Schedule } from "../core/schedule";
import type { Services } from "../core/services";
import type { State } from "../core/state";
import { planFields } from "../finals/fields";
import type { Finals } from "../finals/finals";
import { estimateSeconds, planFinals } from "../finals/plan";
import type { FinalsTables } from "../finals/record";
import { type FinalsFormat, finalsFormat } from "../finals/routes";
import type { Handlers } from "../http/handler";
import type { Ladder } from "../ladder/ladder";
import { measureDisk } from "../storage/folder";
import type { Checks } from "../versions/checks";
import type { Uploads } from "../versions/uploads";
import type { ORGANISER, Overview } from "./routes";

interface Parts extends Services<FinalsTables> {
  schedule: Schedule;
  uploads: Uploads;
  checks: Checks;
  ladder: Ladder;
  finals: Finals;
}

/** The organiser's page asks after every change. Starting the finals looks at every file, however many. */
const MOST_FILES_LOOKED_AT = 200;

/** What the finals would be if they started now, by default and in each format. */
async function viewFinalsPlan({ finals, config }: Parts): Promise<Overview["finalsPlan"]> {
  const finalists = finals.candidates();
  const lost = await finals.findLost(finalists, MOST_FILES_LOOKED_AT);
  if (finalists.length < 2) return null;
  const planFor = (format: FinalsFormat | undefined) => {
    const plan = planFinals(finalists.length, { ...config.finals, format });
    return { ...plan, seconds: estimateSeconds(finalists, plan.matches, config.jobs) };
  };
  const planByGroup = (format: FinalsFormat | undefined) => {
    const fields = planFields(finalists, true, { ...config.finals, format });
    const matches = fields.reduce((sum, field) => sum + field.matches, 0);
    const groups = fields.map((field) => ({
      ...field,
      group: field.group ?? "",
      finalists: field.finalists.length,
    }));
    return { groups, matches, seconds: estimateSeconds(finalists, matches, config.jobs) };
  };
  const hasGroups = finalists.some(({ groupName }) => groupName !== null);
  return {
    ...planFor(config.finals.format),
    finalists: finalists.length,
    lost,
    byGroup: hasGroups ? planByGroup(config.finals.format) : null,
    choices: finalsFormat.options.map((format) => ({
      ...planFor(format),
      byGroup: hasGroups ? planByGroup(format) : null,
    })),
  };
}

async function viewOverview(contest: Parts, url: string): Promise<Overview> {
  // It looks at the finalists' files, which may raise an alert.
  const finalsPlan = await viewFinalsPlan(contest);
  const { store, config, alerts, ladder } = contest;
  const { joinCode, isJoinable, isPaused, projectorKey } = store.state.get();
  return {
    url,
    projectorUrl: links.projector(url, projectorKey),
    groups: store.accounts.groups(),
    joinCode,
    isJoinable,
    isPaused,
    playableLanguages: playableLanguages(contest),
    alerts: alerts.list(),
    queue: {
      checks: store.versions.unchecked().length,
      challenges: store.challenges.waiting().length,
      playing: ladder.playing,
      jobs: config.jobs,
    },
    disk: {
      freeBytes: measureDisk(store.folder).freeBytes,
      uploadBytes: store.versions.bytes(),
      replayBytes: store.replays.bytes,
      replayLimitBytes: Math.floor(config.quotas.replaysMb * 2 ** 20),
    },
    finalsPlan,
  };
}

function changeSettings(
  { store, changes }: Services,
  given: z.output<typeof ORGANISER.changeContest.body>,
): void {
  const { joinCode, deadline, freeze, notice, ...flags } = given;
  const update: Partial<State> = flags;
  if (joinCode !== undefined) {
    if (joinCode !== null && !isJoinCode(joinCode))
      throw new Refusal("bad-request", `A join code is ${JOIN_CODE_RULE}.`);
    update.joinCode = joinCode?.trim() ?? freshJoinCode();
  }
  if ((deadline !== undefined || flags.isClosed !== undefined) && store.state.get().finals !== "none")
    throw new Refusal("wrong-time", "The finals have begun. To change when uploads end, discard them first.");
  if (deadline !== undefined) {
    update.deadline = deadline === null ? null : Date.parse(deadline);
    // A new deadline opens uploads again, unless the same request closes them.
    update.isClosed ??= false;
  }
  if (freeze !== undefined) update.freeze = freeze === null ? null : Date.parse(freeze);
  if (notice !== undefined) update.notice = notice?.trim() || null;
  store.state.update(update);
  changes.tell("contest");
}

export function organiserHandlers(contest: Parts, url: string): Handlers<typeof ORGANISER> {
  const { schedule } = contest;
  return {
    overview: () => viewOverview(contest, url),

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
  };
}
