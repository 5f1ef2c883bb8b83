import { Problem } from "@arena/ui";
import type { MatchList } from "../load";

/** Why a list of matches cannot be shown, if it cannot. */
export function ListProblem({ title, list }: { title: string; list: MatchList | undefined }) {
  if (!list?.problem) return null;
  return (
    <>
      <Problem title={title} causes={[list.problem]} />
      {list.outdated && (
        <button type="button" class="pill main more" onClick={() => location.reload()}>
          Reload the page
        </button>
      )}
    </>
  );
}
