import { useContext } from "preact/hooks";
import { ShellContext } from "./context";
import { Icon } from "./icon";

export function ThemeButton() {
  const { switchTheme } = useContext(ShellContext);
  return (
    <button
      type="button"
      class="round"
      title="Light or dark"
      aria-label="Light or dark"
      onClick={switchTheme}
    >
      <Icon name="theme" />
    </button>
  );
}
