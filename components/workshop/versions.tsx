import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantView } from "@/server/api/types";
import { Disclosure } from "../ui/disclosure";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";

interface VersionsProps {
  readonly variant: VariantView;
  pathOf(id: string, version?: number): string;
}

/** Nothing while there is only one. */
export function Versions({ variant: { id, versions, ruleset }, pathOf }: VersionsProps): ReactNode {
  const t = useWords();
  if (versions.length === 1) return null;
  return (
    <Disclosure title={t("workshop:versions")} badge={t.number(versions.length)}>
      <Rows empty="">
        {versions.map(({ version, notes, createdAt }) => (
          <Row
            key={version}
            title={
              <Link
                href={pathOf(id, version)}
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
