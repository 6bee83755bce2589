import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { errorCode, errorMessage, isUnanswered } from "../api/errors";
import { withNext } from "../shell/with-next";
import { Notice } from "../ui/notice";
import type { Connection } from "./session";

interface TroubleProps {
  readonly matchId: string;
  readonly connection: Connection;
  /** Why the latest move failed, if it did. */
  readonly error: unknown;
}

/** A move that failed, or a page that has stopped following its match. */
export function Trouble({ matchId, connection, error }: TroubleProps): ReactNode {
  const t = useWords();
  if (connection === "signedOut" || errorCode(error) === "UNAUTHORIZED") {
    const link = (text: ReactNode): ReactNode => (
      <Link href={withNext("/sign-in", `/m/${matchId}`)} className="link">
        {text}
      </Link>
    );
    return (
      <Notice tone="bad">
        <p>{t.rich(error ? "match:trouble.signedOutWithMove" : "match:trouble.signedOut", { link })}</p>
      </Notice>
    );
  }
  if (errorCode(error) === "CONFLICT") return <Notice tone="bad">{t("match:trouble.conflict")}</Notice>;
  if (error) {
    const key = isUnanswered(error) ? "match:trouble.unconfirmed" : "match:trouble.refused";
    return <Notice tone="bad">{t(key, { reason: errorMessage(error, t) })}</Notice>;
  }
  return connection === "lost" ? <Notice tone="warn">{t("match:trouble.lost")}</Notice> : null;
}
