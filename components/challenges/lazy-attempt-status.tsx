import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import type { AttemptStatusProps } from "./attempt-status";

const Nothing = (): ReactNode => null;

/** Other matches need not download it, and an attempt can be played without it. */
export const LazyAttemptStatus: ComponentType<AttemptStatusProps> = dynamic(
  () =>
    import("./attempt-status").then(
      (part) => part.AttemptStatus,
      () => Nothing,
    ),
  { loading: Nothing },
);
