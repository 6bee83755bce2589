import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { chainPoints, type Rules, TYPES } from "@/games/cascade/public";
import { Figure, Ruling } from "../rules/parts";
import { DataTable } from "../ui/data-table";
import { Section } from "../ui/section";
import { CardFace, Sketch } from "./card";
import { chainLengths, longestScored } from "./chain-lengths";
import { faceName } from "./face-name";

interface Part {
  readonly rules: Rules;
}

function Change({ from, to }: Record<"from" | "to", Parameters<typeof Sketch>[0]["columns"]>): ReactNode {
  return (
    <span className="flex w-full max-w-sm items-end gap-2">
      <Sketch columns={from} className="flex-1" />
      <ArrowRight aria-hidden className="self-center" />
      <Sketch columns={to} className="flex-1" />
    </span>
  );
}

function ChainPoints({ rules }: Part): ReactNode {
  const t = useWords();
  const lengths = chainLengths(longestScored(rules));
  return (
    <figure className="space-y-1 text-sm">
      <figcaption className="text-muted">{t("cascade-rules:chains.points")}</figcaption>
      <dl className="flex flex-wrap gap-1.5 text-center tabular-nums">
        {lengths.map((length) => (
          <div key={length} className="grow rounded-xl bg-sunken px-2 py-1">
            <dt className="text-xs text-muted">{t("cascade-rules:chains.length", { length })}</dt>
            <dd className="font-bold">{t.number(chainPoints(length, rules))}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function Chains({ rules }: Part): ReactNode {
  const t = useWords();
  const { columns, startRows, bonusPercent } = rules;
  const mostTypes = Math.max(rules.types, ...rules.levels.map(({ types }) => types));
  return (
    <Section title={t("cascade-rules:chains.title")}>
      <p>{t("cascade-rules:chains.grid", { columns, startRows, bonusPercent })}</p>
      <Figure caption={t("cascade-rules:chains.types")}>
        {[...TYPES.slice(0, mostTypes), "*" as const].map((face) => (
          <span key={face} className="text-center text-xs">
            <span className="block h-10 w-14">
              <CardFace face={face} />
            </span>
            {t(faceName(face))}
          </span>
        ))}
      </Figure>
      <p>{t("cascade-rules:chains.flip")}</p>
      <Figure caption={t("cascade-rules:chains.example")}>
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
      <ChainPoints rules={rules} />
      <Ruling>{t("cascade-rules:chains.end")}</Ruling>
      <Ruling>{t("cascade-rules:chains.longest", { longestScoredChain: longestScored(rules) })}</Ruling>
    </Section>
  );
}

function Bonus({ rules }: Part): ReactNode {
  const t = useWords();
  return (
    <Section title={t("cascade-rules:bonus.title")}>
      <p>{t("cascade-rules:bonus.pair", { seconds: rules.bonusMs / 1000, mode: rules.bonusMode })}</p>
      <Figure caption={t("cascade-rules:bonus.example")}>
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
      {rules.bonusMode === "select" && <Ruling>{t("cascade-rules:bonus.picks")}</Ruling>}
      <Ruling>{t("cascade-rules:bonus.reveal")}</Ruling>
    </Section>
  );
}

function Solo({ rules }: Part): ReactNode {
  const t = useWords();
  return (
    <Section title={t("cascade-rules:solo.title")}>
      <p>{t("cascade-rules:solo.goal")}</p>
      <Figure caption={t("cascade-rules:solo.example")}>
        <Change
          from={[[null], [null, null], [], [null]]}
          to={[[null, null], [null, null, null], [null], [null, null]]}
        />
      </Figure>
      <DataTable
        caption={t("cascade-rules:solo.levels", { seconds: rules.minRowMs / 1000 })}
        head={[
          t("cascade-rules:solo.level"),
          t("cascade-rules:solo.types"),
          t("cascade-rules:solo.firstRow"),
          t("cascade-rules:solo.speedUp"),
          t("cascade-rules:solo.target"),
        ]}
        rows={rules.levels.map((level, index) => [
          index + 1,
          level.types,
          t("cascade-rules:solo.seconds", { seconds: level.rowMs / 1000 }),
          t.number(level.speedUpPercent / 100, { style: "percent" }),
          level.target,
        ])}
      />
      <Ruling>{t("cascade-rules:solo.rows", { height: rules.height, columns: rules.columns })}</Ruling>
      <Ruling>{t("cascade-rules:solo.pause", { seconds: rules.idlePauseMs / 1000 })}</Ruling>
    </Section>
  );
}

function Versus({ rules }: Part): ReactNode {
  const t = useWords();
  return (
    <Section title={t("cascade-rules:versus.title")}>
      <p>{t("cascade-rules:versus.turn", { types: rules.types })}</p>
      <p>
        {t("cascade-rules:versus.end", {
          turns: rules.rowEveryTurns,
          columns: rules.columns,
          target: rules.target,
          height: rules.height,
        })}
      </p>
    </Section>
  );
}

export function CascadeRules({ rules }: Part): ReactNode {
  const t = useWords();
  return (
    <>
      <Chains rules={rules} />
      <Bonus rules={rules} />
      <Solo rules={rules} />
      <Versus rules={rules} />
      <p className="text-sm text-muted">{t("cascade-rules:source")}</p>
    </>
  );
}
