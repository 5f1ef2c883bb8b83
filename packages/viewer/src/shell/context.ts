import { createContext } from "preact";

/** What a view may ask of the element that it lives in. */
export interface Shell {
  root: HTMLElement;
  /** Where keys and dropped files are heard: the document in our own pages, and only the widget in another's. */
  events: GlobalEventHandlers;
  switchTheme(): void;
}

export const ShellContext = createContext<Shell>(undefined as never);
