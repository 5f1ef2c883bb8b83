import { bySeat } from "@arena/game/internal";
import { planShow } from "@arena/viewer/internal/show";
import type { Store } from "../serve/store";
import { LAYOUT } from "../storage/folder";
import type { FinalsOutcome } from "./jobs";
import { FINALS_LAYOUT, type Finalist, type FinalsRecord } from "./record";

/** Stores played finals in one step: their matches, their standings and their show. */
export function storeOutcome(
  store: Store,
  record: FinalsRecord,
  { result, matches }: FinalsOutcome,
): FinalsRecord {
  const byName = new Map(record.finalists.map((finalist) => [finalist.name, finalist]));
  return store.transaction(() => {
    const withIds = matches.map((match) => {
      const players = bySeat((seat) => byName.get(match.names[seat]) as Finalist);
      const id = store.matches.add({ ...match, kind: "finals", players });
      store.replays.add(id, `${LAYOUT.finals}/${FINALS_LAYOUT.results}/${match.replay}`, null);
      return { ...match, replay: String(id) };
    });
    const outcome = { standings: result.standings, steps: planShow(result, withIds) };
    const played = { ...record, matches: result.matches.total, outcome };
    store.finals.set(played);
    store.state.update({ finals: "done" });
    return played;
  });
}
