import { IconButton, useModal } from "@arena/ui";
import type { ComponentChildren, InputHTMLAttributes, RenderableProps } from "preact";
import { useId, useState } from "preact/hooks";
import { useAction } from "../live/use-action";
import { Pill } from "./basics";

/** A labelled input. Its value is the browser's to keep, so that a live update never wipes what is being typed. */
export function TextField({ label, hint, ...input }: { label: string; hint?: string } & InputHTMLAttributes) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        autocapitalize="off"
        spellcheck={false}
        required
        {...input}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** A box to tick. Its form gets a value only if it is ticked. */
export function Tick(props: RenderableProps<{ name: string; isTicked?: boolean }>) {
  return (
    <label class="tick wide">
      <input type="checkbox" name={props.name} defaultChecked={props.isTicked} />
      <span>{props.children}</span>
    </label>
  );
}

interface FormProps {
  /** The words on its button. */
  submit: string;
  /** Gets each field's text by its name. */
  onSubmit(values: Record<string, string>): Promise<unknown>;
  /** Puts the button beside the field. */
  inline?: boolean;
  danger?: boolean;
  /** More buttons. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

/** A form that says why the server turned it down. */
export function Form({ submit, onSubmit, inline, danger, beside, children }: FormProps) {
  const { run, isBusy, complaint } = useAction();
  return (
    <form
      class={inline ? "form inline" : "form"}
      onSubmit={(event) => {
        event.preventDefault();
        const values = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
        void run(() => onSubmit(values));
      }}
    >
      {children}
      <div class="actions">
        <button type="submit" class={`pill ${danger ? "danger" : inline ? "" : "main"}`} aria-busy={isBusy}>
          {submit}
        </button>
        {beside}
      </div>
      {complaint}
    </form>
  );
}

/** A button that asks something of the server, and says why if that is turned down. */
export function ActionButton(props: RenderableProps<{ task(): Promise<unknown>; main?: boolean }>) {
  const { run, isBusy, complaint } = useAction();
  return (
    <>
      <Pill main={props.main} aria-busy={isBusy} onClick={() => run(props.task)}>
        {props.children}
      </Pill>
      {complaint}
    </>
  );
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: RenderableProps<{ title: string; onClose(): void }>) {
  const dialog = useModal();
  return (
    <dialog ref={dialog} class="box dialog" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  /** The words on the button that asks, and on the one that agrees. */
  label: string;
  question: string;
  /** Gets the text of each field among the children. */
  task(values: Record<string, string>): Promise<unknown>;
  /** Called as the question is put. */
  onAsk?(): void;
  tone?: "main" | "danger";
  /** What will happen. */
  children: ComponentChildren;
}

/** A button for what is hard to undo, which asks first. */
export function Confirm({ label, question, task, onAsk, tone, children }: ConfirmProps) {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const ask = (): void => {
    onAsk?.();
    setAsking(true);
  };
  return (
    <>
      <Pill main={tone === "main"} onClick={ask}>
        {label}…
      </Pill>
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <Form
            submit={label}
            danger={tone === "danger"}
            onSubmit={(values) => task(values).then(close)}
            beside={<Pill onClick={close}>Cancel</Pill>}
          >
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
