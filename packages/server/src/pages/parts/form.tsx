import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "../live/use-action";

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
export function ActionButton(props: {
  task(): Promise<unknown>;
  main?: boolean;
  children: ComponentChildren;
}) {
  const { run, isBusy, complaint } = useAction();
  return (
    <>
      <button
        type="button"
        class={props.main ? "pill main" : "pill"}
        aria-busy={isBusy}
        onClick={() => run(props.task)}
      >
        {props.children}
      </button>
      {complaint}
    </>
  );
}
