import type { Config } from "../core/config";
import { found } from "../core/refusal";
import { attachment, sendStream } from "../http/answers";
import type { Handlers } from "../http/handler";
import type { Downloads } from "./downloads";
import { DOWNLOADS } from "./names";
import type { DOWNLOADING } from "./routes";

export function downloadHandlers({ game }: Config, downloads: Downloads): Handlers<typeof DOWNLOADING> {
  return {
    download({ http }) {
      const name = found(
        DOWNLOADS.find((one) => one === http.req.param("name")),
        "download",
      );
      const headers = { "Content-Type": "application/zip", ...attachment(`${game.name}-${name}.zip`) };
      return sendStream(http, headers, () => downloads.start(name));
    },
  };
}
