import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantView } from "@/server/api/types";
import { Differences } from "../rules/differences";
import { Disclosure } from "../ui/disclosure";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";

interface VersionsProps {
  readonly variant: VariantView;
  pathOf(version: number): string;
}

/** Nothing while there is only one. */
export function Versions({ variant: { versions, ruleset, changes }, pathOf }: VersionsProps): ReactNode {
  const t = useWords();
  if (versions.length === 1) return null;
  return (
    <Disclosure title={t("workshop:versions")} badge={t.number(versions.length)}>
      {changes && (
        <Differences
          caption={t("workshop:changes")}
          from={t("workshop:version", { version: ruleset.version - 1 })}
          to={t("workshop:version", { version: ruleset.version })}
          differences={changes}
        />
      )}
      <Rows empty="">
        {versions.map(({ version, notes, createdAt }) => (
          <Row
            key={version}
            title={
              <Link
                href={pathOf(version)}
                prefetch={false}
                aria-current={version === ruleset.version ? "page" : undefined}
                className="link inline-block py-1 aria-[current]:text-ink aria-[current]:no-underline"
              >
                {t("workshop:version", { version })}
              </Link>
            }
            note={
              <>
                {notes && <p className="text-ink wrap-anywhere">{notes}</p>}
                <LocalTime at={createdAt} />
              </>
            }
          />
        ))}
      </Rows>
    </Disclosure>
  );
}
