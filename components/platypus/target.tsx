import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Draft, Kind } from "./draft";

/** How one thing on the table can take part in the move that is being put together. */
export interface Targeting {
  readonly isTarget: boolean;
  /** Undefined where pressing makes a move at once, or does nothing. */
  readonly isPicked?: boolean;
  readonly onPress?: () => void;
}

export type TargetingOf = (kind: Kind, index: number) => Targeting;

export function draftTargeting(drafts: readonly Draft[], onPick: (kind: Kind, index: number) => void): TargetingOf {
  return (kind, index) => {
    if (!drafts.some(({ targets }) => targets[kind].includes(index))) return { isTarget: false };
    const isPicked = drafts.some(({ picks }) => picks[kind].includes(index));
    return { isTarget: true, isPicked, onPress: () => onPick(kind, index) };
  };
}

/** A tile or a cell. It stays a button when it is not on offer, so that it keeps the keyboard's focus. */
export function Target({
  targeting: { isTarget, isPicked, onPress },
  className,
  children,
  ...rest
}: { targeting: Targeting } & ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      tabIndex={isTarget ? 0 : -1}
      {...rest}
      aria-disabled={!isTarget}
      aria-pressed={isPicked}
      onClick={onPress}
      className={clsx(
        "relative block aspect-square shrink-0 rounded-[16%] select-none focus-visible:z-1 motion-safe:transition",
        isTarget ? "hover:-translate-y-0.5 hover:brightness-110" : "cursor-default!",
        isPicked === false && "ring-2 ring-cue forced-colors:border-2 forced-colors:border-dashed forced-colors:p-0.5",
        isPicked && "-translate-y-0.5 ring-3 ring-ink forced-colors:border-3",
        className,
      )}
    >
      {children}
      {isPicked && (
        <Check
          aria-hidden
          strokeWidth={4}
          className="absolute -top-1.5 -left-1.5 size-5 rounded-full bg-ink p-1 text-page forced-color-adjust-none"
        />
      )}
    </button>
  );
}
