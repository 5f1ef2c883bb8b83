import { fileURLToPath } from "node:url";

/** The path of the empty replay page: one self-contained file that opens a replay by drag and drop or a file picker. */
export const viewerPage: string = fileURLToPath(new URL("../dist/viewer.html", import.meta.url));

/** The path of the results site's page, before a result is put into it. */
export const sitePage: string = fileURLToPath(new URL("../dist/site.html", import.meta.url));
