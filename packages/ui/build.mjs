// `@arena/ui/build`: what the scripts that build Arena's pages share.
import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import { build } from "esbuild";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="11" cy="20" r="10" fill="#ff8f1f"/><rect x="13" y="3" width="18" height="18" rx="5" fill="#2f86f6"/></svg>`;

/** An esbuild plugin that imports a stylesheet, with all that it imports, as text for a shadow root. */
export const stylesAsText = {
  name: "styles-as-text",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.css$/ }, ({ path, resolveDir }) => ({
      // Under a name that ends in ".css", tsup would load it first.
      path: `${join(relative(".", resolveDir), path)}?text`,
      namespace: "styles",
      pluginData: { contents: `@import "${path}";`, resolveDir, loader: "css" },
    }));
    onLoad({ filter: /./, namespace: "styles" }, async ({ pluginData: stdin }) => {
      const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** Bundles a script for a browser, and writes nothing. The default loaders suit a view that goes into a shadow root. */
export function bundleForPage(entry, options) {
  return build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    loader: { ".woff2": "base64" },
    plugins: [stylesAsText],
    ...options,
  });
}

/** What a content policy must name to let an inline script run. */
export function scriptHash(script) {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}

/**
 * The HTML of a page.
 *
 * @param page.generator - The package that it comes from, by which Arena knows a file for its own.
 * @param page.allowed - Directives of a content policy that forbids all else. A page without them gets its server's.
 */
export function htmlPage({ generator, title, allowed, head = "", body, bodyClass }) {
  const policy = ["default-src 'none'", ...(allowed ?? []), "base-uri 'none'", "form-action 'none'"];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="${generator}">
${allowed ? `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">` : ""}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
${head}
</head>
<body${bodyClass ? ` class="${bodyClass}"` : ""}>
${body}
</body>
</html>
`;
}
