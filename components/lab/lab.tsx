import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Strength } from "@/games/bots/public";
import type { Report } from "@/games/lab/public";
import { botOptions, nearestSeatCount, seatCounts } from "../new-match/options";
import { ActionButton } from "../ui/action-button";
import { Chart } from "../ui/chart";
import { DataTable } from "../ui/data-table";
import { Select } from "../ui/field";
import { Notice } from "../ui/notice";
import { Section } from "../ui/section";
import { LabRun } from "./lab-run";

const GAME_COUNTS = [100, 500, 2000, 5000];
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

interface LabProps {
  readonly game: string;
  readonly rules: unknown;
  readonly seatRange: { readonly min: number; readonly max: number } | undefined;
  readonly current: { readonly id: string; readonly name: string } | undefined;
  onPlay?(seats: number): Promise<unknown>;
}

type Named = readonly [name: string, report: Report];

/** The first is the draft's. */
function Reports({ reports }: { reports: readonly Named[] }): ReactNode {
  const t = useWords();
  const warnings = reports.flatMap(([name, { warnings }]) =>
    warnings.map(({ text }) => t("editor:lab.warning", { name, text })),
  );
  const row = (label: string, figure: (report: Report) => string): string[] => [
    label,
    ...reports.map(([, report]) => figure(report)),
  ];
  return (
    <>
      <Notice tone={warnings.length > 0 ? "warn" : "good"}>
        {warnings.length > 0 ? warnings.map((warning) => <p key={warning}>{warning}</p>) : t("editor:lab.noWarning")}
      </Notice>
      <DataTable
        caption={t("editor:lab.means")}
        head={[t("editor:lab.figure"), ...reports.map(([name]) => name)]}
        rows={[
          row(t("editor:lab.games"), ({ games }) => t.number(games)),
          row(t("editor:lab.turns"), ({ meanTurns }) => t.number(meanTurns, ONE_DECIMAL)),
          row(t("editor:lab.score"), ({ meanScore }) => t.number(meanScore, ONE_DECIMAL)),
        ]}
      />
      {reports[0]?.[1].charts.map(({ id, title, description }) => (
        <div key={id} className="border-t border-line pt-3">
          <h3 className="text-lg">{title}</h3>
          <p className="text-sm text-muted">{description}</p>
          <div className="mt-2 grid gap-4 md:auto-cols-fr md:grid-flow-col">
            {reports.flatMap(([name, { charts }]) =>
              charts.filter((chart) => chart.id === id).map((chart) => <Chart key={name} {...chart} title={name} />),
            )}
          </div>
        </div>
      ))}
    </>
  );
}

export function Lab({ game, rules, seatRange = { min: 2, max: 2 }, current, onPlay }: LabProps): ReactNode {
  const t = useWords();
  const [wanted, setWanted] = useState({ seats: 2, games: 500, strength: "sharp" as Strength });
  const seats = nearestSeatCount(wanted.seats, seatRange);
  const numbers = (list: readonly number[]): [number, string][] => list.map((number) => [number, String(number)]);
  return (
    <Section title={t("editor:lab.title")}>
      <div className="grid grid-cols-2 items-end gap-3 md:grid-cols-4">
        <Select
          label={t("editor:lab.players")}
          options={numbers(seatCounts(seatRange))}
          value={seats}
          onChange={({ target }) => setWanted({ ...wanted, seats: Number(target.value) })}
        />
        <Select
          label={t("editor:lab.games")}
          options={numbers(GAME_COUNTS)}
          value={wanted.games}
          onChange={({ target }) => setWanted({ ...wanted, games: Number(target.value) })}
        />
        <Select
          label={t("editor:lab.bots")}
          options={botOptions(t)}
          value={wanted.strength}
          onChange={({ target }) => setWanted({ ...wanted, strength: target.value as Strength })}
        />
        {onPlay && <ActionButton action={() => onPlay(seats)}>{t("editor:lab.play")}</ActionButton>}
      </div>
      <LabRun
        label={t("editor:lab.simulate")}
        task={{ type: "simulate", game, rules, ...wanted, seats, currentId: current?.id }}
      >
        {(result) => {
          if (result.type !== "simulate") return null;
          const named = [
            [t("editor:draft"), result.draft],
            [current?.name ?? t("editor:lab.current"), result.current],
            [t("editor:lab.real"), result.real],
          ] as const;
          return (
            <Reports
              reports={named.flatMap(([name, report]): Named[] => (report && report.games > 0 ? [[name, report]] : []))}
            />
          );
        }}
      </LabRun>
    </Section>
  );
}
