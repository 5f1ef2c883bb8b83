// The script of dist/viewer.html.

import { shownGame } from "@arena/games/shown";
import type { ProblemText } from "@arena/ui";
import {
  decodeBase64,
  fillWindow,
  readAddress,
  setInAddress,
  spoilersInAddress,
  syncAddress,
  turnInAddress,
} from "@arena/ui/page";
import { type OpenedMatch, openRecording, type Recording } from "@arena/ui/player";
import { Cursor } from "@arena/ui/renderer";
import { useState } from "preact/hooks";
import { OPENER_STYLES, Opener, type OpenerProps } from "../opener/opener";
import { type ReplayPageData, readPageData } from "../page-data";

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

function ViewerPage(props: Omit<OpenerProps, "onOpen">) {
  const [opened, setOpened] = useState(props.opened);
  const onOpen = (match: OpenedMatch, file: string): void => {
    setOpened(match);
    setInAddress({ file, turn: null });
    document.title = match.replay.players.map(({ name }) => name).join(" vs ");
  };
  return (
    <main>
      <Opener {...props} opened={opened} onOpen={onOpen} />
    </main>
  );
}

function start(recording: Recording | null): void {
  const opened = recording && openRecording(recording, { builtIn: shownGame });
  const notice = forgetFile(opened !== null);
  const cursor = new Cursor(opened, {
    turn: turnInAddress(),
    spoilers: spoilersInAddress() ?? data?.spoilers,
  });
  syncAddress(cursor);
  fillWindow(<ViewerPage cursor={cursor} opened={opened} firstNotice={notice} />, OPENER_STYLES);
}

const data = readPageData<ReplayPageData>();
if (data && "gzip" in data) unpack(data.gzip).then(start);
else start(data);
