/** A compiler's message. What it puts in single quotes is in the code font, where a lone comma can be read. */
export function Quoting({ text }: { text: string }) {
  const parts = text.split(/(?<=^|\s)('.+?')(?=[\s.,:;?)]|$)/);
  return parts.map((part, index) =>
    index % 2 === 1 ? (
      <code key={index} class="quoted">
        {part}
      </code>
    ) : (
      part
    ),
  );
}
