import { compareText } from "@arena/support/text";
import { type Step, titleOf } from "@arena/viewer/internal/show";
import { type FinalsFormat, type FinalsInfo, finalsFormat, type Overview } from "../api/shapes";
import { sha256 } from "../core/secrets";
import type { Sight } from "../core/sight";
import type { State } from "../core/state";
import type { Contest } from "../serve/contest";
import { estimateSeconds, planFinals } from "./plan";

function viewShow(
  steps: readonly Step[],
  { step, playback }: State["reveal"],
  sight: Sight,
): FinalsInfo["show"] {
  const [screen, next] = [steps[step], steps.at(step + 1)];
  return {
    step,
    steps: steps.length,
    screen,
    next: next && sight.seesFinals ? titleOf(next) : null,
    playback: (screen.kind === "match" && playback) || null,
  };
}

/** What the finals would be if they started now, by default and in each format. */
export async function viewFinalsPlan({ finals, config }: Contest): Promise<Overview["finalsPlan"]> {
  const lost = await finals.findLost();
  const finalists = finals.candidates();
  if (finalists.length < 2) return null;
  const planFor = (format: FinalsFormat | undefined) => {
    const plan = planFinals(finalists.length, { ...config.finals, format });
    return { ...plan, seconds: estimateSeconds(finalists, plan.matches, config.jobs) };
  };
  return {
    ...planFor(config.finals.format),
    finalists: finalists.length,
    lost,
    choices: finalsFormat.options.map(planFor),
  };
}

export function viewFinals({ store, finals }: Contest, sight: Sight): FinalsInfo {
  const { finals: status, finalsSeed, reveal, discards = [] } = store.state.get();
  const { record, progress } = finals;
  const outcome = record?.outcome;
  const screen = outcome?.steps[reveal.step];
  const total = record?.matches ?? 0;
  return {
    status,
    seedHash: sha256(finalsSeed),
    seed: outcome && sight.seesFinals ? finalsSeed : null,
    discards: discards.map((discard) => ({ ...discard, at: new Date(discard.at).toISOString() })),
    format: record?.format ?? null,
    rounds: record?.rounds ?? null,
    finalists: record?.finalists.map(({ name }) => name).sort(compareText) ?? [],
    progress: outcome ? { done: total, total } : { done: progress.done, total: progress.total || total },
    standings: outcome?.standings.slice(sight.seesFinals ? 0 : screen?.knownFrom) ?? [],
    isRevealed: reveal.isComplete,
    show: outcome ? viewShow(outcome.steps, reveal, sight) : null,
  };
}
