import { useContext, useState } from "preact/hooks";
import type { Input, RequestFailure } from "../../client";
import { FeedContext } from "../live/feed";
import { request } from "../live/request";
import { Complaint } from "../live/use-action";

export type Move = Omit<Input<"POST /api/admin/finals/reveal">, "from">;

/**
 * Moves the show on from the step that this page shows. The server ignores a move from any other step, so a press
 * never has to wait for the answer to the one before.
 */
export function useReveal(from: number | undefined) {
  const feed = useContext(FeedContext);
  const [failure, setFailure] = useState<RequestFailure>();
  async function move(wanted: Move): Promise<void> {
    setFailure(undefined);
    await request("POST /api/admin/finals/reveal", { ...wanted, from }).catch(setFailure);
    feed.refresh();
  }
  return { move, complaint: failure && <Complaint of={failure} /> };
}
