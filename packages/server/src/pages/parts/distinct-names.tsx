import { Names } from "@arena/ui";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

/** Has each long name inside it keep what tells it from the others. `among` may be a new array each time. */
export function DistinctNames({
  among,
  children,
}: {
  among: readonly { name: string }[];
  children: ComponentChildren;
}) {
  // No name has a line break in it.
  const key = [...new Set(among.map(({ name }) => name))].sort().join("\n");
  return <Names among={useMemo(() => key.split("\n"), [key])}>{children}</Names>;
}
