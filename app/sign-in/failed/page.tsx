import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { withNext } from "@/components/shell/with-next";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import { currentAccount } from "@/server/pages/api";
import { bridge } from "@/server/pages/bridge";
import { readQuery, type SearchProps } from "../../page-props";

const PROBLEMS = ["closed", "suspended", "linkedElsewhere", "notRecent", "tooMany", "refused"] as const;

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("sign-in:failed.title") };
}

/** next-auth keeps it in a cookie while the visitor is at the provider. */
async function findDestination(): Promise<string> {
  const stored = (await cookies()).get(bridge().auth.cookieNames.callbackUrl)?.value ?? "";
  if (!URL.canParse(stored)) return "/";
  const { pathname, search } = new URL(stored);
  return safeDestination(pathname + search);
}

async function SignInFailedPage(props: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const { error } = await readQuery(props);
  const problem = PROBLEMS.find((known) => known === error) ?? "noAnswer";
  const wayOn =
    (await currentAccount())?.isGuest === false
      ? { href: "/account", label: t("sign-in:failed.toAccount") }
      : { href: withNext("/sign-in", await findDestination()), label: t("sign-in:failed.toSignIn") };
  return <DeadEnd title={t("sign-in:failed.title")} reason={t(`sign-in:failed.reason.${problem}`)} wayOn={wayOn} />;
}

export default withWords("sign-in/failed/page", SignInFailedPage);
