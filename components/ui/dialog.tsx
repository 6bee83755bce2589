"use client";

import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useWords } from "#words";
import { IconButton } from "./button";

/** Open while it is rendered. The browser's own dialog traps focus, closes on Escape and gives focus back. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      className="card m-auto w-[min(32rem,100vw-1.5rem)] max-w-none text-ink backdrop:bg-black/55"
    >
      <h2 id={titleId} className="mb-3 pr-10 text-xl">
        {title}
      </h2>
      <div className="space-y-4">{children}</div>
      <IconButton
        label={t("ui:close")}
        Icon={X}
        onClick={onClose}
        className="absolute top-2 right-2 sm:top-4 sm:right-4"
      />
    </dialog>
  );
}
