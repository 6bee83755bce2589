"use client";

import dynamic from "next/dynamic";
import type { GameUi } from "../games";

// Only from a client module does Next.js give each of these a download of its own.

export const Table: GameUi["Table"] = dynamic(async () => (await import("./table")).CascadeTable);
export const Replay: GameUi["Replay"] = dynamic(async () => (await import("./replay")).CascadeReplay);
