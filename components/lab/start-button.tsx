import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "../ui/action-button";

export function StartButton({ label, action }: { label: string; action(): Promise<void> }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      <ActionButton look="primary" action={action}>
        <FlaskConical aria-hidden /> {label}
      </ActionButton>
    </div>
  );
}
