import type { ReactNode } from "react";
import { useWords } from "#words";

const link =
  (href: string, download: boolean) =>
  (text: ReactNode): ReactNode => (
    <a href={href} download={download} className="link">
      {text}
    </a>
  );

export function Downloads(): ReactNode {
  const t = useWords();
  return (
    <p>
      {t.rich("history:list.downloads", {
        csv: link("/api/download/history.csv", true),
        json: link("/api/download/records.json", true),
        check: link("/check", false),
      })}{" "}
      {t.rich("playtest-play:download", { csv: link("/api/download/feedback.csv", true) })}
    </p>
  );
}
