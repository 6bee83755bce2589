"use client";

import { Plus, Trophy } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { ClubView, SeasonView } from "@/server/api/types";
import { useAccount } from "../api/provider";
import { ChallengeList } from "../challenges/challenge-list";
import { gameUi } from "../games";
import { PushOffer } from "../notifications/push-offer";
import { ButtonLink } from "../ui/button";
import { DataTable } from "../ui/data-table";
import { Section } from "../ui/section";
import { ClubDaily } from "./club-daily";
import { ClubFrame } from "./club-frame";
import { Invite } from "./invite";
import { OpenTables } from "./open-tables";
import { SeasonCard } from "./season/season-card";

function Records({ club }: { club: ClubView }): ReactNode {
  const t = useWords();
  const rows = club.members
    .map(({ name, record: { won, shared, lost } }) => ({
      cells: [t.player(name), won, shared, lost],
      played: won + shared + lost,
    }))
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.played - a.played);
  if (rows.length === 0) return null;
  const head = [
    t("clubs:records.opponent"),
    t("clubs:records.won"),
    t("clubs:records.shared"),
    t("clubs:records.lost"),
  ];
  return (
    <Section title={t("clubs:records.title")}>
      <DataTable caption={t("clubs:records.caption")} head={head} rows={rows.map(({ cells }) => cells)} />
    </Section>
  );
}

function PastWinners({ club }: { club: ClubView }): ReactNode {
  const t = useWords();
  if (club.pastSeasons.length === 0) return null;
  return (
    <Section title={t("clubs:winners.title")}>
      <ul className="divide-y divide-line">
        {club.pastSeasons.map(({ id, number, game, format, winners }) => (
          <li key={id}>
            <Link
              href={`/seasons/${id}`}
              prefetch={false}
              className="flex items-center gap-3 rounded-xl py-2 hover:bg-sunken"
            >
              <Trophy aria-hidden className="size-6 shrink-0 text-cue" />
              <span className="min-w-0">
                <span className="block font-bold">
                  {winners.length > 0 ? t.list(winners) : t("clubs:winners.nobody")}
                </span>
                <span className="block text-sm text-muted">
                  {t("clubs:winners.season", {
                    number,
                    game: gameUi(game).title,
                    format: t(`seasons:format.${format}`),
                  })}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function ClubPage({ club, seasons }: { club: ClubView; seasons: readonly SeasonView[] }): ReactNode {
  const t = useWords();
  const isAlone = club.members.length === 1;
  // The code stays up while a room full of people scan it.
  const [wasAlone] = useState(isAlone);
  // A season starts while its players are away, and a guest gets no email of it.
  const needsNotices = useAccount()?.isGuest || seasons.length > 0;
  const newSeason = club.isOrganiser && (
    <ButtonLink look={seasons.length === 0 && !isAlone ? "primary" : "secondary"} href={`/clubs/${club.id}/new-season`}>
      <Plus aria-hidden /> {t("clubs:season.new")}
    </ButtonLink>
  );
  return (
    <ClubFrame club={club} tab="play">
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="space-y-4">
          {(isAlone || wasAlone) && <Invite club={club} />}
          {seasons.map((season) => (
            <SeasonCard key={season.id} season={season} />
          ))}
          {seasons.length > 0 ? (
            newSeason
          ) : (
            <Section title={t("clubs:season.title")}>
              <p className="text-muted">{t(club.isOrganiser ? "clubs:season.noneOrganiser" : "clubs:season.none")}</p>
              {newSeason}
            </Section>
          )}
          {needsNotices && <PushOffer />}
          <PastWinners club={club} />
        </div>
        <div className="space-y-4">
          <OpenTables club={club} />
          <ClubDaily clubId={club.id} />
          <Section title={t("clubs:challenges.title")}>
            <ChallengeList clubId={club.id} />
            <ButtonLink href={`/c/new?club=${club.id}`} prefetch={false}>
              {t("clubs:challenges.new")}
            </ButtonLink>
          </Section>
          <Records club={club} />
        </div>
      </div>
    </ClubFrame>
  );
}
