import type { ReactNode } from "react";

export function Downloads(): ReactNode {
  return (
    <p>
      Download{" "}
      <a href="/api/download/history.csv" download className="link">
        your history as CSV
      </a>{" "}
      or{" "}
      <a href="/api/download/records.json" download className="link">
        all your records as JSON
      </a>
      . Anybody can{" "}
      <a href="/check" className="link">
        check a record
      </a>
      .
    </p>
  );
}
