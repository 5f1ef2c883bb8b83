import type { z } from "zod";
import { found, refuseBadInput } from "../core/refusal";
import { seasonOf } from "../core/season";
import type { Services } from "../core/services";
import { attachment, readPage } from "../http/answers";
import type { Handlers } from "../http/handler";
import { viewMatch } from "../matches/handlers";
import type { Thread } from "../threads/thread";
import type { Attempt } from "./attempts";
import type * as jobs from "./jobs";
import { joinSeasons, type Mark, marksCsv, marksOf } from "./marks";
import type { Milestones } from "./milestones";
import type { Milestone, MilestoneTables } from "./queries";
import type { MARKING, MILESTONES } from "./routes";

const viewMilestone = (milestone: Milestone) => ({ ...milestone, by: milestone.due });

/** @param own - The entry that the person is in now. */
function viewMark({ accounts }: MilestoneTables, mark: Mark, own: number) {
  return { ...mark, earlierEntry: mark.account === own ? undefined : accounts.get(mark.account)?.name };
}

function viewAttempt({ versions, accounts }: MilestoneTables, attempt: Attempt) {
  return {
    ...attempt,
    verdict: attempt.verdict as "met" | "missed",
    versionNumber: versions.get(attempt.version)?.number as number,
    beat: accounts.get(versions.get(attempt.opponent)?.account ?? 0)?.name ?? "",
  };
}

type Parts = Services<MilestoneTables> & { milestones: Milestones; fileThread: Thread<typeof jobs> };

/** @param seasons - Every season, newest first. */
export function milestoneHandlers(
  contest: Parts,
  seasons: readonly Parts[],
): Handlers<typeof MILESTONES & typeof MARKING> {
  const { store, config, fileThread } = contest;

  async function set({ by, ...given }: z.output<typeof MARKING.addMilestone.body>, id?: number) {
    const options = { ...given, by: by ? new Date(by) : undefined };
    await contest.milestones.set(options, id).catch(refuseBadInput("It cannot be set"));
    return {};
  }

  return {
    milestones({ viewer }) {
      const milestones = store.milestones.list();
      const marks = viewer.role === "entrant" ? marksOf(store, milestones, viewer.person) : undefined;
      const progressOf = ({ id }: Milestone, mark: Mark) => {
        const attempt = store.attempts.standing(viewer.id, id);
        return { ...viewMark(store, mark, viewer.id), attempt: attempt ? viewAttempt(store, attempt) : null };
      };
      return {
        milestones: milestones.map((milestone, index) => ({
          ...viewMilestone(milestone),
          progress: marks ? progressOf(milestone, marks[index]) : null,
        })),
      };
    },

    attempts({ id, viewer, sight, query }) {
      const milestone = found(store.milestones.get(id), "milestone");
      const named = query.entrant === undefined ? viewer : store.accounts.named(query.entrant);
      const account = found(named && sight().owns(named.id) ? named : undefined, "entrant");
      const { items, next } = readPage(query, (page) =>
        store.attempts.decided(account.id, milestone.id, page),
      );
      return {
        entrant: account.name,
        attempts: items.map((attempt) => viewAttempt(store, attempt)),
        next,
        waiting: store.attempts.waiting(account.id).filter((one) => one.milestone === id).length,
        areMatchesShown: sight().seesMilestoneMatch("milestone", account.id),
      };
    },

    attemptMatches({ id, sight }) {
      const [attempt, seen] = [store.attempts.get(id), sight()];
      found(
        attempt && seen.seesMilestoneMatch("milestone", attempt.account) ? attempt : undefined,
        "verdict",
      );
      const matches = store.attempts
        .rounds(id)
        .flatMap(({ match }) => store.matches.getUnlisted(match) ?? []);
      return { matches: matches.map((match) => viewMatch(seen, match)) };
    },

    addMilestone: ({ body }) => set(body),
    changeMilestone: ({ body, id }) => set(body, id),

    async removeMilestone({ id, note }) {
      note(found(store.milestones.get(id), "milestone").name);
      await contest.milestones.remove(id);
      return {};
    },

    async marks() {
      const { milestones, people: marked } = await fileThread.call("readMarks");
      const people = marked.map((person) => ({
        ...person,
        name: person.realName ?? person.name,
        marks: person.marks.map((mark) => viewMark(store, mark, person.account)),
      }));
      return { milestones: milestones.map(viewMilestone), people };
    },

    async marksFile() {
      const soFar = seasons.slice(seasons.indexOf(contest)).map(async (season) => ({
        ...seasonOf(season.store.state.get()),
        ...(await season.fileThread.call("readMarks")),
      }));
      const { milestones, people } = joinSeasons((await Promise.all(soFar)).reverse());
      const headers = {
        "Content-Type": "text/csv; charset=utf-8",
        ...attachment(`${config.game.name}-marks.csv`),
      };
      return new Response(marksCsv(milestones, people), { headers });
    },
  };
}
