import { visible } from "@arena/ui";
import { useState } from "preact/hooks";
import type { HouseBotInfo } from "../../house/routes";
import { downloadAddress, request } from "../live/request";
import { useAction } from "../live/use-action";
import { useLive } from "../live/use-live";
import { Pending, Pill } from "../parts/basics";
import { Dialog, Form, TextField } from "../parts/form";

function HouseBot({ bot: { name, isOnLadder, description, fileName, version } }: { bot: HouseBotInfo }) {
  const { run, complaint } = useAction();
  const change = () => request("PATCH /api/admin/house-bots/:name", { name, isOnLadder: !isOnLadder });
  return (
    <li>
      <label class="tick wide">
        <input type="checkbox" checked={isOnLadder} onChange={() => run(change)} />
        <span>
          <b>{visible(name)}</b>
          <small class="quiet">
            {fileName === null ? (
              visible(description ?? "")
            ) : (
              <>
                Your own:{" "}
                <a
                  href={
                    version ? downloadAddress("GET /api/versions/:id/source", { id: version }) : undefined
                  }
                  download
                >
                  {visible(fileName)}
                </a>
              </>
            )}
          </small>
        </span>
      </label>
      {complaint}
    </li>
  );
}

function HouseBotList() {
  const list = useLive("GET /api/admin/house-bots", {});
  const [added, setAdded] = useState({ count: 0, name: "" });
  async function add({ name, file }: Record<string, string | File>): Promise<void> {
    await request("POST /api/admin/house-bots/:name", { name: String(name), file: file as File });
    setAdded({ count: added.count + 1, name: String(name) });
  }
  if (!list.value) return <Pending of={list} />;
  return (
    <>
      <p class="quiet">Those that are ticked play on the ladder. One that you take off keeps its results.</p>
      <ul class="house-bots">
        {list.value.houseBots.map((bot) => (
          <HouseBot key={bot.name} bot={bot} />
        ))}
      </ul>
      <h3>Add a bot of your own</h3>
      <p class="quiet">
        It is checked as an entrant's is. Entrants see its moves, but never its source or its logs. They can
        read the game's own bots, so add a model answer here.
      </p>
      <Form key={added.count} submit="Check and add" onSubmit={add}>
        <TextField
          label="Name"
          name="name"
          autocomplete="off"
          hint="A name that you have used before replaces that bot."
        />
        <TextField label="Source file or zip" name="file" type="file" />
      </Form>
      <p role="status">
        {added.count > 0 && `${visible(added.name)} has passed its check, and is on the ladder.`}
      </p>
    </>
  );
}

/** A button that opens the list of house bots. */
export function HouseBots() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Pill onClick={() => setOpen(true)}>House bots…</Pill>
      {isOpen && (
        <Dialog title="House bots" onClose={() => setOpen(false)}>
          <HouseBotList />
        </Dialog>
      )}
    </>
  );
}
