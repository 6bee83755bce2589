import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "bg-accent text-on-accent shadow-[inset_0_-3px_0_rgb(0_0_0/0.22)] hover:brightness-110",
  secondary: "border border-edge bg-card hover:bg-sunken",
  quiet: "text-accent hover:bg-accent-soft",
  danger: "border border-bad/60 bg-card text-bad hover:bg-bad-soft",
} as const;

interface Look {
  readonly look?: keyof typeof LOOKS;
}

const classes = (look: keyof typeof LOOKS, more: string | undefined): string =>
  clsx(
    "inline-flex min-h-11 items-center justify-center gap-2 rounded-xl px-4 py-1.5 text-center font-bold",
    "forced-colors:border active:translate-y-px disabled:opacity-50 motion-safe:transition [&>svg]:size-5 [&>svg]:shrink-0",
    LOOKS[look],
    more,
  );

/** While `busy` it ignores presses but stays enabled, so that it keeps the keyboard's focus. */
export function Button({
  look = "secondary",
  busy = false,
  className,
  children,
  onClick,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      {...rest}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={classes(look, className)}
    >
      {busy && <LoaderCircle aria-hidden className="motion-safe:animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({ look = "secondary", className, ...rest }: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link {...rest} className={classes(look, className)} />;
}

export function IconButton({
  label,
  Icon,
  className,
  ...rest
}: { label: string; Icon: LucideIcon } & ComponentProps<"button">): ReactNode {
  const look = "grid size-11 shrink-0 place-items-center rounded-full hover:bg-accent-soft";
  return (
    <button type="button" {...rest} aria-label={label} title={label} className={clsx(look, className)}>
      <Icon aria-hidden className="size-5" />
    </button>
  );
}
