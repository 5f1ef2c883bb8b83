import type { Seat } from "@arena/game";

const OUTLINES = {
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  close: "M6 6l12 12M18 6L6 18",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.9M12 18.5v.1",
  open: "M3.5 18V6h6l2 2.5h9V18z",
  theme: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
  enlarge: "M14 5h5v5M10 19H5v-5M19 5l-5.5 5.5M5 19l5.5-5.5",
  hidden: "M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6zM5 20L19 4",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  edit: "M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5",
  tick: "M5 13l4.5 4.5L19 7",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  write: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  hand: "M6 4l12 7-5.5 1.5L10 18z",
  back: "M11 6l-6 6 6 6M5 12h14",
  restart: "M5 5v5h5M5.5 10a7 7 0 1 1 .3 5",
  history: "M12 7.5V12l3 2M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0",
  warning: "M12 4l9 16H3zM12 10.5v3.5M12 17v.1",
};
const SOLIDS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M7 6h3v12H7zM14 6h3v12h-3z",
  stop: "M7 7h10v10H7z",
  crown: "M4 17L3 8l5 4 4-7 4 7 5-4-1 9z",
};
const PATHS = { ...OUTLINES, ...SOLIDS };

export type IconName = keyof typeof PATHS;

/** A small picture in the colour of the text. Screen readers skip it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={name in SOLIDS ? "currentColor" : "none"} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Its tooltip, if that is to say more than the label. */
  title?: string;
  look?: "main" | "small";
  onClick(event: MouseEvent): void;
}

export function IconButton({ icon, label, title = label, look, onClick }: IconButtonProps) {
  return (
    <button type="button" class={`round ${look ?? ""}`} title={title} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** A seat's face. The first is round and the second square, so that colour is never the only difference. */
export function Mascot({ seat }: { seat: Seat }) {
  return (
    <svg class={`mascot seat${seat}`} viewBox="0 0 40 40" aria-hidden="true">
      <g class="inked" stroke-width="2.2">
        <path d="M20 10V5" />
        <circle class="team" cx="20" cy="4.5" r="2.8" />
        <rect class="team" x="5" y="10" width="30" height="28" rx={seat === 0 ? 14 : 6} />
      </g>
      <rect x="10" y="17" width="20" height="12" rx="6" fill="#1d1b33" />
      <path d="M16 21.5v3M24 21.5v3" stroke="#fff" stroke-width="3.4" stroke-linecap="round" />
    </svg>
  );
}
