import { createElement, Fragment, type ReactNode } from "react";
import type { ParamsByKey, TagsByKey } from "@/messages/generated/keys";
import { type Catalogue, createTranslator, type Translator } from "@/messages/translator";

type RichParams<K extends keyof TagsByKey> = (ParamsByKey[K] extends undefined ? unknown : ParamsByKey[K]) &
  Record<TagsByKey[K], (inside: ReactNode) => ReactNode>;

export interface Words extends Translator {
  /** For a message with tags, such as `Read <link>the rules</link>.` Each tag is given a function that draws it. */
  rich<K extends keyof TagsByKey>(key: K, params: RichParams<K>): ReactNode;
}

const join = (parts: readonly unknown[]): ReactNode => createElement(Fragment, null, ...(parts as ReactNode[]));

export function createWords(catalogue: Catalogue): Words {
  const t = createTranslator(catalogue);
  function rich(key: keyof TagsByKey, params: object): ReactNode {
    const values = Object.entries(params).map(([name, value]) => [
      name,
      typeof value === "function" ? (inside: unknown[]) => value(join(inside)) : value,
    ]);
    return join(t.parts(key, Object.fromEntries(values)));
  }
  return Object.assign(t, { rich });
}
