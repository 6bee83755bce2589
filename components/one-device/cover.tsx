import { Eye } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { useOwnFreshness } from "../api/refresh";
import { ScoreStrip } from "../match/score-strip";
import { Trouble } from "../match/trouble";
import { useRequest } from "../match/use-request";
import { useStream } from "../match/use-stream";
import { ActionButton } from "../ui/action-button";
import { Avatar } from "../ui/avatar";
import { ButtonLink } from "../ui/button";
import { usePageVisible } from "../ui/use-page-visible";
import { CloseMatch } from "./device-actions";

/** A second tap on the button that brought the cover must not lift it. */
const SETTLE_MS = 500;

interface CoverProps {
  readonly initial: MatchView;
  /** The server has yet to hear that the cover is on. */
  readonly isNew: boolean;
  /** Replaces the cover with the table. */
  onOpen(): Promise<void>;
}

/** Stands between two players' turns. It draws only what everybody may know. */
export function Cover({ initial, isNew, onOpen }: CoverProps): ReactNode {
  const t = useWords();
  useOwnFreshness();
  const [match, setMatch] = useState(initial);
  const [mustTell, setMustTell] = useState(isNew);
  const [isSettled, setIsSettled] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const { id, players, status } = match;

  const stream = useStream(initial, usePageVisible() && !mustTell, setMatch);
  const cannotTell = useRequest(mustTell ? id : null, async () => {
    setMatch(await api.match.cover.mutate({ id }));
    setMustTell(false);
  });
  // The bots may have played the last turns, and then there is nothing left to hide.
  const cannotOpen = useRequest(status === "playing" ? null : status, onOpen);
  useEffect(() => {
    heading.current?.focus();
    const timer = setTimeout(() => setIsSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);

  const seat = match.device?.next ?? initial.device?.next ?? 0;
  const name = players[seat]?.name ?? "";
  const lift = (): Promise<void> => api.match.liftCover.mutate({ id, seat }).then(onOpen);
  return (
    <section className="mx-auto flex min-h-[calc(100dvh-9rem)] max-w-lg flex-col gap-3 sm:min-h-[34rem]">
      <ScoreStrip match={match} scores={match.scores} turn={seat} />
      <div className="flex grow flex-col items-center justify-center gap-3 rounded-3xl border border-line bg-accent-soft p-5 text-center short:gap-1.5 short:p-3">
        <Avatar name={name} className="size-28 text-6xl ring-8 ring-card short:hidden" />
        <h1 ref={heading} tabIndex={-1} className="mt-2 max-w-full text-4xl outline-none short:mt-0 short:text-2xl">
          {t("one-device:cover.title", { name })}
        </h1>
        <p className="max-w-xs text-muted">{t("one-device:cover.text", { name })}</p>
        <div className="flex w-full flex-wrap justify-center gap-2 pt-2">
          <ActionButton
            look="primary"
            className="min-h-14 w-full max-w-xs text-lg"
            disabled={!isSettled || mustTell}
            action={lift}
          >
            <Eye aria-hidden /> {t("one-device:cover.lift", { name })}
          </ActionButton>
        </div>
        <Trouble matchId={id} connection={cannotTell || cannotOpen ? "lost" : stream} error={undefined} />
      </div>
      <div className="flex flex-wrap justify-center">
        <ButtonLink look="quiet" prefetch={false} href="/">
          {t("one-device:cover.later")}
        </ButtonLink>
        <CloseMatch id={id} look="quiet" />
      </div>
    </section>
  );
}
