import { shownGame } from "@arena/games/shown";
import { turnInAddress } from "@arena/ui/page";
import { type Opened, openRecording } from "@arena/ui/player";
import { Cursor } from "@arena/ui/renderer";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { RequestFailure } from "../../client";
import { request } from "../live/request";
import { useContestState } from "../live/use-live";

const RETRY_MS = 3000;

/**
 * A match's replay, which is undefined while it loads, and a cursor for it.
 *
 * @param forRoom - Gets it as a visitor would, with nobody's log, and gives nothing away before its end.
 */
export function useReplay(id: string | number, forRoom: boolean): { opened?: Opened; cursor: Cursor } {
  const { game } = useContestState().contest;
  const [loaded, setLoaded] = useState<{ id: typeof id; opened: Opened }>();
  useEffect(() => {
    let isOver = false;
    const show = (opened: Opened): void => (isOver ? undefined : setLoaded({ id, opened }));
    function load(): void {
      if (isOver) return;
      Promise.all([
        request("GET /api/matches/:id/replay", { id }, forRoom),
        // The rules of any other game stay on the server, which sends what they draw.
        shownGame(game).rules ? {} : request("GET /api/matches/:id/transcript", { id }, forRoom),
      ]).then(
        ([replay, drawn]) => show(openRecording({ ...(drawn as object), replay }, { builtIn: shownGame })),
        ({ code, message }: RequestFailure) => {
          show({ title: "This match cannot be shown", causes: [message] });
          if (code === "unreachable" || code === "busy") setTimeout(load, RETRY_MS);
        },
      );
    }
    load();
    return () => {
      isOver = true;
    };
  }, [id, forRoom]);

  const opened = loaded?.id === id ? loaded.opened : undefined;
  return useMemo(() => {
    const cursor = new Cursor(opened, { turn: turnInAddress(), spoilers: !forRoom });
    return { opened, cursor };
  }, [opened, forRoom]);
}
