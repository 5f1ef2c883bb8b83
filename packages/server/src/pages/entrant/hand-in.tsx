import { Icon, Scroller, visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { useState } from "preact/hooks";
import type { EntrantStatus } from "../../accounts/routes";
import { RequestFailure } from "../../client";
import type { VersionInfo } from "../../versions/routes";
import { to } from "../addresses";
import { request } from "../live/request";
import { useAction } from "../live/use-action";
import { useContestState } from "../live/use-live";
import { Empty, Waiting } from "../parts/basics";
import { formatBytes } from "../parts/format";

const ENCOURAGEMENT =
  "Hand in again whenever you improve it. A bot that fails its check never replaces one that works.";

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

/** What a compiler or a crash said, as it said it. */
export function Output({ of: { number, problem, warnings } }: { of: VersionInfo }) {
  const text = problem ?? warnings;
  if (!text) return null;
  return (
    <Scroller class="output" label={`What the check of version ${number} said`}>
      <pre>{visible(text)}</pre>
    </Scroller>
  );
}

/** Which file of a zip is the bot, and why. */
function MainFile({ of: { mainFile } }: { of: VersionInfo }) {
  if (!mainFile) return null;
  return (
    <>
      Its main file is{" "}
      <b>
        <bdi>{visible(mainFile.path)}</bdi>
      </b>
      . {visible(mainFile.reason)}{" "}
    </>
  );
}

function describe({ id, status, warnings }: VersionInfo, { version, mayHandIn }: EntrantStatus): string {
  if (status === "rejected")
    return `Here is what went wrong.${mayHandIn ? " Mend it, and hand it in again." : ""}`;
  const other =
    version &&
    version.id !== id &&
    `Version ${version.number} is your choice, and you can switch under Versions.`;
  return [other, warnings && "These warnings are worth a look."].filter(Boolean).join(" ");
}

/** How a version's check is going, or how it went. */
function CheckResult(props: { version: VersionInfo; owner: EntrantStatus; isRepeat: boolean }) {
  const { version, owner, isRepeat } = props;
  const { number, status, fileName, problem } = version;
  if (status === "checking") {
    return (
      <Waiting>
        <b>
          Version {number} has arrived, and {problem ? "its check is waiting" : "is being checked"}.
        </b>{" "}
        {problem ?? "It is built, and plays one trial match."} You can leave this page.
      </Waiting>
    );
  }
  return (
    <div class={`verdict ${status}`}>
      <p>
        <Icon name={status === "accepted" ? "tick" : "close"} />
        <span>
          <b>
            Version {number} is {status}.
          </b>{" "}
          <bdi class="quiet">{visible(fileName)}</bdi>
          <br />
          {isRepeat &&
            "You have handed in exactly this before, so it is no new version. Did you save your file? "}
          <MainFile of={version} />
          {describe(version, owner)}
        </span>
      </p>
      <Output of={version} />
    </div>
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
    <Section title="Hand in" note={mayHandIn ? ENCOURAGEMENT : undefined}>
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
