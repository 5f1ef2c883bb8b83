import type { Input } from "../../client";
import type { FinalsInfo } from "../../finals/routes";
import { request } from "../live/request";
import { useAction } from "../live/use-action";

export type Move = Omit<Input<"POST /api/admin/finals/reveal">, "from" | "group">;

/**
 * Moves the show on from the step that this page shows. The server ignores a move from any other step, so a press
 * never has to wait for the answer to the one before.
 */
export function useReveal(finals: FinalsInfo | undefined) {
  const [from, group] = [finals?.show?.step, finals?.group ?? undefined];
  const { run, complaint } = useAction({ mayOverlap: true });
  const move = (wanted: Move) =>
    run(() => request("POST /api/admin/finals/reveal", { ...wanted, from, group }));
  return { move, complaint };
}
