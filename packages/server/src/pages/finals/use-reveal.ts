import type { Input } from "../../client";
import { request } from "../live/request";
import { useAction } from "../live/use-action";

export type Move = Omit<Input<"POST /api/admin/finals/reveal">, "from">;

/**
 * Moves the show on from the step that this page shows. The server ignores a move from any other step, so a press
 * never has to wait for the answer to the one before.
 */
export function useReveal(from: number | undefined) {
  const { run, complaint } = useAction({ mayOverlap: true });
  const move = (wanted: Move) => run(() => request("POST /api/admin/finals/reveal", { ...wanted, from }));
  return { move, complaint };
}
