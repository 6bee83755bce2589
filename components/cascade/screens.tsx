"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { TableProps } from "../match/table-props";

// Only from a client module does Next.js give each of these a download of its own.

const SoloTable = dynamic(async () => (await import("./solo-table")).SoloTable);
const VersusTable = dynamic(async () => (await import("./versus-table")).VersusTable);

export function Table({ live }: TableProps): ReactNode {
  return live.match.seats === 1 ? <SoloTable live={live} /> : <VersusTable live={live} />;
}
