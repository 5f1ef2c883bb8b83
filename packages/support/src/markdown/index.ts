import { Marked } from "marked";
import xss from "xss";

// Node does not find a CommonJS module's names when it sets them in a loop, as this one does.
const { escapeAttrValue, friendlyAttrValue } = xss as unknown as typeof import("xss");

/** Gives the address that a page is to use, or nothing to leave only the link's or the picture's words. */
export type Resolve = (address: string, use: "link" | "picture") => string | undefined;

const PLAIN_TAGS = `a abbr b blockquote br caption cite code dd del details div dl dt em figcaption figure h1 h2 h3 h4
  h5 h6 hr i img ins kbd li mark ol p pre q s samp small span strike strong sub summary sup table tbody td tfoot th
  thead tr tt ul var`;
const ATTRIBUTES = "align alt colspan height open rowspan start title width".split(" ");
const ALLOWED = Object.fromEntries(PLAIN_TAGS.split(/\s+/).map((tag) => [tag, ATTRIBUTES]));

/** Headings get the anchors that GitHub gives them, so that a file's own links to them work. */
function toHtml(text: string): string {
  const seen = new Map<string, number>();
  const markdown = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const words = this.parser.parseInline(tokens, this.parser.textRenderer).replace(/<.*?>|&#?\w+;/g, "");
        const slug = words
          .toLowerCase()
          .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
          .replaceAll(" ", "-");
        const earlier = seen.get(slug) ?? 0;
        seen.set(slug, earlier + 1);
        return `<h${depth} id="${slug}${earlier ? `-${earlier}` : ""}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      checkbox: ({ checked }) => (checked ? "☑" : "☐"),
    },
  });
  return markdown
    .parse(text, { async: false })
    .replace(/(?<=<blockquote>\n<p>)\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]/g, (_, kind: string) => {
      return `<strong>${kind[0]}${kind.slice(1).toLowerCase()}</strong><br>`;
    });
}

/** GitHub's Markdown, as HTML with no comment, script or style. Every address in it has been through `resolve`. */
export function renderMarkdown(text: string, resolve: Resolve): string {
  return xss(toHtml(text), {
    allowList: ALLOWED,
    stripIgnoreTag: true,
    stripIgnoreTagBody: ["script", "style"],
    onTagAttr(tag, name, written) {
      const value = friendlyAttrValue(written).replaceAll("&amp;", "&");
      // The prefix keeps the file's anchors apart from the page's own.
      if (name === "id" || name === "name") return `id="rules-${escapeAttrValue(value)}"`;
      if (!(tag === "a" && name === "href") && !(tag === "img" && name === "src")) return undefined;
      const address = resolve(value, tag === "a" ? "link" : "picture");
      return address ? `${name}="${escapeAttrValue(address.replaceAll("&", "&amp;"))}"` : "";
    },
  });
}
