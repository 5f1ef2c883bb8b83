import { Icon } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { useState } from "preact/hooks";
import type { EntrantStatus } from "../../accounts/routes";
import { RequestFailure } from "../../client";
import type { VersionInfo } from "../../versions/routes";
import { to } from "../addresses";
import { useContestState } from "../live/contest-state";
import { request } from "../live/request";
import { useAction } from "../live/use-action";
import { formatBytes } from "../parts/format";
import { Empty, Waiting } from "../parts/states";
import { CheckResult } from "./check-result";

function DropZone({ onFiles }: { onFiles(files: File[]): void }) {
  const { uploadBytes } = useContestState().contest.limits;
  const [isOver, setOver] = useState(false);
  // The input covers the whole zone, so the browser itself takes what is dropped.
  return (
    <label class={isOver ? "drop over" : "drop"}>
      <Icon name="upload" />
      <b>Choose your bot's file, or drop it here</b>
      <small class="quiet">
        One source file, or a zip if it has several. Up to {formatBytes(uploadBytes)}.
      </small>
      <input
        type="file"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ currentTarget: input }) => {
          onFiles([...(input.files ?? [])]);
          // Otherwise the same file, once mended, could not be chosen again.
          input.value = "";
        }}
      />
    </label>
  );
}

/** Takes a file, and says what became of the last one. */
export function HandIn({ versions, status }: { versions: VersionInfo[]; status: EntrantStatus }) {
  const { contest } = useContestState();
  const { run, isBusy, complaint } = useAction();
  const [receipt, setReceipt] = useState<VersionInfo & { isRepeat: boolean }>();
  const [newestAtSending, setNewestAtSending] = useState<number>();
  const [newest] = versions;

  async function send(file: File): Promise<void> {
    const { uploadBytes } = contest.limits;
    setReceipt(undefined);
    setNewestAtSending(newest?.id);
    // A browser may report a refusal that comes in mid-upload as a lost connection.
    if (file.size > uploadBytes)
      throw new RequestFailure(
        "too-large",
        `That file is ${formatBytes(file.size - uploadBytes)} over the limit of ${formatBytes(uploadBytes)}. Leave out build output and data that the bot does not read.`,
      );
    setReceipt(await request("POST /api/versions", { file }));
  }

  // A receipt gives way to a version that has come since, from another page or the command line.
  const sent = receipt && [receipt.id, newestAtSending].includes(newest?.id) ? receipt : undefined;
  const shown = sent ? (versions.find(({ id }) => id === sent.id) ?? sent) : newest;
  const { mayHandIn } = status;
  // Once it is too late to mend anything, a verdict matters only to somebody whom it left with no bot.
  const isSettled = !mayHandIn && status.kind !== "rejected" && shown?.status !== "checking";
  // A version that has come since says more than a failure does, above all one whose answer was lost.
  const hasFailed = complaint && newest?.id === newestAtSending;
  return (
    <Section
      title="Hand in"
      note={
        mayHandIn
          ? "Hand in again whenever you improve it. A bot that fails its check never replaces one that works."
          : undefined
      }
    >
      {mayHandIn || status.isFileLost ? (
        <DropZone onFiles={([file]) => file && run(() => send(file))} />
      ) : (
        <Empty>{contest.phase === "open" ? "You cannot hand in." : "Bots can no longer be handed in."}</Empty>
      )}
      {mayHandIn && contest.hasPlayground && status.version && (
        <p>
          Or <a href={to.playground}>edit your bot in the playground</a>, and hand it in from there.
        </p>
      )}
      {hasFailed && complaint}
      <div role="status">
        {isBusy && <Waiting>Sending your file…</Waiting>}
        {!isBusy && !hasFailed && !isSettled && shown && (
          <CheckResult version={shown} owner={status} isRepeat={sent?.isRepeat ?? false} />
        )}
      </div>
    </Section>
  );
}
