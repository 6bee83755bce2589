import dynamic from "next/dynamic";
import type { ComponentType } from "react";
import { Table as CascadeTable } from "../cascade/screens";
import type { TableProps } from "../match/table-props";
import { type GameId, gameId } from ".";

const BOARDS: Readonly<Record<GameId, ComponentType<TableProps>>> = {
  platypus: dynamic(async () => (await import("../platypus/table")).PlatypusTable),
  cascade: CascadeTable,
};

export const gameBoard = (id: string): ComponentType<TableProps> => BOARDS[gameId(id)];
