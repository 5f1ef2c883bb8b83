import { render } from "preact";
import { Quoting } from "../../shell/quoting";

/** Documentation, in which `backticks` mark code and each line is a paragraph. */
export function Doc({ text }: { text: string }) {
  const paragraphs = text.split("\n").filter(Boolean);
  return paragraphs.map((paragraph) => (
    <p key={paragraph}>
      {paragraph.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </p>
  ));
}

/** The content of a tooltip that says what is wrong. */
export function complaint(message: string): HTMLElement {
  const element = document.createElement("span");
  render(<Quoting text={message} />, element);
  return element;
}

/** The content of a tooltip that says what a name is. */
export function explanation({ signature, doc }: { signature: string; doc: string }): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "explanation" });
  render(
    <>
      <pre>{signature}</pre>
      <Doc text={doc} />
    </>,
    element,
  );
  return element;
}
