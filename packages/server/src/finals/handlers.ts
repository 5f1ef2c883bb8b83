import { compareText } from "@arena/support/text";
import { type Step, titleOf } from "@arena/ui/show-plan";
import { nameKey } from "../accounts/names";
import { found, Refusal } from "../core/refusal";
import { sha256 } from "../core/secrets";
import type { Store } from "../core/services";
import type { Sight } from "../core/sight";
import { type Show, showOf } from "../core/state";
import type { Handlers, Reply } from "../http/handler";
import type { Finals } from "./finals";
import { type Field, type FinalsTables, fieldOf } from "./record";
import type { FINALS, FINALS_CONTROLS, FinalsInfo } from "./routes";

function viewShow(steps: Step[], { step, playback }: Show, seesField: boolean): FinalsInfo["show"] {
  const [screen, next] = [steps[step], steps.at(step + 1)];
  return {
    step,
    steps: steps.length,
    screen,
    next: next && seesField ? titleOf(next) : null,
    playback: (screen.kind === "match" && playback) || null,
  };
}

/** Which field is meant: a group's, or else an entry's, or else the one whose show was moved last. */
function findField(store: Store, { record }: Finals, group?: string, account?: number): number {
  if (!record || record.fields[0].group === null) return 0;
  const own = fieldOf(record, account);
  if (group === undefined) return own < 0 ? store.state.get().reveal.current : own;
  const index = record.fields.findIndex((field) => nameKey(field.group ?? "") === nameKey(group));
  return found(index < 0 ? null : index, "group in the finals");
}

function viewFinals(store: Store, finals: Finals, sight: Sight, index: number): Reply<typeof FINALS.finals> {
  const state = store.state.get();
  const { finals: status, finalsSeed, discards = [] } = state;
  const fields = finals.record?.fields ?? [];
  const [field, show, seesField] = [fields.at(index), showOf(state, index), sight.seesField(index)];
  const outcome = status === "done" ? field?.outcome : undefined;
  const sum = (some: Field[]): number => some.reduce((total, { matches }) => total + matches, 0);
  const waiting = fields.filter((one) => !one.outcome);
  const played = sum(fields) - sum(waiting);
  // The tournament that is being played knows its own length better than its plan does.
  const total = played + (finals.progress.total || sum(waiting.slice(0, 1))) + sum(waiting.slice(1));
  return {
    status,
    seedHash: sha256(finalsSeed),
    seed: outcome && sight.seesFinals ? finalsSeed : null,
    groupSeed: outcome && seesField ? (field?.seed ?? null) : null,
    discards,
    group: field?.group ?? null,
    groups: fields.flatMap(({ group }) => group ?? []),
    format: field?.format ?? null,
    rounds: field?.rounds ?? null,
    finalists: field?.finalists.map(({ name }) => name).sort(compareText) ?? [],
    progress: { done: played + finals.progress.done, total },
    standings: outcome?.standings.slice(seesField ? 0 : outcome.steps[show.step].knownFrom) ?? [],
    isRevealed: show.isComplete,
    site: field?.folder ? `/finals/group-${index + 1}/` : "/finals/",
    show: outcome ? viewShow(outcome.steps, show, seesField) : null,
  };
}

export function finalsHandlers(
  store: Store & FinalsTables,
  finals: Finals,
): Handlers<typeof FINALS & typeof FINALS_CONTROLS> {
  return {
    finals({ sight, viewer, query: { group, entrant } }) {
      const account = entrant === undefined ? viewer : store.accounts.named(entrant);
      return viewFinals(store, finals, sight(), findField(store, finals, group, account?.id));
    },

    async startFinals({ body: { format, byGroup, mayForfeit }, sight }) {
      const unheard = (await finals.findLost()).filter((name) => mayForfeit && !mayForfeit.includes(name));
      if (unheard.length > 0 && !finals.record)
        throw new Refusal(
          "no-bot",
          `The finals have not started, since the server has just found that it has lost the file of ${unheard.join(", ")}.`,
        );
      finals.start(format, byGroup);
      return viewFinals(store, finals, sight(), 0);
    },

    reveal({ body: { group, ...move }, sight }) {
      const field = findField(store, finals, group);
      finals.reveal(field, move);
      return viewFinals(store, finals, sight(), field);
    },

    async discardFinals({ sight }) {
      await finals.discard();
      return viewFinals(store, finals, sight(), 0);
    },
  };
}
