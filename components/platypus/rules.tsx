import { ArrowRight, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { COLOURS, makeFace, PLAIN_COLOURS, type Rules, WORDS } from "@/games/platypus/public";
import { Figure, Ruling } from "../rules/parts";
import { Section } from "../ui/section";
import { counted } from "../ui/words";
import { ACTION_HELP } from "./action-help";
import { COLOUR_ART } from "./art";
import { Breakdown } from "./breakdown";
import { PlatypusPicture } from "./picture";
import { Tile, Tiles } from "./tile";

interface Part {
  readonly rules: Rules;
}

function TilesAndSetUp({ rules }: Part): ReactNode {
  const { words, copiesPerColour, rainbowsPerWord, rows, columns, handSize, decks } = rules;
  const tileCount = words.length * (PLAIN_COLOURS.length * copiesPerColour + rainbowsPerWord);
  return (
    <Section title="The tiles">
      <p>
        Find tiles with the same word, and collect them in colours that go together. There are {tileCount} tiles, each
        with a word and a colour, and all their backs are alike.
      </p>
      <Figure caption="Each colour has a shape of its own. A rainbow can stand for any colour.">
        {COLOURS.map((colour, index) => (
          <span key={colour} className="text-center text-xs">
            <Tile face={makeFace(words[index % words.length] ?? "DRAW", colour)} className="w-16" />
            {colour} {COLOUR_ART[colour].shapeName}
          </span>
        ))}
      </Figure>
      <Ruling>
        Each word has {counted(copiesPerColour, "tile")} of each colour, and {counted(rainbowsPerWord, "rainbow")}.
      </Ruling>
      <p>
        {rows * columns} tiles lie face down in a grid of {rows} by {columns}. Each of the 2 to 5 players gets a secret
        hand of {handSize}, and the rest make {counted(decks, "deck")}. The order of play is drawn at random. Everybody
        can see the scoring piles, and how many tiles each cell, hand and deck holds.
      </p>
    </Section>
  );
}

function ATurn({ rules }: Part): ReactNode {
  return (
    <Section title="Your turn">
      <p>
        <strong>First, reveal two tiles</strong> for everybody to see.
      </p>
      <Figure caption="Remember what you see: the tiles turn back at the end of the turn.">
        <span className="w-56">
          <PlatypusPicture />
        </span>
      </Figure>
      <Ruling>If only one cell holds a tile, you reveal just that one.</Ruling>
      <p>
        <strong>Then score, act or pass.</strong> You have a match when a face-up word is also on another face-up tile
        or in your hand. To score, move matching tiles to your scoring pile. That gives no extra turn.
      </p>
      <Figure caption="A face-up tile and two from your hand, all with one word, go to your pile.">
        <Tile face="DRAW:red" className="w-12" />
        <Plus aria-hidden />
        <Tiles faces={["DRAW:blue", "DRAW:green"]} className="w-12" />
        <ArrowRight aria-hidden />
        <strong>Scored</strong>
      </Figure>
      <Ruling>
        You choose which tiles to score. Each word that you claim takes at least two, one or more of them from the
        board. You may claim several words at once.
      </Ruling>
      <p>
        {rules.actionDespiteMatch ? "Whether or not you have a match" : "If you have no match"}, you may use the action
        on either face-up tile. You may always pass, and nobody is told whether you could have scored.
      </p>
    </Section>
  );
}

function Actions({ rules }: Part): ReactNode {
  return (
    <Section title="The actions">
      <ul className="grid gap-3 sm:grid-cols-2">
        {WORDS.filter((word) => rules.words.includes(word)).map((word, index) => (
          <li key={word} className="flex items-center gap-3">
            <Tile face={makeFace(word, PLAIN_COLOURS[index % PLAIN_COLOURS.length] ?? "red")} className="w-16" />
            <p className="leading-snug">
              {ACTION_HELP[word].effect} <span className="text-muted">{ACTION_HELP[word].shows}</span>
            </p>
          </li>
        ))}
      </ul>
      <p>
        Only a cell's top tile can be revealed, swapped or taken, and the one that it uncovers stays face down. An
        action with nothing to act on is not offered. A hand may hold any number of tiles.
      </p>
    </Section>
  );
}

function TheEnd({ rules }: Part): ReactNode {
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
    <Section title="The end and the count">
      <p>
        The match ends after a turn that leaves {counted(endAtTiles, "tile")} or fewer on the board, buried ones
        included, or that leaves every deck empty.
        {finishRound && " The round is then played out, so that everybody has had as many turns."}
      </p>
      <Ruling>
        It also ends after {counted(stalemateRounds, "full round")} in which neither the board nor the decks gain or
        lose a tile.
      </Ruling>
      <p>
        Count your scoring pile twice: {counted(pairPoints, "point")} for each pair of equal words, and {trioPoints} for
        each trio of one colour. {handsScore ? "Your hand counts with it." : "Hands score nothing."} The highest score
        wins, and equal scores share the win.
      </p>
      <Figure caption={`These four tiles make ${counted(2 * pairPoints + trioPoints, "point")}.`}>
        <Breakdown breakdown={example} />
      </Figure>
      <Ruling>
        A tile serves in one pair and in one trio. Rainbows go wherever they make the most trios, and three rainbows are
        a trio.
      </Ruling>
    </Section>
  );
}

export function PlatypusRules(props: { rules: unknown }): ReactNode {
  const rules = props.rules as Rules;
  return (
    <>
      <TilesAndSetUp rules={rules} />
      <ATurn rules={rules} />
      <Actions rules={rules} />
      <TheEnd rules={rules} />
      <p className="text-sm text-muted">
        Platypus comes from the sketch “Memory and Action Selection” in the blog series In the Lab. Each ruling fills a
        gap that the sketch leaves.
      </p>
    </>
  );
}
