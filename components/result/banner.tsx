import { clsx } from "clsx";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { useWords } from "#words";
import { Emblem } from "./emblem";
import type { Mood, Verdict } from "./verdict";

const LOOKS: Readonly<Record<Mood, string>> = {
  win: "bg-[#4527b5] text-white",
  tie: "bg-accent-soft",
  loss: "bg-sunken",
  watched: "bg-sunken",
};

const RAYS = "repeating-conic-gradient(at 50% 3.5rem, rgb(255 255 255 / 0.09) 0 10deg, transparent 10deg 24deg)";

/** Says how the match ended. One that has just appeared takes the focus, so that it is seen and read out. */
export function Banner({
  verdict: { mood, title, notes },
  isFresh,
}: {
  verdict: Verdict;
  isFresh: boolean;
}): ReactNode {
  const t = useWords();
  const heading = useRef<HTMLHeadingElement>(null);
  const notesId = useId();
  useEffect(() => {
    // Somebody who is writing in the chat keeps their place.
    if (!isFresh || document.activeElement?.matches("input, textarea")) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [isFresh]);
  const isWin = mood === "win";
  return (
    <section
      aria-label={t("result:label")}
      data-mood={mood}
      style={isWin ? { backgroundImage: RAYS } : undefined}
      className={clsx(
        "flex items-center justify-center rounded-t-3xl p-4",
        isWin ? "flex-col gap-1 text-center short:flex-row short:gap-3" : "gap-3",
        LOOKS[mood],
      )}
    >
      <Emblem
        key={mood}
        mood={mood}
        className={clsx(
          "shrink-0 duration-700 ease-[cubic-bezier(0.3,1.8,0.5,1)] motion-safe:transition-[scale]",
          isWin ? "size-20 motion-safe:starting:scale-0" : "size-16",
        )}
      />
      <div className="min-w-0">
        <h2
          ref={heading}
          tabIndex={-1}
          aria-describedby={notesId}
          className={clsx("leading-tight outline-none!", isWin ? "text-3xl sm:text-4xl" : "text-2xl")}
        >
          {t(title)}
        </h2>
        <p id={notesId} className={clsx("leading-snug", !isWin && "text-muted")}>
          {notes.map((note) => t(note)).join(" ")}
        </p>
      </div>
    </section>
  );
}
