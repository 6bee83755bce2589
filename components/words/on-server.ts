import "server-only";
import { cache, use } from "react";
import { catalogues } from "@/messages/languages";
import type { Catalogue } from "@/messages/translator";
import { createWords, type Words } from "./words";

export const getCatalogue: () => Promise<Catalogue> = cache(async () => catalogues.en);

/** For async components and metadata, which cannot use hooks. */
export const getWords: () => Promise<Words> = cache(async () => createWords(await getCatalogue()));

export const useWords = (): Words => use(getWords());
