import { bySeat, SEATS } from "@arena/game/internal";
import type { ComponentChildren } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Names, RootContext } from "../basics";
import { type Command, jumps, useCursor } from "../renderer";
import { Card } from "./card";
import { commonCommands } from "./common-commands";
import { Forfeits } from "./forfeits";
import { Headline } from "./headline";
import { Help } from "./help";
import { CommandButton, useCommandKeys } from "./keys";
import { indexLog, Log } from "./log";
import { type Playback, usePlayback } from "./playback";
import { Timeline } from "./timeline";

interface PlayerProps extends Playback {
  /** Whether the replay came without this bot's log, which is then not called empty. */
  isLogPrivate?(name: string): boolean;
  /** These join the buttons at the top. */
  children?: ComponentChildren;
}

/** One match, as a function of the cursor. */
export function Player(props: PlayerProps) {
  const { match, cursor, isLogPrivate, children } = props;
  const view = useContext(RootContext);
  const { common, logs, commands } = useMemo(() => {
    const common = commonCommands(match, view);
    const logs = bySeat((seat) => indexLog(match.replay, seat));
    const logged = Int32Array.from(logs.flatMap((log) => [...log.entries.keys()])).sort();
    const commands: Command[] = [
      ...Object.values(common),
      ...jumps("l", "log entry", logged),
      ...match.commands,
    ];
    return { common, logs, commands };
  }, [match, view]);
  useCursor(cursor);
  useCommandKeys(commands, common.help, cursor);
  usePlayback(props);

  const names = match.replay.players.map(({ name }) => name);
  const offered = commands.filter((command) => cursor.spoilers || !command.spoils);
  const buttons = offered.filter((command) => command.button);
  const largeLogs = cursor.spoilers && cursor.isFlipped("large-logs");
  // After a click, Space should play, and not press that button again.
  const releaseButton = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && (target as Element).closest("button")) view.root.focus({ preventScroll: true });
  };
  return (
    <Names among={names}>
      <div class={`player ${match.layout}${largeLogs ? " large-logs" : ""}`} onClickCapture={releaseButton}>
        <div class="top">
          <Headline match={match} cursor={cursor} />
          <div class="buttons">
            {children}
            {!match.live && <CommandButton command={common.spoilers} cursor={cursor} icon="hidden" />}
            <CommandButton command={common.theme} cursor={cursor} icon="theme" />
            <span class="roomy">
              <CommandButton command={common.screen} cursor={cursor} icon="screen" />
              <CommandButton command={common.help} cursor={cursor} icon="help" />
            </span>
          </div>
          {cursor.showsResult && <Forfeits match={match} advise={cursor.spoilers} />}
        </div>
        <div class="stage">
          {match.scene(cursor)}
          {buttons.length > 0 && (
            <div class="tools">
              {buttons.map((command) => (
                <CommandButton key={command.key} command={command} cursor={cursor} />
              ))}
            </div>
          )}
        </div>
        {SEATS.map((seat) => (
          <div key={seat} class={`side-column column${seat}`}>
            <Card match={match} seat={seat} cursor={cursor} />
            {!largeLogs && match.panel?.(cursor, seat)}
            {cursor.spoilers && (
              <Log
                match={match}
                seat={seat}
                cursor={cursor}
                index={logs[seat]}
                enlarge={common.enlarge}
                isPrivate={isLogPrivate?.(names[seat])}
              />
            )}
          </div>
        ))}
        <Timeline match={match} cursor={cursor} common={common} />
        {cursor.isFlipped("help") && (
          <Help commands={offered} turnName={match.turnName} onClose={() => cursor.flip("help")} />
        )}
      </div>
    </Names>
  );
}
