import { compareText } from "@arena/game/internal/text";
import type { FinalsInfo } from "../api/shapes";
import type { Contest } from "../contest";
import { sha256 } from "../secrets";
import type { Sight } from "../sight";

export function viewFinals({ store, finals }: Contest, sight: Sight): FinalsInfo {
  const { finals: status, finalsSeed, reveal } = store.state.get();
  const { record, progress } = finals;
  const outcome = record?.outcome;
  const screen = outcome?.steps[reveal.step];
  const total = record?.matches ?? 0;
  return {
    status,
    seedHash: sha256(finalsSeed),
    seed: outcome && sight.seesFinals ? finalsSeed : null,
    format: record?.format ?? null,
    rounds: record?.rounds ?? null,
    finalists: record?.finalists.map(({ name }) => name).sort(compareText) ?? [],
    progress: outcome ? { done: total, total } : { done: progress.done, total: progress.total || total },
    standings: outcome?.standings.slice(sight.seesFinals ? 0 : screen?.knownFrom) ?? [],
    isRevealed: reveal.isComplete,
    show: outcome && screen ? { step: reveal.step, steps: outcome.steps.length, screen } : null,
  };
}
