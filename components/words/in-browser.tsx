"use client";

import { createContext, type ReactNode, use, useMemo } from "react";
import fallback from "@/messages/generated/fallback";
import type { Catalogue } from "@/messages/translator";
import { readWordFile } from "./word-files";
import { createWords, type Words } from "./words";

const withoutLayout: Catalogue = { locale: "en-GB", messages: fallback };
const Current = createContext({ catalogue: withoutLayout, words: createWords(withoutLayout) });

/** Import it from `#words`, which gives a server component its own version. */
export const useWords = (): Words => use(Current).words;

interface WordsProviderProps {
  readonly locale: string;
  /** The messages, or else the `address` of their file. */
  readonly json?: string;
  readonly address?: string;
  readonly children: ReactNode;
}

/** Adds a page's messages to those of the layouts around it. */
export function WordsProvider({ locale, json = "{}", address, children }: WordsProviderProps): ReactNode {
  const outer = use(Current).catalogue;
  const inFile = address ? readWordFile(address) : undefined;
  const value = useMemo(() => {
    const catalogue = { locale, messages: { ...outer.messages, ...inFile, ...JSON.parse(json) } };
    return { catalogue, words: createWords(catalogue) };
  }, [outer, locale, inFile, json]);
  return <Current value={value}>{children}</Current>;
}
