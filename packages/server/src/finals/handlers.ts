import { compareText } from "@arena/support/text";
import { type Step, titleOf } from "@arena/ui/show-plan";
import { Refusal } from "../core/refusal";
import { sha256 } from "../core/secrets";
import type { Store } from "../core/services";
import type { Sight } from "../core/sight";
import type { State } from "../core/state";
import type { Handlers, Reply } from "../http/handler";
import type { Finals } from "./finals";
import type { FINALS, FINALS_CONTROLS, FinalsInfo } from "./routes";

function viewShow(steps: Step[], { step, playback }: State["reveal"], sight: Sight): FinalsInfo["show"] {
  const [screen, next] = [steps[step], steps.at(step + 1)];
  return {
    step,
    steps: steps.length,
    screen,
    next: next && sight.seesFinals ? titleOf(next) : null,
    playback: (screen.kind === "match" && playback) || null,
  };
}

function viewFinals(store: Store, finals: Finals, sight: Sight): Reply<typeof FINALS.finals> {
  const { finals: status, finalsSeed, reveal, discards = [] } = store.state.get();
  const { record, progress } = finals;
  const outcome = record?.outcome;
  const screen = outcome?.steps[reveal.step];
  const total = record?.matches ?? 0;
  return {
    status,
    seedHash: sha256(finalsSeed),
    seed: outcome && sight.seesFinals ? finalsSeed : null,
    discards,
    format: record?.format ?? null,
    rounds: record?.rounds ?? null,
    finalists: record?.finalists.map(({ name }) => name).sort(compareText) ?? [],
    progress: outcome ? { done: total, total } : { done: progress.done, total: progress.total || total },
    standings: outcome?.standings.slice(sight.seesFinals ? 0 : screen?.knownFrom) ?? [],
    isRevealed: reveal.isComplete,
    show: outcome ? viewShow(outcome.steps, reveal, sight) : null,
  };
}

export function finalsHandlers(
  store: Store,
  finals: Finals,
): Handlers<typeof FINALS & typeof FINALS_CONTROLS> {
  return {
    finals: ({ sight }) => viewFinals(store, finals, sight()),

    async startFinals({ body: { format, mayForfeit }, sight }) {
      const unheard = (await finals.findLost()).filter((name) => mayForfeit && !mayForfeit.includes(name));
      if (unheard.length > 0 && !finals.record)
        throw new Refusal(
          "no-bot",
          `The finals have not started, since the server has just found that it has lost the file of ${unheard.join(", ")}.`,
        );
      finals.start(format);
      return viewFinals(store, finals, sight());
    },

    reveal({ body, sight }) {
      finals.reveal(body);
      return viewFinals(store, finals, sight());
    },

    async discardFinals({ sight }) {
      await finals.discard();
      return viewFinals(store, finals, sight());
    },
  };
}
