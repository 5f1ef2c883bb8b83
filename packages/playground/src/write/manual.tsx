import "./manual.css";
import type { ApiEntry } from "../description";
import { LANGUAGES, type Language } from "../languages";
import { usePlayground } from "../shell/context";
import { Doc } from "./editor/explanation";

/** The game's page of the manual. */
export function Rules() {
  const { game, contest } = usePlayground();
  const settings = Object.entries(contest?.settings ?? {}).map(([name, value]) => `${name} = ${value}`);
  return (
    <div class="rules page-of-text">
      <h2>The rules of {game.title}</h2>
      {settings.length > 0 && (
        <p>
          This contest is played with <code>{settings.join(", ")}</code>.
        </p>
      )}
      <div class="prose" dangerouslySetInnerHTML={{ __html: game.rulesHtml }} />
    </div>
  );
}

function Signature({ entry: { name, signature } }: { entry: ApiEntry }) {
  const at = signature.search(new RegExp(`\\b${name}\\b`));
  return (
    <code>
      {signature.slice(0, at)}
      <b>{name}</b>
      {signature.slice(at + name.length)}
    </code>
  );
}

/** All that a bot can call, from the SDK's declarations or a kit. */
export function Api({ language }: { language: Language }) {
  const kit = usePlayground().game.kits[language];
  return (
    <div class="api page-of-text">
      <h2>What a {LANGUAGES[language].title} bot can use</h2>
      <p class="quiet">
        {language === "cpp" ? "These come with" : "Import these from"} <code>{kit.module}</code>
        {kit.sdk && (
          <>
            , and the last two from <code>@arena/bot-sdk</code>
          </>
        )}
        . In the editor, point at a name to read about it.
      </p>
      {kit.api.map((entry) => (
        <article key={entry.signature}>
          <h3>
            <Signature entry={entry} />
          </h3>
          <Doc text={entry.doc} />
          {entry.members.length > 0 && (
            <dl>
              {entry.members.map((member) => (
                <div key={member.signature}>
                  <dt>
                    <Signature entry={member} />
                  </dt>
                  <dd>
                    <Doc text={member.doc} />
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </article>
      ))}
    </div>
  );
}
