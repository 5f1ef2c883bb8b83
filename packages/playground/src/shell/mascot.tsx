import type { Seat } from "@arena/game";

/** A whole robot in a seat's colour. As in the viewer, the first is round and the second square. */
export function Mascot({ seat }: { seat: Seat }) {
  const glance = seat === 0 ? 3 : -3;
  return (
    <svg class={`mascot seat${seat}`} viewBox="0 0 80 92" aria-hidden="true">
      <ellipse cx="40" cy="86" rx="22" ry="4" fill="#0002" />
      <g class="inked" stroke-width="3">
        <path d="M40 22V11" stroke="var(--team-dark)" />
        <circle class="team" cx="40" cy="9" r="5" />
        <rect x="3" y="41" width="74" height="18" rx="6" fill="var(--team-dark)" />
        <rect class="team" x="10" y="21" width="60" height="57" rx={seat === 0 ? 28 : 12} />
      </g>
      <rect x="20" y="36" width="40" height="24" rx="12" fill="var(--ink)" />
      <path d={`M${33 + glance} 45v6m14-6v6`} stroke="#fff" stroke-width="6" stroke-linecap="round" />
    </svg>
  );
}
