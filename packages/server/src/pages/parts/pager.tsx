interface Props {
  /** Where this page of a list starts, unless it is the first, and where the next does. */
  before: number | undefined;
  next: number | null;
  onTurn(before: number | undefined): void;
}

/** Buttons for a list that comes newest first, a page at a time. */
export function Pager({ before, next, onTurn }: Props) {
  if (before === undefined && next === null) return null;
  return (
    <div class="actions more">
      {before !== undefined && (
        <button type="button" class="pill" onClick={() => onTurn(undefined)}>
          Back to the newest
        </button>
      )}
      {next !== null && (
        <button type="button" class="pill" onClick={() => onTurn(next)}>
          Older
        </button>
      )}
    </div>
  );
}
