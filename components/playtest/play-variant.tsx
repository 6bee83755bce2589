"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTRPC } from "../api/client";
import { Loaded } from "../ui/loaded";
import { PlayForm } from "./play-form";

/** The way to a table from a variant's own page, which needs no playtest link. */
export function PlayVariant({ rulesetId }: { rulesetId: string }): ReactNode {
  const query = useQuery(useTRPC().playtest.offer.queryOptions({ rulesetId }));
  return (
    <Loaded query={query}>{(offer) => <PlayForm key={rulesetId} entrance={{ rulesetId }} offer={offer} />}</Loaded>
  );
}
