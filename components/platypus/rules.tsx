import { ArrowRight, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import {
  COLOURS,
  countOf,
  makeFace,
  makeTileSet,
  PLAIN_COLOURS,
  type Rules,
  WORDS,
  wordName,
} from "@/games/platypus/public";
import { bold, Figure, Ruling } from "../rules/parts";
import { DataTable } from "../ui/data-table";
import { Section } from "../ui/section";
import { actionHelp } from "./action-help";
import { Breakdown } from "./breakdown";
import { PlatypusPicture } from "./picture";
import { Tile, Tiles } from "./tile";

interface Part {
  readonly rules: Rules;
}

function TileCounts({ rules }: Part): ReactNode {
  const t = useWords();
  return (
    <DataTable
      caption={t("platypus-rules:tiles.counts")}
      head={[t("platypus-rules:tiles.word"), ...COLOURS.map((colour) => t(`settings:platypus.colour.${colour}`))]}
      rows={WORDS.filter((word) => rules.words.includes(word)).map((word) => [
        t(wordName(word)),
        ...COLOURS.map((colour) => countOf(rules, makeFace(word, colour))),
      ])}
    />
  );
}

function TilesAndSetUp({ rules, mostSeats }: Part & { mostSeats: number }): ReactNode {
  const t = useWords();
  const { words, copiesPerColour, rainbowsPerWord, rows, columns, handSize, decks } = rules;
  const tileCount = makeTileSet(rules).length;
  return (
    <Section title={t("platypus-rules:tiles.title")}>
      <p>{t("platypus-rules:tiles.goal", { tileCount, matchOn: rules.matchOn })}</p>
      <Figure caption={t("platypus-rules:tiles.colours")}>
        {COLOURS.map((colour, index) => (
          <span key={colour} className="text-center text-xs">
            <Tile face={makeFace(words[index % words.length] ?? "DRAW", colour)} className="w-16" />
            {t(`platypus-rules:shape.${colour}`)}
          </span>
        ))}
      </Figure>
      {Object.keys(rules.tiles).length > 0 ? (
        <TileCounts rules={rules} />
      ) : (
        <Ruling>{t("platypus-rules:tiles.copies", { copiesPerColour, rainbowsPerWord })}</Ruling>
      )}
      <p>
        {t("platypus-rules:tiles.setUp", { cells: rows * columns, rows, columns, seats: mostSeats, handSize, decks })}
      </p>
    </Section>
  );
}

function ATurn({ rules }: Part): ReactNode {
  const t = useWords();
  const { matchOn, scoreAgain } = rules;
  return (
    <Section title={t("platypus-rules:turn.title")}>
      <p>{t.rich("platypus-rules:turn.reveal", { b: bold })}</p>
      <Figure caption={t("platypus-rules:turn.remember")}>
        <span className="w-56">
          <PlatypusPicture />
        </span>
      </Figure>
      <Ruling>{t("platypus-rules:turn.lastCell")}</Ruling>
      <p>{t.rich("platypus-rules:turn.decide", { b: bold, matchOn, scoreAgain: String(scoreAgain) })}</p>
      <Figure caption={t("platypus-rules:turn.example", { matchOn })}>
        <Tile face="DRAW:red" className="w-12" />
        <Plus aria-hidden />
        <Tiles
          faces={matchOn === "face" ? ["DRAW:red", "DRAW:rainbow"] : ["DRAW:blue", "DRAW:green"]}
          className="w-12"
        />
        <ArrowRight aria-hidden />
        <strong>{t("platypus-rules:turn.scored")}</strong>
      </Figure>
      <Ruling>{t("platypus-rules:turn.claim", { matchOn })}</Ruling>
      <p>{t("platypus-rules:turn.act", { despiteMatch: String(rules.actionDespiteMatch) })}</p>
    </Section>
  );
}

function Actions({ rules }: Part): ReactNode {
  const t = useWords();
  return (
    <Section title={t("platypus-rules:actions.title")}>
      <ul className="grid gap-3 sm:grid-cols-2">
        {WORDS.filter((word) => rules.words.includes(word)).map((word, index) => (
          <li key={word} className="flex items-center gap-3">
            <Tile face={makeFace(word, PLAIN_COLOURS[index % PLAIN_COLOURS.length] ?? "red")} className="w-16" />
            <p className="leading-snug">
              {t(actionHelp(word).effect)} <span className="text-muted">{t(actionHelp(word).shows)}</span>
            </p>
          </li>
        ))}
      </ul>
      <p>{t("platypus-rules:actions.limits")}</p>
    </Section>
  );
}

function TheEnd({ rules }: Part): ReactNode {
  const t = useWords();
  const { endAtTiles, stalemateRounds, pairPoints, trioPoints, finishRound, handsScore } = rules;
  const example = {
    pairs: [
      { word: "DRAW", tiles: ["DRAW:red", "DRAW:blue"] },
      { word: "TAKE", tiles: ["TAKE:red", "TAKE:rainbow"] },
    ],
    trios: [{ colour: "red", tiles: ["DRAW:red", "TAKE:red", "TAKE:rainbow"] }],
    pointsFromPairs: 2 * pairPoints,
    pointsFromTrios: trioPoints,
  } as const;
  return (
    <Section title={t("platypus-rules:end.title")}>
      <p>{t("platypus-rules:end.when", { endAtTiles, finishRound: String(finishRound) })}</p>
      <Ruling>{t("platypus-rules:end.stalemate", { stalemateRounds })}</Ruling>
      <p>{t("platypus-rules:end.count", { pairPoints, trioPoints, handsScore: String(handsScore) })}</p>
      <Figure caption={t("platypus-rules:end.example", { points: 2 * pairPoints + trioPoints })}>
        <Breakdown breakdown={example} />
      </Figure>
      <Ruling>{t("platypus-rules:end.rainbows")}</Ruling>
    </Section>
  );
}

export function PlatypusRules({ rules, mostSeats }: Part & { readonly mostSeats: number }): ReactNode {
  const t = useWords();
  return (
    <>
      <TilesAndSetUp rules={rules} mostSeats={mostSeats} />
      <ATurn rules={rules} />
      <Actions rules={rules} />
      <TheEnd rules={rules} />
      <p className="text-sm text-muted">{t("platypus-rules:source")}</p>
    </>
  );
}
