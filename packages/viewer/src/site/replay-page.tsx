import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Recording } from "../data/pages";
import { spoilersInAddress, syncAddress, turnInAddress } from "../pages/address";
import { Cursor } from "../replay/cursor";
import { openRecording } from "../replay/open";
import { Player } from "../replay/player";
import { Icon } from "../shell/icon";
import { Problem } from "../shell/problem";
import { useData } from "./load";

/** One of the site's replays. `name` must be a plain word, since it becomes part of a script's path. */
export function ReplayPage({ name, back }: { name: string; back: string }) {
  const { parts, problem } = useData<Recording>(`site/replays/${name}.js`);
  const { opened, cursor } = useMemo(() => {
    const recording = problem ? { problem } : parts?.[0];
    const opened = recording ? openRecording(recording) : null;
    const cursor = new Cursor({ spoilers: spoilersInAddress() });
    cursor.load(opened, turnInAddress());
    return { opened, cursor };
  }, [parts, problem]);
  useLayoutEffect(() => syncAddress(cursor), [cursor]);

  const backLink = (
    <a class="pill" href={back}>
      <Icon name="previous" /> Matches
    </a>
  );
  if (opened && "replay" in opened) {
    return (
      <Player show={opened} cursor={cursor}>
        {backLink}
      </Player>
    );
  }
  return (
    <div class="welcome">
      {opened ? <Problem {...opened} /> : <p class="quiet">Loading the replay…</p>}
      {backLink}
    </div>
  );
}
