import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { readAddress } from "../pages/address";
import { gameTitle } from "../renderers";
import { ShellContext } from "../shell/context";
import { Icon } from "../shell/icon";
import { Mascot } from "../shell/mascot";
import { Name } from "../shell/name";
import { Problem } from "../shell/problem";
import { BotPage } from "./bot-page";
import type { Field } from "./field";
import { Overview } from "./overview";
import { PairingPage } from "./pairing-page";
import { ReplayPage } from "./replay-page";

function useAddress(): URLSearchParams {
  const [address, setAddress] = useState(readAddress);
  useLayoutEffect(() => {
    const follow = (): void => setAddress(readAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

/** The results site. Its address chooses the page: the overview, a bot, a pairing or a replay. */
export function Site({ field }: { field: Field }) {
  const { switchTheme } = useContext(ShellContext);
  const address = useAddress();
  const names = ["bot", "vs"].flatMap((key) => address.get(key) ?? []);
  const [bot, opponent] = names.map((name) => field.names.indexOf(name));
  const stranger = names.find((name) => !field.names.includes(name));
  const replay = /^[\w-]+$/.exec(address.get("replay") ?? "")?.[0];
  const home = `${gameTitle(field.data.game)} results`;
  const title = names.length > 0 ? `${names.join(" vs ")} · ${home}` : home;
  useLayoutEffect(() => {
    document.title = title;
    scrollTo(0, 0);
  }, [title, replay]);

  let page = <Overview field={field} />;
  if (stranger !== undefined) {
    page = <Problem title="No such bot" causes={[`this tournament has no bot named "${stranger}".`]} />;
  } else if (names.length === 2) {
    if (replay) return <ReplayPage key={replay} name={replay} back={field.link(bot, opponent)} />;
    page = <PairingPage key={title} field={field} bot={bot} opponent={opponent} />;
  } else if (names.length === 1) page = <BotPage key={title} field={field} bot={bot} />;

  return (
    <div class="site">
      <nav>
        <a class="home" href="#results" aria-label={home}>
          <Mascot seat={0} />
          <b>{home}</b>
        </a>
        {stranger === undefined &&
          names.map((name, depth) => (
            <a key={depth} class="crumb" href={depth === 0 ? field.link(bot) : field.link(bot, opponent)}>
              {depth === 1 && "vs "}
              <Name of={name} />
            </a>
          ))}
        <button
          type="button"
          class="round"
          title="Light or dark"
          aria-label="Light or dark"
          onClick={switchTheme}
        >
          <Icon name="theme" />
        </button>
      </nav>
      <main>{page}</main>
    </div>
  );
}
