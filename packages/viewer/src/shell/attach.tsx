import font from "@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2";
import { type ComponentChild, createContext, render } from "preact";
import base from "../styles/base.css";
import boulders from "../styles/boulders.css";
import name from "../styles/name.css";
import replay from "../styles/replay.css";
import timeline from "../styles/timeline.css";
import toonsplat from "../styles/toonsplat.css";

/** What a view may ask of the element that it lives in. */
export interface Shell {
  root: HTMLElement;
  /** Where keys and dropped files are heard: the document in our own pages, and only the widget in another's. */
  events: GlobalEventHandlers;
  switchTheme(): void;
}

export const ShellContext = createContext<Shell>(undefined as never);

interface AttachOptions {
  theme?: "light" | "dark";
  /** Whether the whole page is ours. */
  page?: boolean;
  styles?: string;
}

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** Renders a view in a shadow root inside `parent`. @returns A function that undoes all of it. */
export function attach(parent: Element, view: ComponentChild, options: AttachOptions): () => void {
  const host = document.createElement("div");
  const shadow = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([base, name, replay, timeline, boulders, toonsplat, options.styles ?? ""].join("\n"));
  shadow.adoptedStyleSheets = [sheet];
  // A shadow root cannot declare a font. The document gets it, under a name that no page of its own would use.
  const face = new FontFace("Arena Viewer", decodeBase64(font), { weight: "200 800" });
  document.fonts.add(face);

  const root = document.createElement("div");
  root.className = options.page ? "arena page" : "arena";
  root.tabIndex = options.page ? -1 : 0;
  if (options.theme) root.dataset.theme = options.theme;
  const switchTheme = (): void => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  };
  shadow.append(root);
  parent.append(host);

  const shell = { root, events: options.page ? document : root, switchTheme };
  render(<ShellContext.Provider value={shell}>{view}</ShellContext.Provider>, root);
  return () => {
    render(null, root);
    document.fonts.delete(face);
    host.remove();
  };
}
