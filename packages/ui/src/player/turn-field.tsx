import { parseTurn } from "../basics/format";
import type { Cursor } from "../renderer/cursor";

/** Goes to the turn that is typed into it, and then lets go of the keys. */
export function TurnField(props: { turnName: string; cursor: Cursor; onDone(): void }) {
  const { turnName, cursor, onDone } = props;
  const onKeyDown = (event: KeyboardEvent): void => {
    const field = event.currentTarget as HTMLInputElement;
    field.setCustomValidity("");
    if (event.key === "Escape") onDone();
    if (event.key !== "Enter") return;
    const turn = parseTurn(field.value);
    if (turn === undefined) {
      field.setCustomValidity(`Type the number of a ${turnName}, such as 12.`);
      field.reportValidity();
    } else {
      cursor.seek(turn);
      onDone();
    }
  };
  return (
    <input
      class="go-to"
      enterKeyHint="go"
      placeholder="Go to"
      aria-label={`Go to ${turnName}`}
      onKeyDown={onKeyDown}
      onBlur={(event) => {
        event.currentTarget.value = "";
      }}
    />
  );
}
