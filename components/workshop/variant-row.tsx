import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantSummary } from "@/server/api/types";
import { gameUi } from "../games";
import { Row } from "../ui/rows";

interface VariantRowProps {
  readonly variant: VariantSummary;
  readonly href: string;
  /** Whether to say who may see it. */
  readonly showsStanding?: boolean;
  readonly children?: ReactNode;
}

export function VariantRow({ variant, href, showsStanding, children }: VariantRowProps): ReactNode {
  const t = useWords();
  const { name, pitch, owner, visibility, takedownReason } = variant;
  return (
    <Row
      title={
        <Link href={href} prefetch={false} className="link inline-block py-1 wrap-anywhere">
          {name}
        </Link>
      }
      note={
        <>
          {pitch && <p className="line-clamp-3 text-ink wrap-anywhere">{pitch}</p>}
          <p>
            {t("workshop:byline", { game: gameUi(variant.game).title, owner })}
            {showsStanding &&
              ` · ${takedownReason === null ? t(`workshop:visibility.${visibility}`) : t("workshop:takenDown")}`}
          </p>
        </>
      }
    >
      {children}
    </Row>
  );
}
