import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { chainPoints, type Rules, TYPES } from "@/games/cascade/public";
import { Figure, Ruling } from "../rules/parts";
import { DataTable } from "../ui/data-table";
import { Section } from "../ui/section";
import { counted } from "../ui/words";
import { CardFace, faceName, Sketch } from "./card";

interface Part {
  readonly rules: Rules;
}

const LENGTHS = [2, 3, 4, 5, 6];
const seconds = (milliseconds: number): string => counted(milliseconds / 1000, "second");

function Change({ from, to }: Record<"from" | "to", Parameters<typeof Sketch>[0]["columns"]>): ReactNode {
  return (
    <span className="flex w-full max-w-sm items-end gap-2">
      <Sketch columns={from} className="flex-1" />
      <ArrowRight aria-hidden className="self-center" />
      <Sketch columns={to} className="flex-1" />
    </span>
  );
}

function Chains({ rules }: Part): ReactNode {
  const mostTypes = Math.max(rules.types, ...rules.levels.map(({ types }) => types));
  return (
    <Section title="Chains">
      <p>
        Face-down cards stand in {rules.columns} columns, {rules.startRows} high at first. Each is drawn by itself: a
        bonus card {rules.bonusPercent} times in 100, and otherwise any of the types in play.
      </p>
      <Figure caption="The types, in the order in which they come into play, and the bonus card.">
        {[...TYPES.slice(0, mostTypes), "*" as const].map((face) => (
          <span key={face} className="text-center text-xs">
            <span className="block h-10 w-14">
              <CardFace face={face} />
            </span>
            {faceName(face)}
          </span>
        ))}
      </Figure>
      <p>
        Flip a card, and go on flipping for as long as you find its like. The first card that differs ends the chain and
        turns back. Two or more alike score and leave, and the cards above them fall.
      </p>
      <Figure caption="Three hearts, then a bolt. The hearts score; the bolt falls, and turns back.">
        <Change
          from={[
            ["A", null, null],
            [null, "A", "B"],
            [null, null, null],
            [null, "A", null],
          ]}
          to={[
            [null, null],
            [null, "B"],
            [null, null, null],
            [null, null],
          ]}
        />
      </Figure>
      <DataTable
        caption="Points for a chain"
        head={["Cards", ...LENGTHS.map(String)]}
        rows={[["Points", ...LENGTHS.map((length) => chainPoints(length, rules))]]}
      />
      <Ruling>
        The odd card costs nothing. A chain also ends when no face-down card is left, or when you stop it, which you may
        do once it holds two cards.
      </Ruling>
      <Ruling>A chain of more than {rules.longestScoredChain} cards scores as that many.</Ruling>
    </Section>
  );
}

function Bonus({ rules }: Part): ReactNode {
  return (
    <Section title="The bonus">
      <p>
        A chain that starts with a bonus card ends at the second one. The pair scores and leaves, and you then see every
        card for {seconds(rules.bonusMs)}.{" "}
        {rules.bonusMode === "hint" ? "You only look." : "Meanwhile, pick as many matching cards as you can."}
      </p>
      <Figure caption="A bonus pair turns the whole grid up, for you alone.">
        <Change
          from={[
            ["*", null],
            [null, null],
            [null, "*"],
            [null, null],
          ]}
          to={[["C"], ["A", "B"], ["C"], ["B", "A"]]}
        />
      </Figure>
      {rules.bonusMode === "select" && (
        <Ruling>
          Picks of one type in a row make a set, and each set of two or more scores as a chain when the reveal ends. A
          pick is final, and bonus cards cannot be picked.
        </Ruling>
      )}
      <Ruling>During a reveal no card is flipped and the row timer stands still. You may end it early.</Ruling>
    </Section>
  );
}

function Solo({ rules }: Part): ReactNode {
  return (
    <Section title="Solo, against the clock">
      <p>
        Each time the timer runs out, a card falls onto every column. Reach a level's target to clear it, and start the
        next on a fresh grid. Points add up over the run, and clearing the last level wins it.
      </p>
      <Figure caption="A row lands on whatever each column holds.">
        <Change
          from={[[null], [null, null], [], [null]]}
          to={[[null, null], [null, null, null], [null], [null, null]]}
        />
      </Figure>
      <DataTable
        caption={`The levels. Each row comes sooner by the speed-up, down to ${seconds(rules.minRowMs)}.`}
        head={["Level", "Types", "First row", "Speed-up", "Target"]}
        rows={rules.levels.map((level, index) => [
          index + 1,
          level.types,
          `${level.rowMs / 1000} s`,
          `${level.speedUpPercent}%`,
          level.target,
        ])}
      />
      <Ruling>
        If a row is to fall and a column holds {rules.height} cards, the grid overflows and the game is over. If fewer
        than {rules.columns} cards are left, a row falls at once and the timer starts again.
      </Ruling>
      <Ruling>
        You may pause, which hides the grid and ends a reveal. Hiding the tab pauses too, as do{" "}
        {seconds(rules.idlePauseMs)} without a connection. Only the server's clock counts.
      </Ruling>
    </Section>
  );
}

function Versus({ rules }: Part): ReactNode {
  return (
    <Section title="Versus, by turns">
      <p>
        Two to four players share one grid of {counted(rules.types, "type")}. A turn is one chain, and everybody sees
        its flips. After a bonus pair, only you see the reveal, and your turn goes on. No other clock runs.
      </p>
      <p>
        A row falls every {counted(rules.rowEveryTurns, "turn")}. The match ends when a round finishes with somebody on{" "}
        {rules.target} points or more, or when the grid overflows. The highest score wins, and equal scores share the
        win.
      </p>
    </Section>
  );
}

export function CascadeRules(props: { rules: unknown }): ReactNode {
  const rules = props.rules as Rules;
  return (
    <>
      <Chains rules={rules} />
      <Bonus rules={rules} />
      <Solo rules={rules} />
      <Versus rules={rules} />
      <p className="text-sm text-muted">
        Cascade comes from a team's prototype notes, “Prototype Game Rules”. Each ruling fills a gap that they leave,
        and versus is our addition.
      </p>
    </>
  );
}
