import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { type Memory, type Remembered, type Review, recallOf } from "@/games/review/public";
import type { MatchView } from "@/server/api/types";
import { makeAddress } from "../history/replay-address";
import { ownSeat } from "./verdict";

function RecallRing({ recall }: { recall: number }): ReactNode {
  const t = useWords();
  const ring = { cx: 32, cy: 32, r: 28, fill: "none", strokeWidth: 6, pathLength: 1 };
  return (
    <span className="relative grid size-16 shrink-0 place-items-center font-display text-base font-semibold">
      <svg aria-hidden viewBox="0 0 64 64" className="absolute inset-0 -rotate-90">
        <circle {...ring} className="stroke-line" />
        <circle {...ring} strokeDasharray={`${recall} 1`} className="stroke-accent" />
      </svg>
      {t.number(recall, { style: "percent" })}
    </span>
  );
}

function Recall({ title, memory }: { title: string; memory: Memory }): ReactNode {
  const t = useWords();
  const recall = recallOf(memory);
  const counts = { hits: memory.fromMemory, chances: memory.fromMemory + memory.missed };
  return (
    <div className="flex items-center gap-3">
      {recall !== null && <RecallRing recall={recall} />}
      <div className="min-w-0">
        <h3 className="text-lg leading-tight">{title}</h3>
        <p className="text-sm leading-snug text-muted">
          {recall === null ? t("result:memory.nothing") : t("result:memory.counts", counts)}
        </p>
      </div>
    </div>
  );
}

function BestMatch({ id, best, picture }: { id: string; best: Remembered; picture: ReactNode }): ReactNode {
  const t = useWords();
  const moment = makeAddress({ step: best.step + 1, eyes: null, flagged: [], reviewed: null }, undefined);
  return (
    <div className="flex items-center gap-3">
      <span className="grid w-16 shrink-0 place-items-center">{picture}</span>
      <p className="min-w-0 text-sm leading-snug text-muted">
        <Link href={`/m/${id}/replay${moment}`} prefetch={false} className="link block text-base">
          {t("result:memory.best")}
        </Link>
        {t("result:memory.bestAge", { turn: best.turn, age: best.age })}
      </p>
    </div>
  );
}

interface MemorySummaryProps {
  readonly match: MatchView;
  readonly review: Review;
  drawFace(face: string): ReactNode;
}

/** A player sees their own memory. A spectator, and people who share a device, see every person's. */
export function MemorySummary({ match, review, drawFace }: MemorySummaryProps): ReactNode {
  const t = useWords();
  const you = ownSeat(match);
  return match.players.map(({ name, isBot, hasOpenRecall }, seat) => {
    const memory = review.seats[seat];
    if (!memory || (you === null ? isBot : seat !== you)) return null;
    const best = review.highlights[seat]?.best;
    const isOpen = hasOpenRecall || match.recall === "open";
    const who = { you: seat === you ? "yes" : "no", name };
    return (
      <div key={seat} className="space-y-2 rounded-2xl bg-sunken p-3">
        <Recall title={t(isOpen ? "result:memory.titleOpen" : "result:memory.title", who)} memory={memory} />
        {best && !isOpen && <BestMatch id={match.id} best={best} picture={best.face && drawFace(best.face)} />}
      </div>
    );
  });
}
