import { Icon, Scroller, visible } from "@arena/viewer/internal/parts";
import type { VersionInfo } from "../../api/shapes";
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

function describe({ status, isActive, warnings }: VersionInfo): string {
  if (status === "rejected") return "Here is what went wrong. Mend it, and hand it in again.";
  const plays = isActive
    ? "It is the one that plays for you."
    : "Another of your versions is playing, and you can switch under Versions.";
  return warnings ? `${plays} These warnings are worth a look.` : plays;
}

/** How a version's check is going, or how it went. */
export function CheckResult({ version, isRepeat }: { version: VersionInfo; isRepeat: boolean }) {
  const { number, status, fileName } = version;
  if (status === "checking") {
    return (
      <Waiting>
        <b>Version {number} has arrived, and is being checked.</b> It is built, and plays one trial match. You
        can leave this page.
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
          {isRepeat && "You have handed in exactly this before, so nothing changed. Did you save your file? "}
          {describe(version)}
        </span>
      </p>
      <Output of={version} />
    </div>
  );
}
