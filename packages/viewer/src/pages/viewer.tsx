// The script of dist/viewer.html.

import type { ProblemText } from "@arena/ui";
import { Cursor, type Opened, type Show } from "@arena/ui/renderer";
import { useState } from "preact/hooks";
import { decodeBase64 } from "../attach";
import type { Recording, ReplayPageData } from "../data/pages";
import { openRecording } from "../replay/open";
import { Opener } from "../replay/opener";
import { readAddress, setInAddress, spoilersInAddress, syncAddress, turnInAddress } from "./address";
import { fillWindow, readPageData } from "./page";

async function unpack(gzip: string): Promise<Recording> {
  try {
    const stream = new Blob([decodeBase64(gzip)]).stream().pipeThrough(new DecompressionStream("gzip"));
    return await new Response(stream).json();
  } catch {
    return { problem: "the replay inside this page is damaged. Write the page again with `arena view`." };
  }
}

/** If the address is of a file that was opened before a reload, clears it and says so. */
function forgetFile(ownReplay: boolean): ProblemText | null {
  const file = readAddress().get("file");
  if (file === null) return null;
  setInAddress({ file: null, turn: null });
  const instead = ownReplay ? " This is the match that came with the page." : "";
  return {
    title: `${file} is no longer open`,
    causes: [`a page cannot keep a file when it reloads, so open it again.${instead}`],
  };
}

function ViewerPage({
  cursor,
  first,
  notice,
}: {
  cursor: Cursor;
  first: Opened | null;
  notice: ProblemText | null;
}) {
  const [opened, setOpened] = useState(first);
  const onOpen = (show: Show, file: string): void => {
    setOpened(show);
    setInAddress({ file, turn: null });
    document.title = show.replay.players.map(({ name }) => name).join(" vs ");
  };
  return (
    <main>
      <Opener cursor={cursor} opened={opened} firstNotice={notice} onOpen={onOpen} />
    </main>
  );
}

function start(recording: Recording | null): void {
  const opened = recording && openRecording(recording);
  const notice = forgetFile(opened !== null);
  const cursor = new Cursor({ spoilers: spoilersInAddress() ?? data?.spoilers });
  cursor.load(opened, turnInAddress());
  syncAddress(cursor);
  fillWindow(<ViewerPage cursor={cursor} first={opened} notice={notice} />);
}

const data = readPageData<ReplayPageData>();
if (data && "gzip" in data) unpack(data.gzip).then(start);
else start(data);
