import type { Left } from "@/games/engine/play";
import type { Event, Move, Rules, View } from "@/games/platypus/public";
import type { MatchSession } from "../match/session";

export type PlatypusEvent = Event | Left;
export type PlatypusSession = MatchSession<View, Move, PlatypusEvent, Rules>;
