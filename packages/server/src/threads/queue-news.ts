import type { Base } from "../core/services";
import type { News } from "./messages";

/** Keeps the alert about the cluster up to date. Other news ends it, since a stall that lasts is reported again. */
export function watchQueue({ alerts }: Base, news: News): void {
  if (news.kind === "stalled") alerts.raise("queue", news.reason);
  else alerts.clear("queue");
}

/** Tells the organiser all that a thread that plays matches has heard of the cluster. */
export function passOnNews(base: Base, news: News): void {
  watchQueue(base, news);
  if (news.kind === "notice") base.config.onNotice(news.message);
}
