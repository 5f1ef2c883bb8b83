import { found } from "../core/refusal";
import type { Config } from "../core/services";
import { attachment, sendStream } from "../http/answers";
import type { Handlers } from "../http/handler";
import type { Downloads } from "./downloads";
import { type DOWNLOADING, DOWNLOADS } from "./routes";

export function downloadHandlers({ game }: Config, downloads: Downloads): Handlers<typeof DOWNLOADING> {
  return {
    download({ http }) {
      const asked = DOWNLOADS.find((one) => one === http.req.param("name"));
      const name = found(asked, "download");
      const headers = { "Content-Type": "application/zip", ...attachment(`${game.name}-${name}.zip`) };
      return sendStream(http, headers, () => downloads.start(name));
    },
  };
}
