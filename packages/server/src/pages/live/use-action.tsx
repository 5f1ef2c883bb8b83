import { visible } from "@arena/ui";
import { useContext, useState } from "preact/hooks";
import { RequestFailure } from "../../client";
import { FeedContext } from "./feed";

/**
 * Something that a person asks of the server. The page then shows its effect without waiting for an event. `complaint`
 * says why the last task failed, ready for the page.
 *
 * @param mayOverlap - Without it, `run` does nothing while an earlier task is running.
 */
export function useAction({ mayOverlap = false } = {}) {
  const feed = useContext(FeedContext);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<RequestFailure>();

  async function run(task: () => Promise<unknown>): Promise<void> {
    if (isBusy && !mayOverlap) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await task();
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      setFailure(error);
    } finally {
      setBusy(false);
      feed.refresh();
    }
  }

  const complaint = failure && (
    <p class="complaint" role="alert">
      {visible(failure.message)}
    </p>
  );
  return { run, isBusy, complaint };
}
