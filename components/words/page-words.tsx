import "server-only";
import type { ReactNode } from "react";
import keysByPage from "@/messages/generated/pages";
import type { Catalogue } from "@/messages/translator";
import { WordsProvider } from "./in-browser";
import { getCatalogue } from "./on-server";

/** A page's or layout's file below app/, without its ending. */
type Page = keyof typeof keysByPage;

interface PageWordsProps {
  readonly page: Page;
  /** Namespaces that the page could need but this time does not, such as those of the game that it is not showing. */
  readonly without?: readonly string[];
  readonly children: ReactNode;
}

const selections = new WeakMap<Catalogue["messages"], Map<string, string>>();

/** As JSON, because React sends and reads one string many times faster than hundreds of small arrays. */
function selectMessages({ messages }: Catalogue, page: Page, without: readonly string[]): string {
  const made = selections.get(messages) ?? new Map<string, string>();
  selections.set(messages, made);
  const id = [page, ...without].join(" ");
  let json = made.get(id);
  if (json === undefined) {
    const keys = keysByPage[page].filter((key) => !without.some((namespace) => key.startsWith(`${namespace}:`)));
    json = JSON.stringify(Object.fromEntries(keys.map((key) => [key, messages[key]])));
    made.set(id, json);
  }
  return json;
}

/** Sends the browser the messages that the page's client components use, as the build found them. */
export async function PageWords({ page, without = [], children }: PageWordsProps): Promise<ReactNode> {
  const catalogue = await getCatalogue();
  return (
    <WordsProvider locale={catalogue.locale} json={selectMessages(catalogue, page, without)}>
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
