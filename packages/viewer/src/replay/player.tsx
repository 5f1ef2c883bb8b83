import { bySeat, SEATS } from "@arena/game/internal";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { ShellContext } from "../shell/attach";
import { Card } from "./card";
import { CommandButton, commonCommands, jumps, useKeys } from "./commands";
import { type Cursor, useCursor } from "./cursor";
import { Headline } from "./headline";
import { Help } from "./help";
import { indexLog, Log } from "./log";
import type { Show } from "./show";
import { Timeline } from "./timeline";

/** One replay, as a function of the cursor. `children` join the buttons at the top. */
export function Player({
  show,
  cursor,
  children,
}: {
  show: Show;
  cursor: Cursor;
  children?: ComponentChildren;
}) {
  const shell = useContext(ShellContext);
  const { common, logs, commands } = useMemo(() => {
    const common = commonCommands(show, shell);
    const logs = bySeat((seat) => indexLog(show.replay, seat));
    const logged = Int32Array.from(logs.flatMap((log) => [...log.keys()])).sort();
    return {
      common,
      logs,
      commands: [...Object.values(common), ...jumps("l", "log entry", logged), ...show.commands],
    };
  }, [show, shell]);
  useCursor(cursor);
  useKeys(commands, cursor);
  useLayoutEffect(() => () => cursor.pause(), [cursor]);

  const { Stage, Panel } = show;
  const buttons = show.commands.filter((command) => command.button);
  return (
    <div class={`player ${show.kind}`}>
      <header class="top">
        <Headline show={show} onFault={() => cursor.seek(cursor.end)} />
        <div class="buttons">
          {children}
          <CommandButton command={common.theme} cursor={cursor} icon="theme" />
          <span class="roomy">
            <CommandButton command={common.screen} cursor={cursor} icon="screen" />
            <CommandButton command={common.help} cursor={cursor} icon="help" />
          </span>
        </div>
      </header>
      <div class="stage">
        <Stage cursor={cursor} />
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
          <Card show={show} seat={seat} turn={cursor.turn} />
          {Panel && <Panel seat={seat} turn={cursor.turn} />}
          <Log show={show} seat={seat} cursor={cursor} index={logs[seat]} />
        </div>
      ))}
      <Timeline show={show} cursor={cursor} common={common} />
      {cursor.isFlipped("help") && (
        <Help commands={commands} turnName={show.turnName} onClose={() => cursor.flip("help")} />
      )}
    </div>
  );
}
