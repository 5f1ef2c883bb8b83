import font from "@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2";
import { type ComponentChild, render } from "preact";
import { otherTheme, RootContext, recallTheme, rememberTheme, type Theme } from "../basics";

interface AttachOptions {
  theme?: Theme;
  /** Whether the whole page is ours. Only then is the theme remembered. */
  page?: boolean;
  /** The text of each stylesheet, in order. */
  styles: readonly string[];
  /** An element of the outer page, which fills the view's slot. */
  slotted?: Element;
  /** False leaves it out of the order of the Tab key, for a view that hears no keys. */
  focusable?: boolean;
}

/** A view's place in a page. */
export interface Attached {
  /** Shows a view, keeping the state of whatever it has in common with the one before. */
  render(view: ComponentChild): void;
  /** Undoes all that {@link attach} did. */
  detach(): void;
}

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** Makes a shadow root inside `parent`, with its own styles and Arena's font. */
export function attach(parent: Element, options: AttachOptions): Attached {
  const host = document.createElement("div");
  const shadow = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(options.styles.join("\n"));
  shadow.adoptedStyleSheets = [sheet];
  // A shadow root cannot declare a font. The document gets it, under a name that no page of its own would use.
  const face = new FontFace("Arena Viewer", decodeBase64(font), { weight: "200 800" });
  document.fonts.add(face);

  const root = document.createElement("div");
  root.className = options.page ? "arena page" : "arena";
  if (options.focusable !== false) root.tabIndex = options.page ? -1 : 0;
  let theme = options.page ? recallTheme() : options.theme;
  if (theme) root.dataset.theme = theme;
  const switchTheme = (): void => {
    theme = otherTheme(theme);
    root.dataset.theme = theme;
    if (options.page) rememberTheme(theme);
  };
  shadow.append(root);
  if (options.slotted) host.append(options.slotted);
  parent.append(host);

  const context = { root, events: options.page ? document : root, switchTheme };
  return {
    render: (view) => render(<RootContext.Provider value={context}>{view}</RootContext.Provider>, root),
    detach() {
      render(null, root);
      document.fonts.delete(face);
      host.remove();
    },
  };
}

/** Gives the whole page to a view. */
export function fillWindow(view: ComponentChild, styles: readonly string[]): void {
  attach(document.getElementById("arena") ?? document.body, { page: true, styles }).render(view);
}
