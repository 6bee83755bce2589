"use client";

import type { ReactNode } from "react";
import type { TableProps } from "../match/table-props";
import { SoloTable } from "./solo-table";
import { VersusTable } from "./versus-table";

export function CascadeTable({ live }: TableProps): ReactNode {
  return live.match.seats === 1 ? <SoloTable live={live} /> : <VersusTable live={live} />;
}
