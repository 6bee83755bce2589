import "server-only";
import type { ReactNode } from "react";
import { languageOf } from "@/messages/locales";
import type { Catalogue } from "@/messages/translator";
import { WordsProvider } from "./in-browser";
import { getCatalogue } from "./on-server";
import { type Page, type Selection, selectMessages } from "./selection";
import { offerWordFile } from "./word-files";

/** More characters than this go in a file of their own, which the browser keeps. */
const MOST_INLINE = 16_000;

interface PageWordsProps {
  readonly page: Page;
  /** Namespaces that the page could need but this time does not, such as those of the game that it is not showing. */
  readonly without?: readonly string[];
  readonly children: ReactNode;
}

const selections = new WeakMap<Catalogue["messages"], Map<string, Selection>>();

function selectOnce({ messages }: Catalogue, page: Page, without: readonly string[]): Selection {
  const made = selections.get(messages) ?? new Map<string, Selection>();
  const id = [page, ...without].join(" ");
  const selection = made.get(id) ?? selectMessages(messages, page, without);
  selections.set(messages, made.set(id, selection));
  return selection;
}

/** Gives the browser the messages that the page's client components use. */
export async function PageWords({ page, without = [], children }: PageWordsProps): Promise<ReactNode> {
  const catalogue = await getCatalogue();
  const { locale } = catalogue;
  const { messages, json, hash } = selectOnce(catalogue, page, without);
  if (json.length <= MOST_INLINE) {
    return (
      <WordsProvider locale={locale} json={json}>
        {children}
      </WordsProvider>
    );
  }
  const address = `/words.json?${new URLSearchParams({ language: languageOf(locale), page, without: without.join(), hash })}`;
  offerWordFile(address, messages);
  return (
    <WordsProvider locale={locale} address={address}>
      {children}
    </WordsProvider>
  );
}

export function withWords<Props>(
  page: Page,
  render: (props: Props) => ReactNode | Promise<ReactNode>,
  without?: (props: Props) => Promise<readonly string[]>,
): (props: Props) => Promise<ReactNode> {
  const Content = render as (props: Props & object) => ReactNode;
  return async (props) => (
    <PageWords page={page} without={await without?.(props)}>
      <Content {...(props as Props & object)} />
    </PageWords>
  );
}
