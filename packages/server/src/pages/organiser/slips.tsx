import { compareText } from "@arena/support/text";
import { visible } from "@arena/ui";
import { useEffect, useRef } from "preact/hooks";
import type { Slip } from "../../roster/routes";
import { useContestState } from "../live/use-live";
import { Pill } from "../parts/basics";

function OneSlip({ slip: { realName, name, password, team, group }, url }: { slip: Slip; url: string }) {
  const { title } = useContestState().contest;
  const lines = { "Go to": url, "Sign in as": name, Password: password, Team: team };
  return (
    <li class="slip">
      <h3>{visible(realName ?? name)}</h3>
      <p>{visible(group ? `${group} · ${title}` : title)}</p>
      <dl>
        {Object.entries(lines).map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{visible(value)}</dd>
              </div>
            ),
        )}
      </dl>
    </li>
  );
}

/** New passwords, to print and cut up. On paper, the page has nothing else. */
export function Slips({ slips, url, onDone }: { slips: Slip[]; url: string; onDone(): void }) {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    box.current?.querySelector("header")?.scrollIntoView({ block: "nearest" });
    const listening = new AbortController();
    addEventListener("beforeunload", (event) => event.preventDefault(), listening);
    // The site's other pages are the same document, so going to one unloads nothing.
    const askFirst = (event: Event & { hashChange?: boolean }): void => {
      if (event.hashChange && !confirm("Leave this page? The passwords on its slips cannot be shown again."))
        event.preventDefault();
    };
    const navigation: EventTarget | undefined = Reflect.get(globalThis, "navigation");
    navigation?.addEventListener("navigate", askFirst, listening);
    return () => listening.abort();
  }, []);
  const isLocal = /^https?:\/\/(localhost|127\.|\[::1\])/.test(url);
  return (
    <section ref={box} class="box section slips" aria-label="Slips">
      <header>
        <h2>Slips</h2>
        <p class="quiet">
          These passwords are shown only now, so print them or save them as a PDF. You can make new slips for
          anybody who has not signed in yet.
        </p>
        {isLocal && (
          <p class="complaint">
            Only this computer can open the address on these slips. For a room, serve the contest with --host
            0.0.0.0.
          </p>
        )}
        <div class="actions">
          <Pill main onClick={() => print()}>
            Print
          </Pill>
          <Pill onClick={onDone}>Put them away</Pill>
        </div>
      </header>
      <ul>
        {slips
          .toSorted((a, b) => compareText(a.group ?? "", b.group ?? ""))
          .map((slip) => (
            <OneSlip key={slip.id} slip={slip} url={url} />
          ))}
      </ul>
    </section>
  );
}
