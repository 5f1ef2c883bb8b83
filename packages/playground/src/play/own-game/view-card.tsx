import type { DataShape, ObjectShape } from "@arena/game";
import { visible } from "@arena/ui";
import { inWords, labelOf } from "./labels";

/** A list of lists or of objects has a line for each item. */
function Value({ value, shape }: { value: unknown; shape: DataShape }) {
  const hasLines = shape.kind === "list" && ["list", "object", "union"].includes(shape.item.kind);
  if (!hasLines || (value as unknown[]).length === 0) return <>{visible(labelOf(value, shape))}</>;
  return (
    <ol start={0}>
      {(value as unknown[]).map((item, index) => (
        <li key={index}>{visible(labelOf(item, shape.item))}</li>
      ))}
    </ol>
  );
}

/** A seat's view in words, for a game that has no picture. */
export function ViewCard({ view, shape }: { view: unknown; shape: ObjectShape }) {
  return (
    <section class="box view-card">
      <h2>What you see</h2>
      <dl>
        {shape.fields.map((field) => (
          <div key={field.name}>
            <dt>
              <b>{inWords(field.name)}</b> <span class="quiet">{field.shape.description}</span>
            </dt>
            <dd>
              <Value value={Object(view)[field.name]} shape={field.shape} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
