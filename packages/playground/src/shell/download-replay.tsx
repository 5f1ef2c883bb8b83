import { formatReplay, type Replay } from "@arena/game";
import { download, Icon } from "@arena/ui";

/** A button that saves a replay, named after its game and players. */
export function DownloadReplay({ replay }: { replay: Replay }) {
  const names = replay.players.map(({ name }) => name.replaceAll(" ", "-"));
  const save = (): void => download(`${replay.game}-${names.join("-vs-")}.json`, formatReplay(replay));
  return (
    <button type="button" class="pill" onClick={save}>
      <Icon name="download" /> Download replay
    </button>
  );
}
