import "server-only";
import { cache, use } from "react";
import type { Catalogue } from "@/messages/translator";
import { currentCatalogue } from "@/server/pages/api";
import { createWords, type Words } from "./words";

export const getCatalogue: () => Promise<Catalogue> = currentCatalogue;

/** For async components and metadata, which cannot use hooks. */
export const getWords: () => Promise<Words> = cache(async () => createWords(await getCatalogue()));

export const useWords = (): Words => use(getWords());
