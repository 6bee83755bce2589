"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ClubView } from "@/server/api/types";
import { api } from "../api/client";
import { gameUi, gameUis } from "../games";
import { newSalt } from "../lobby/salt";
import { PACES, paceName, USUAL_PACE } from "../match/paces";
import { ActionButton, AskingButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { Select } from "../ui/field";
import type { Fields } from "../ui/form";
import { goTo } from "../ui/go-to";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";

const SEATS = [2, 3, 4];

const join = async (inviteCode: string): Promise<never> =>
  goTo(`/m/${(await api.match.join.mutate({ inviteCode, salt: newSalt() })).id}`);

export function OpenTables({ club }: { club: ClubView }): ReactNode {
  const t = useWords();
  async function open(field: Fields): Promise<never> {
    const table = { game: field("game"), seats: Number(field("seats")), turnSeconds: Number(field("pace")) };
    return goTo(`/m/${(await api.club.openTable.mutate({ ...table, id: club.id, salt: newSalt() })).id}`);
  }
  return (
    <Section title={t("clubs:tables.title")}>
      <Rows empty={t("clubs:tables.empty")}>
        {club.tables.map(({ id, inviteCode, game, host, turnSeconds, freeSeats, isYours }) => (
          <Row
            key={id}
            title={t("clubs:tables.table", { game: gameUi(game).title, host })}
            note={t("clubs:tables.note", { count: freeSeats, pace: paceName(turnSeconds) })}
          >
            {isYours ? (
              <ButtonLink href={`/m/${id}`} prefetch={false}>
                {t("clubs:tables.view")}
              </ButtonLink>
            ) : (
              <ActionButton look="primary" action={() => join(inviteCode)}>
                {t("clubs:tables.join")}
              </ActionButton>
            )}
          </Row>
        ))}
      </Rows>
      <AskingButton
        question={t("clubs:tables.open")}
        submit={t("clubs:tables.open")}
        action={open}
        body={
          <>
            <Select label={t("clubs:tables.game")} name="game" options={gameUis.map(({ id, title }) => [id, title])} />
            <Select
              label={t("clubs:tables.seats")}
              name="seats"
              options={SEATS.map((seats) => [seats, t.number(seats)])}
            />
            <Select
              label={t("clubs:tables.pace")}
              name="pace"
              defaultValue={USUAL_PACE}
              options={PACES.map((pace) => [pace, t(paceName(pace))])}
            />
          </>
        }
      >
        {t("clubs:tables.open")}
      </AskingButton>
    </Section>
  );
}
