import { DECLARATIONS, library } from "../../tsup.base";

const entry = ["src/index.ts", "src/internal.ts"];

// Without a third file for what the two share, the public declarations would export the internal ones too.
export default library({ entry, dts: { ...DECLARATIONS, entry: [...entry, "src/game.ts"] } });
