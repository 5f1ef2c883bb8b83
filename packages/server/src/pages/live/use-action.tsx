import { visible } from "@arena/ui";
import type { ComponentChild } from "preact";
import { useContext, useState } from "preact/hooks";
import { RequestFailure } from "../../client";
import { FeedContext } from "./feed";

interface Action {
  /** Does nothing while an earlier task is running. */
  run(task: () => Promise<unknown>): Promise<void>;
  isBusy: boolean;
  /** Why the last task failed, ready for the page. */
  complaint: ComponentChild;
}

/** Something that a person asks of the server. The page then shows its effect without waiting for an event. */
export function useAction(): Action {
  const feed = useContext(FeedContext);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<RequestFailure>();

  async function run(task: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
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

  return { run, isBusy, complaint: failure && <Complaint of={failure} /> };
}

/** Why the server turned something down. */
export function Complaint({ of }: { of: RequestFailure }) {
  return (
    <p class="complaint" role="alert">
      {visible(of.message)}
    </p>
  );
}
