import { bySeat, SEATS } from "@arena/game/internal";
import { Names, RootContext } from "@arena/ui";
import { type Command, jumps, useCursor } from "@arena/ui/renderer";
import type { ComponentChildren } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Card } from "./card";
import { CommandButton } from "./command-button";
import { commonCommands } from "./common-commands";
import { Forfeits } from "./forfeits";
import { Headline } from "./headline";
import { Help } from "./help";
import { useKeys } from "./keys";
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
  const { show, cursor, isLogPrivate, children } = props;
  const view = useContext(RootContext);
  const { names, common, logs, commands } = useMemo(() => {
    const common = commonCommands(show, view);
    const logs = bySeat((seat) => indexLog(show.replay, seat));
    const logged = Int32Array.from(logs.flatMap((log) => [...log.entries.keys()])).sort();
    const commands: Command[] = [
      ...Object.values(common),
      ...jumps("l", "log entry", logged),
      ...show.commands,
    ];
    return { names: show.replay.players.map(({ name }) => name), common, logs, commands };
  }, [show, view]);
  useCursor(cursor);
  useKeys(commands, common.help, cursor);
  usePlayback(props);

  const offered = commands.filter((command) => cursor.spoilers || !command.spoils);
  const buttons = offered.filter((command) => command.button);
  const largeLogs = cursor.spoilers && cursor.isFlipped("large-logs");
  // After a click, Space should play, and not press that button again.
  const releaseButton = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && (target as Element).closest("button")) view.root.focus({ preventScroll: true });
  };
  return (
    <Names among={names}>
      <div class={`player ${show.layout}${largeLogs ? " large-logs" : ""}`} onClickCapture={releaseButton}>
        <div class="top">
          <Headline show={show} cursor={cursor} />
          <div class="buttons">
            {children}
            {!show.live && <CommandButton command={common.spoilers} cursor={cursor} icon="hidden" />}
            <CommandButton command={common.theme} cursor={cursor} icon="theme" />
            <span class="roomy">
              <CommandButton command={common.screen} cursor={cursor} icon="screen" />
              <CommandButton command={common.help} cursor={cursor} icon="help" />
            </span>
          </div>
          {cursor.showsResult && <Forfeits show={show} advise={cursor.spoilers} />}
        </div>
        <div class="stage">
          {show.scene(cursor)}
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
            <Card show={show} seat={seat} cursor={cursor} />
            {!largeLogs && show.panel?.(cursor, seat)}
            {cursor.spoilers && (
              <Log
                show={show}
                seat={seat}
                cursor={cursor}
                index={logs[seat]}
                enlarge={common.enlarge}
                isPrivate={isLogPrivate?.(names[seat])}
              />
            )}
          </div>
        ))}
        <Timeline show={show} cursor={cursor} common={common} />
        {cursor.isFlipped("help") && (
          <Help commands={offered} turnName={show.turnName} onClose={() => cursor.flip("help")} />
        )}
      </div>
    </Names>
  );
}
