"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { DailyBoard } from "../challenges/daily-board";
import { gameUis } from "../games";
import { Choice } from "../ui/choice";
import { Section } from "../ui/section";

export function ClubDaily({ clubId }: { clubId: string }): ReactNode {
  const t = useWords();
  const options = gameUis.map(({ id, title }) => ({ value: id, label: title }));
  const [game, setGame] = useState(options[0]?.value ?? "");
  return (
    <Section title={t("clubs:daily.title")}>
      <Choice legend={t("clubs:daily.game")} options={options} value={game} onChange={setGame} />
      <DailyBoard key={game} game={game} clubId={clubId} />
    </Section>
  );
}
