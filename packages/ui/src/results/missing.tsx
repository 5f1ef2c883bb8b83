import { Problem } from "../basics/problem";

/** In place of a page that the address asks for, but the tournament does not have. */
export function Missing({ title, cause }: { title: string; cause: string }) {
  return (
    <>
      <h1>Not found</h1>
      <Problem title={title} causes={[cause]} />
    </>
  );
}
