import { asideKey, type Draft, setAside, textsAside } from "../drafts";
import { remember, useStored } from "../shell/storage";
import { Notice } from "./notice";

/** Offers what an account had written, if a draft from before signing in has taken its place. */
export function AsideNotice({ draft: { key, text } }: { draft: Draft }) {
  useStored(asideKey(key));
  const [other, ...rest] = textsAside(key);
  if (other === undefined) return null;
  const swap = (): void => {
    setAside(key, [...rest, text]);
    remember(key, other);
  };
  const discard = (): void => {
    if (confirm("Keep the draft on show, and delete the other for good?")) setAside(key, rest);
  };
  return (
    <Notice tone="plain" action={{ title: "Swap drafts", run: swap }} onClose={discard}>
      You have another draft too, since one was written before you signed in.
    </Notice>
  );
}
