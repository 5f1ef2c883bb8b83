import { Icon, Scroller, visible } from "@arena/ui";
import type { EntrantStatus } from "../../accounts/routes";
import type { VersionInfo } from "../../versions/routes";
import { Waiting } from "../parts/states";

/** What a compiler or a crash said, as it said it. */
export function Output({ of: { number, problem, warnings } }: { of: VersionInfo }) {
  const text = problem ?? warnings;
  if (!text) return null;
  return (
    <Scroller class="output" label={`What the check of version ${number} said`}>
      <pre>{visible(text)}</pre>
    </Scroller>
  );
}

/** Which file of a zip is the bot, and why. */
function MainFile({ of: { mainFile } }: { of: VersionInfo }) {
  if (!mainFile) return null;
  return (
    <>
      Its main file is{" "}
      <b>
        <bdi>{visible(mainFile.path)}</bdi>
      </b>
      . {visible(mainFile.reason)}{" "}
    </>
  );
}

function describe({ id, status, warnings }: VersionInfo, { version, mayHandIn }: EntrantStatus): string {
  if (status === "rejected")
    return `Here is what went wrong.${mayHandIn ? " Mend it, and hand it in again." : ""}`;
  const other =
    version &&
    version.id !== id &&
    `Version ${version.number} is your choice, and you can switch under Versions.`;
  return [other, warnings && "These warnings are worth a look."].filter(Boolean).join(" ");
}

/** How a version's check is going, or how it went. */
export function CheckResult({
  version,
  owner,
  isRepeat,
}: {
  version: VersionInfo;
  owner: EntrantStatus;
  isRepeat: boolean;
}) {
  const { number, status, fileName, problem } = version;
  if (status === "checking") {
    return (
      <Waiting>
        <b>
          Version {number} has arrived, and {problem ? "its check is waiting" : "is being checked"}.
        </b>{" "}
        {problem ?? "It is built, and plays one trial match."} You can leave this page.
      </Waiting>
    );
  }
  return (
    <div class={`verdict ${status}`}>
      <p>
        <Icon name={status === "accepted" ? "tick" : "close"} />
        <span>
          <b>
            Version {number} is {status}.
          </b>{" "}
          <bdi class="quiet">{visible(fileName)}</bdi>
          <br />
          {isRepeat &&
            "You have handed in exactly this before, so it is no new version. Did you save your file? "}
          <MainFile of={version} />
          {describe(version, owner)}
        </span>
      </p>
      <Output of={version} />
    </div>
  );
}
