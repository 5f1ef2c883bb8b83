import { Icon } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { to } from "../addresses";
import { downloadAddress } from "../live/request";
import { useContestState } from "../live/use-live";

const IN_EDITOR: Record<string, string> = { python: "Python", typescript: "TypeScript", cpp: "C++" };

/** The ways to get a first bot. */
export function Starters() {
  const { kits, hasPlayground, editorLanguages, phase } = useContestState().contest;
  if (kits.length === 0 && !hasPlayground) return null;
  return (
    <Section
      title="Get a starter bot"
      note={
        phase === "open"
          ? "It already works, so you can hand it in as it is, and then make it better."
          : "Uploads have closed, but you can still play with it."
      }
    >
      {hasPlayground && (
        <>
          <p>
            Write{" "}
            {new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
              editorLanguages.map((language) => IN_EDITOR[language]),
            )}{" "}
            in your browser, with nothing to install, and hand in from there.
          </p>
          <p class="actions">
            <a class="pill main" href={to.playground}>
              <Icon name="play" /> Open the playground
            </a>
          </p>
        </>
      )}
      {kits.length > 0 && (
        <>
          <p>
            {hasPlayground ? "Or download" : "Download"} a kit and unzip it. Edit the bot's file in any
            editor, and hand in just that file.
          </p>
          <p class="actions">
            {kits.map(({ language, ending, file }) => (
              <a
                key={ending}
                class="pill"
                href={downloadAddress("GET /api/kits/:ending", { ending })}
                title={`Your bot is ${file}`}
                download
              >
                <Icon name="download" /> {language}
              </a>
            ))}
          </p>
        </>
      )}
    </Section>
  );
}
