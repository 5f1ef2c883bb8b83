// The script of dist/contest-pages.
import { fillWindow, Problem } from "@arena/viewer/internal/parts";

fillWindow(<Problem title="No pages yet" causes={["this contest answers only under /api."]} />);
