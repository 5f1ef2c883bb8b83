import { createContext } from "preact";

/** What a view may ask of the element that it lives in. */
export interface ViewRoot {
  root: HTMLElement;
  /** Where keys and dropped files are heard: the document in our own pages, and only the widget in another's. */
  events: GlobalEventHandlers;
  switchTheme(): void;
}

export const RootContext = createContext<ViewRoot>(undefined as never);

export function toggleFullScreen(element: HTMLElement): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen?.();
  // A frame may forbid it, and then the viewer simply stays as it is.
  change?.catch(() => undefined);
}

/** Whether the user has asked their system for less motion. */
export function prefersLessMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
