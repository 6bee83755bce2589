import "server-only";
import type { ReactNode } from "react";
import keysByPage from "@/messages/generated/pages";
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

/** Sends the browser the messages that the page's client components use, as the build found them. */
export async function PageWords({ page, without = [], children }: PageWordsProps): Promise<ReactNode> {
  const { locale, messages } = await getCatalogue();
  const keys = keysByPage[page].filter((key) => !without.some((namespace) => key.startsWith(`${namespace}:`)));
  return (
    <WordsProvider locale={locale} messages={Object.fromEntries(keys.map((key) => [key, messages[key]]))}>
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
