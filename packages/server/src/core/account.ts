import { Refusal } from "./refusal";

export interface Account {
  id: number;
  role: "entrant" | "organiser" | "house";
  name: string;
  password: string | null;
  joinedAt: number;
  activeVersion: number | null;
  isDisqualified: 0 | 1;
  isFinalist: 0 | 1;
}

export function requireNotDisqualified({ isDisqualified }: Account): void {
  if (isDisqualified) throw new Refusal("disqualified", "The organiser has disqualified you.");
}
