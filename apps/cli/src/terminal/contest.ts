import type { ContestServer } from "@arena/server";
import { showPath } from "./folders";
import { plain, style } from "./print";

export function formatSetupLink(url: string): string {
  return `Open this once, to choose the password of the organiser's account, admin:\n  ${url}`;
}

function formatReach({ isShared, otherUrls, joinQr }: ContestServer): string[] {
  if (!isShared) return ["Only this machine can open it. To let the room in, add --host 0.0.0.0."];
  // Whatever the terminal's own colours, a camera needs the code dark on light.
  const code = joinQr.split("\n").map((line) => `  ${style.whiteOnBlack(line)}`);
  if (otherUrls.length === 0) return [code.join("\n")];
  return [code.join("\n"), `If the room cannot open that address, try ${otherUrls.join(" or ")}.`];
}

/** What the organiser reads when the server has started. */
export function formatContest(server: ContestServer): string {
  const { title, url, joinCode, setupUrl, projectorUrl, dir } = server;
  const facts = [
    `  Address    ${style.bold(url)}`,
    `  Join code  ${style.bold(plain(joinCode))}`,
    `  Projector  ${projectorUrl}`,
    ...(setupUrl ? [] : [`  Organiser  ${url}/#/admin`]),
  ];
  return [
    `${style.bold(plain(title))} is being served.`,
    facts.join("\n"),
    ...formatReach(server),
    ...(setupUrl ? [formatSetupLink(setupUrl)] : []),
    `Everything is kept in ${plain(showPath(dir))}. Ctrl-C stops it. To resume, run the same command.`,
  ].join("\n\n");
}
