import type { ComponentChild } from "preact";
import { attach } from "../attach";

/** What Node put into this page. */
export function readPageData<Data>(): Data {
  return JSON.parse(document.getElementById("arena-data")?.textContent ?? "null");
}

export function fillWindow(view: ComponentChild, styles?: string): void {
  attach(document.getElementById("arena") ?? document.body, { page: true, styles }).render(view);
}
