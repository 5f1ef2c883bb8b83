const OUTLINES = {
  write: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  hand: "M6 4l12 7-5.5 1.5L10 18z",
  back: "M11 6l-6 6 6 6M5 12h14",
  moon: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
  folder: "M3.5 18V6h6l2 2.5h9V18z",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  restart: "M5 5v5h5M5.5 10a7 7 0 1 1 .3 5",
  history: "M12 7.5V12l3 2M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0",
  check: "M5.5 12.5l4.5 4.5 8.5-9.5",
  warning: "M12 4l9 16H3zM12 10.5v3.5M12 17v.1",
  close: "M6 6l12 12M18 6L6 18",
};
const SOLIDS = {
  run: "M8 5.5v13l11-6.5z",
  stop: "M7 7h10v10H7z",
  crown: "M4 17L3 8l5 4 4-7 4 7 5-4-1 9z",
};
const PATHS = { ...OUTLINES, ...SOLIDS };

/** A small picture in the colour of the text. Screen readers skip it. */
export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={name in SOLIDS ? "currentColor" : "none"} />
    </svg>
  );
}
