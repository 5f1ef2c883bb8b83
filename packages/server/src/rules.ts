import { Marked } from "marked";

const markdown = new Marked({
  // Without these two, HTML in the text is only text.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    // A link to a neighbouring file leads nowhere on the server, and pages load no picture from another site.
    link({ href, tokens }) {
      return /^(https?:\/\/|mailto:)/i.test(href) ? false : this.parser.parseInline(tokens);
    },
    image: () => "",
  },
});

export function renderRules(text: string): string {
  return markdown.parse(text, { async: false });
}
