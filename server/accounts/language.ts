import { parseCookie } from "cookie";
import { isLanguage, LANGUAGE_COOKIE, LANGUAGE_HEADER, namesLanguage, pickLocale } from "@/messages/locales";
import type { User } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";
import { signalAccountChange } from "./events";

/** What a request says of its reader's language. */
export interface LanguageWish {
  /** To answer in. */
  readonly locale: string;
  /** What was last chosen in this browser. */
  readonly chosen: string | null;
  /** False for a script that asks for no language. */
  readonly isStated: boolean;
}

type Headers = Readonly<Record<string, string | string[] | null | undefined>>;

export function readLanguageWish(headers: Headers): LanguageWish {
  const accepted = String(headers["accept-language"] ?? "");
  const inCookie = parseCookie(String(headers.cookie ?? ""))[LANGUAGE_COOKIE];
  const chosen = isLanguage(inCookie) ? inCookie : null;
  const language = [headers[LANGUAGE_HEADER], chosen].find(isLanguage);
  return { locale: pickLocale(language, accepted), chosen, isStated: chosen !== null || namesLanguage(accepted) };
}

/** Their choice, or else the language in which they last had the site. */
export const localeOf = (user: Pick<User, "language" | "locale">): string => pickLocale(user.language, user.locale);

/**
 * Keeps what a signed-in browser asks for, since notices are written when no browser is there to ask. A choice made
 * before signing in becomes the user's, if they have none. It writes only when something has changed.
 */
export async function noteLanguage({ db, log }: Site, caller: Caller, wish: LanguageWish): Promise<void> {
  if (caller.sessionId === null || !wish.isStated) return;
  const isFirstChoice = caller.language === null && wish.chosen !== null;
  // Once they have chosen, a browser in another language says nothing about their region.
  const isNewLocale = caller.locale !== wish.locale && wish.locale.startsWith(caller.language ?? "");
  if (!isFirstChoice && !isNewLocale) return;
  const data = { locale: wish.locale, language: caller.language ?? wish.chosen };
  await db.user
    .updateMany({ where: { id: caller.id, language: caller.language }, data })
    .catch((err: unknown) => log.warn({ err }, "Could not note a language"));
}

export async function chooseLanguage(site: Site, caller: Caller, language: string): Promise<void> {
  await site.db.user.update({ where: { id: caller.id }, data: { language } });
  signalAccountChange(site, site.db);
}
