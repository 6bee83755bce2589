import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Translator } from "@/messages/translator";
import { errorCode, errorMessage, isUnanswered } from "../api/errors";
import { withNext } from "../shell/with-next";
import { Notice } from "../ui/notice";
import type { LiveMatch } from "./use-live-match";

function explain(error: unknown, t: Translator): string {
  const code = errorCode(error);
  if (code === "CONFLICT") return "Your move was not made: the match had moved on in another window.";
  if (isUnanswered(error)) return `The server did not confirm your move. ${errorMessage(error, t)}`;
  return code ? `Your move was not made. ${errorMessage(error, t)}` : errorMessage(error, t);
}

/** A move that failed, or a page that has stopped following its match. */
export function Trouble({ live: { match, connection }, error }: { live: LiveMatch; error: unknown }): ReactNode {
  const t = useWords();
  if (connection === "signedOut" || errorCode(error) === "UNAUTHORIZED") {
    return (
      <Notice tone="bad">
        <p>
          You are signed out{error ? ", so your move was not saved" : ""}.{" "}
          <Link href={withNext("/sign-in", `/m/${match.id}`)} className="link">
            Sign in and come back
          </Link>
        </p>
      </Notice>
    );
  }
  if (error) return <Notice tone="bad">{explain(error, t)}</Notice>;
  return connection === "lost" ? <Notice tone="warn">The connection is lost. Trying again…</Notice> : null;
}
