import type { Event, Move, Rules, View } from "@/games/cascade/public";
import type { Left } from "@/games/engine/play";
import type { MatchSession } from "../match/session";

export type CascadeEvent = Event | Left;
export type CascadeSession = MatchSession<View, Move, CascadeEvent, Rules>;
