import type { ReactNode } from "react";
import { useWords } from "#words";
import { DeadEnd } from "@/components/ui/panel";

export default function NotFound(): ReactNode {
  const t = useWords();
  return <DeadEnd title={t("shell:notFound.title")} reason={t("shell:notFound.reason")} />;
}
