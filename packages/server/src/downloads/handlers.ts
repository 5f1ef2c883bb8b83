import { found } from "../core/refusal";
import type { Services } from "../core/services";
import { attachment, sendStream } from "../http/answers";
import type { Handlers } from "../http/handler";
import type * as jobs from "../matches/jobs";
import type { MatchTables } from "../matches/queries";
import type { Thread } from "../threads/thread";
import type { Downloads } from "./downloads";
import { OwnReplays } from "./own-replays";
import { type DOWNLOADING, DOWNLOADS } from "./routes";

export function downloadHandlers(
  contest: Services<MatchTables> & { downloads: Downloads; fileThread: Thread<typeof jobs> },
): Handlers<typeof DOWNLOADING> {
  const { config, store, downloads, fileThread } = contest;
  const ownReplays = new OwnReplays(store.matches, fileThread);
  const headersOf = (name: string) => ({
    "Content-Type": "application/zip",
    ...attachment(`${config.game.name}-${name}.zip`),
  });
  return {
    ownReplays: ({ http, viewer, sight, query: { before, ...filters } }) =>
      sendStream(http, headersOf("replays"), () =>
        ownReplays.start(sight(), { account: viewer.id, ...filters }, before),
      ),

    download({ http }) {
      const asked = DOWNLOADS.find((one) => one === http.req.param("name"));
      const name = found(asked, "download");
      return sendStream(http, headersOf(name), () => downloads.start(name));
    },
  };
}
