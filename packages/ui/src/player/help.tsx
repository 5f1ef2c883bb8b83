import { IconButton, useModal } from "../basics";
import type { Command } from "../renderer";
import { keyCaps } from "./keys";

export function Help({
  commands,
  turnName,
  onClose,
}: {
  commands: Command[];
  turnName: string;
  onClose(): void;
}) {
  const dialog = useModal();
  return (
    <dialog class="help" ref={dialog} aria-label="Keys" onCancel={onClose}>
      <div class="help-top">
        <h2>Keys</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <dl>
        {commands.map((command) => (
          <div key={command.key}>
            <dt>{command.label}</dt>
            <dd>
              {keyCaps(command).map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="quiet">
        Each {turnName} shows the match as the bots saw it, with what they then logged and did. Counting
        starts at 0.
      </p>
    </dialog>
  );
}
