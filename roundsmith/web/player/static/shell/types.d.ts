// The shapes that the shell's modules pass to each other.

import type { Progress } from "./progress.js";
import type { Records } from "./records.js";
import type { Settings } from "./settings.js";

export type Say = (key: string, values?: Record<string, string | number>) => string;

/** One game on the site. */
export interface Campaign {
  game: string;
  /** The same for every build of one campaign, and different for another's. */
  id: string;
  name: string | null;
  /** The date of round 1, where there is a calendar. */
  start: string | null;
  page: { say: Say; settings?: string[] };
  progress: Progress;
  records: Records;
  settings: Settings;
}

export interface Screen {
  campaigns: Campaign[];
  /** Shows what the address and the saved progress now call for. */
  redraw(): void;
  /** Draws the same round again, won or not. */
  refresh(): void;
  /** Aborts when the screen goes. */
  signal: AbortSignal;
}

/** The screen of one round. */
export interface Visit extends Screen {
  campaign: Campaign;
  ticket: { number: number };
  /** Opens the round picker or the archive. */
  pick(): void;
  /** Leaves this round for the one that comes after it. */
  next(): void;
}
