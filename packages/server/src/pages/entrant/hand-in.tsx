import { Icon, Section } from "@arena/viewer/internal/parts";
import { useState } from "preact/hooks";
import type { VersionInfo } from "../../api/shapes";
import { to } from "../addresses";
import { Failure, request } from "../live/request";
import { useAction } from "../live/use-action";
import { formatBytes } from "../parts/format";
import { Empty, Waiting } from "../parts/states";
import { useSituation } from "../shell/context";
import { CheckResult } from "./check-result";

function DropZone({ onFiles }: { onFiles(files: File[]): void }) {
  const { uploadBytes } = useSituation().contest.limits;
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

/**
 * Takes a file, and says what became of the last one.
 *
 * @param playing - The number of the version that plays, if one does.
 */
export function HandIn({ versions, playing }: { versions: VersionInfo[]; playing?: number }) {
  const { contest, me } = useSituation();
  const { run, isBusy, complaint } = useAction();
  const [receipt, setReceipt] = useState<VersionInfo & { isRepeat: boolean; newest?: number }>();
  const [newest] = versions;

  async function send(file: File): Promise<void> {
    const { uploadBytes } = contest.limits;
    // A browser may report a refusal that comes in mid-upload as a lost connection.
    if (file.size > uploadBytes)
      throw new Failure(
        "too-large",
        `That file has ${formatBytes(file.size)}, and the limit is ${formatBytes(uploadBytes)}. Leave out build output and data that the bot does not read.`,
      );
    setReceipt({ ...(await request("POST /api/versions", { file })), newest: newest?.id });
  }

  // A receipt gives way to a version that has come since, from another page or the command line.
  const sent = receipt && [receipt.id, receipt.newest].includes(newest?.id) ? receipt : undefined;
  const shown = sent ? (versions.find(({ id }) => id === sent.id) ?? sent) : newest;
  const mayHandIn = contest.phase === "open" && !me?.isDisqualified;
  // Once it is too late to mend anything, what matters is the version that plays.
  const isSettled = !mayHandIn && playing !== undefined && shown?.status !== "checking";
  return (
    <Section
      title="Hand in"
      note={
        mayHandIn
          ? "Hand in again whenever you improve it. A bot that fails its check never replaces one that works."
          : undefined
      }
    >
      {mayHandIn ? (
        <DropZone onFiles={([file]) => file && run(() => send(file))} />
      ) : (
        <Empty>Bots can no longer be handed in.{isSettled && ` Version ${playing} plays for you.`}</Empty>
      )}
      {mayHandIn && contest.hasPlayground && playing !== undefined && (
        <p>
          Or <a href={to.playground}>edit your bot in the playground</a>, and hand it in from there.
        </p>
      )}
      {complaint}
      <div role="status">
        {isBusy && <Waiting>Sending your file…</Waiting>}
        {!isBusy && !complaint && !isSettled && shown && (
          <CheckResult version={shown} isRepeat={sent?.isRepeat ?? false} />
        )}
      </div>
    </Section>
  );
}
