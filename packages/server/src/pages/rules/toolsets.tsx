import { plural } from "@arena/ui";
import { useState } from "preact/hooks";
import { titleOfLanguage } from "../../core/languages";
import { useLive } from "../live/use-live";
import { Empty, Pending, Pill } from "../parts/basics";
import { Dialog } from "../parts/form";

function ToolsetList() {
  const list = useLive("GET /api/languages", {});
  if (!list.value) return <Pending of={list} />;
  if (list.value.languages.length === 0)
    return <Empty>This server cannot tell what the bots run on. Ask the organiser.</Empty>;
  return (
    <>
      <p class="quiet">
        A bot can use its kit, the files that you hand in, and its language's standard library.
      </p>
      <dl class="conditions">
        {list.value.languages.map(({ language, version, libraries }) => (
          <div key={language}>
            <dt>{titleOfLanguage(language)}</dt>
            <dd>
              {version ?? "It is not installed. Ask the organiser."}
              {libraries.length > 0 && (
                <details>
                  <summary>{plural(libraries.length, "more library", "more libraries")}</summary>
                  <p class="quiet">{libraries.join(", ")}</p>
                </details>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** A button that shows what the server builds and runs bots with. */
export function Toolsets() {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="actions">
      <Pill onClick={() => setOpen(true)}>Versions and libraries…</Pill>
      {isOpen && (
        <Dialog title="Versions and libraries" onClose={() => setOpen(false)}>
          <ToolsetList />
        </Dialog>
      )}
    </div>
  );
}
