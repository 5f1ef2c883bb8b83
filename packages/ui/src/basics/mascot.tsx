import type { Seat } from "@arena/game";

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
