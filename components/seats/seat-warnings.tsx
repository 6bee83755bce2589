"use client";

import { useQuery } from "@tanstack/react-query";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useTRPC } from "../api/client";

const SeatWarning = dynamic(() => import("./seat-warning").then((part) => part.SeatWarning), { loading: () => null });

const CHECK_EVERY_MS = 60_000;

/** Tells a guest, on every page, that a host has issued a link for one of their seats. */
export function SeatWarnings(): ReactNode {
  const { data } = useQuery(useTRPC().seat.warnings.queryOptions(undefined, { refetchInterval: CHECK_EVERY_MS }));
  return data?.map((warning) => <SeatWarning key={warning.matchId} warning={warning} />);
}
