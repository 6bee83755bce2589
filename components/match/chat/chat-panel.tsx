import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { SendHorizontal, X } from "lucide-react";
import { type FormEvent, type ReactNode, useEffect, useRef } from "react";
import { useWords } from "#words";
import { api } from "../../api/client";
import { IconButton } from "../../ui/button";
import { INPUT } from "../../ui/field";
import { Loaded } from "../../ui/loaded";
import { ErrorNotice } from "../../ui/notice";
import type { RemoteMatch } from "../session";
import type { Chat, ChatMessage } from "./use-chat";

/** Each is sent as an ordinary message, which reads the same in every language. */
const REACTIONS = { hello: "👋", wellPlayed: "👏", wow: "😮", funny: "😂", oops: "🙈", goodGame: "🤝" } as const;
const REACTION_NAMES = Object.keys(REACTIONS) as (keyof typeof REACTIONS)[];

function Messages({ messages }: { messages: readonly ChatMessage[] }): ReactNode {
  const t = useWords();
  const list = useRef<HTMLOListElement>(null);
  const latest = messages.at(-1)?.number;
  useEffect(() => {
    if (latest) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [latest]);
  return (
    <ol
      ref={list}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      aria-label={t("match:chat.messages")}
      aria-live="polite"
      className="max-h-24 min-h-9 space-y-1 overflow-y-auto text-sm md:max-h-64 short:max-h-32"
    >
      {messages.map(({ number, name, isYours, text }) => (
        <li
          key={number}
          className={clsx("w-fit max-w-full rounded-xl px-2.5 py-1", isYours ? "ml-auto bg-accent-soft" : "bg-sunken")}
        >
          <strong>{t("match:chat.author", { name })}</strong> <bdi>{text}</bdi>
        </li>
      ))}
      {messages.length === 0 && <li className="py-2 text-muted">{t("match:chat.empty")}</li>}
    </ol>
  );
}

interface ChatPanelProps {
  readonly remote: RemoteMatch;
  readonly query: Chat["query"];
  /** What has been typed, which outlasts the panel. */
  readonly draft: string;
  onDraft(change: (draft: string) => string): void;
  onClose(): void;
}

/** It is not modal, and keeps low on a phone, so that the board stays in sight. */
export function ChatPanel({ remote: { match, accept }, query, draft, onDraft, onClose }: ChatPanelProps): ReactNode {
  const t = useWords();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (text: string) => api.match.say.mutate({ id: match.id, text }).then(accept),
  });
  function say(text: string, onSuccess: () => void): void {
    if (!isPending) mutate(text, { onSuccess });
  }
  function sendDraft(event: FormEvent): void {
    event.preventDefault();
    say(draft, () => onDraft((typed) => (typed === draft ? "" : typed)));
  }
  return (
    <section
      aria-label={t("match:chat.title")}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
      className="fixed right-0 bottom-0 z-30 w-full space-y-1 rounded-t-2xl border border-edge bg-card p-2 shadow-card motion-safe:animate-rise sm:right-3 sm:w-88"
    >
      <Loaded query={query}>{(messages) => <Messages messages={messages} />}</Loaded>
      <ErrorNotice error={error} />
      <div className="flex justify-between">
        {REACTION_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-label={t(`match:chat.reaction.${name}`)}
            title={t(`match:chat.reaction.${name}`)}
            onClick={() => say(REACTIONS[name], onClose)}
            className="size-11 rounded-full text-2xl hover:bg-accent-soft active:scale-90"
          >
            {REACTIONS[name]}
          </button>
        ))}
        <IconButton label={t("ui:close")} Icon={X} onClick={onClose} />
      </div>
      <form className="flex gap-1" onSubmit={sendDraft}>
        <input
          aria-label={t("match:chat.message")}
          placeholder={t("match:chat.message")}
          required
          maxLength={500}
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={({ target: { value } }) => onDraft(() => value)}
          className={INPUT}
        />
        <IconButton
          type="submit"
          label={t("match:chat.send")}
          Icon={SendHorizontal}
          aria-busy={isPending}
          className="text-accent"
        />
      </form>
    </section>
  );
}
