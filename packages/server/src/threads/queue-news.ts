import type { Base } from "../base";
import type { News } from "./messages";

/** Tells the organiser what a thread that plays matches has heard of the cluster. */
export function passOnNews({ alerts, config }: Base, news: News): void {
  if (news.kind === "stalled") alerts.raise("queue", news.reason);
  else if (news.kind === "notice") config.onNotice(news.message);
}
