// The script of dist/viewer.html.
import type { Recording, ReplayPageData } from "../data/pages";
import { Cursor } from "../replay/cursor";
import { openRecording } from "../replay/open";
import { Opener } from "../replay/opener";
import type { Opened } from "../replay/show";
import { decodeBase64 } from "../shell/attach";
import { syncAddress, turnInAddress } from "./address";
import { fillWindow, readPageData } from "./page";

async function unpack(gzip: string): Promise<Recording> {
  try {
    const stream = new Blob([decodeBase64(gzip)]).stream().pipeThrough(new DecompressionStream("gzip"));
    return await new Response(stream).json();
  } catch {
    return { problem: "the replay inside this page is damaged. Write the page again with `arena view`." };
  }
}

function retitle(opened: Opened): void {
  document.title =
    "replay" in opened ? opened.replay.players.map(({ name }) => name).join(" vs ") : opened.title;
}

function start(recording: Recording | null): void {
  const opened = recording && openRecording(recording);
  const cursor = new Cursor();
  cursor.load(opened, turnInAddress());
  syncAddress(cursor);
  fillWindow(<Opener cursor={cursor} first={opened} onOpen={retitle} />);
}

const data = readPageData<ReplayPageData>();
if (data && "gzip" in data) unpack(data.gzip).then(start);
else start(data);
