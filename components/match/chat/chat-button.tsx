import { MessageCircle } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "#words";
import { Avatar } from "../../ui/avatar";
import { IconButton } from "../../ui/button";
import { playSound } from "../audio/play-sound";
import type { RemoteMatch } from "../session";
import { ChatPanel } from "./chat-panel";
import { type ChatMessage, useChat } from "./use-chat";

const BUBBLE_MS = 5000;

/** A new message, for a few seconds. It lies over the header, since nothing may cover a face that is shown once. */
function Bubble({ message: { name, text, isYours } }: { message: ChatMessage }): ReactNode {
  const t = useWords();
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    if (!isYours) playSound({ name: "chat" });
    const timer = setTimeout(() => setIsOver(true), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [isYours]);
  if (isOver) return null;
  return (
    <p className="pointer-events-none fixed top-1 left-1/2 z-30 flex h-9 max-w-[min(60vw,24rem)] -translate-x-[62%] items-center gap-1.5 rounded-full bg-ink pr-3 pl-1 text-page shadow-card motion-safe:animate-pop forced-colors:border short:left-3/4">
      <Avatar name={name} className="size-7" />
      <span className="truncate">
        <strong>{t("match:chat.author", { name })}</strong> <bdi>{text}</bdi>
      </span>
    </p>
  );
}

export function ChatButton({ remote }: { remote: RemoteMatch }): ReactNode {
  const t = useWords();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  const [draft, setDraft] = useState("");
  // Messages from before the page opened, or that the panel has shown, get no bubble.
  const [shownUpTo, setShownUpTo] = useState(remote.match.chatLength);
  const { query, unread } = useChat(remote, isOpen);
  const latest = query.data?.at(-1);

  function close(): void {
    setIsOpen(false);
    setShownUpTo(remote.match.chatLength);
    button.current?.focus();
  }

  return (
    <div className="relative">
      <IconButton
        ref={button}
        label={t("match:chat.open", { count: unread })}
        Icon={MessageCircle}
        aria-expanded={isOpen}
        onClick={() => (isOpen ? close() : setIsOpen(true))}
      />
      {unread > 0 && (
        <span
          aria-hidden
          translate="no"
          className="pointer-events-none absolute top-0.5 right-0 min-w-5 rounded-full bg-bad px-1 text-center text-xs/5 font-extrabold text-page forced-colors:border"
        >
          {unread}
        </span>
      )}
      <div aria-live="polite">
        {!isOpen && latest && latest.number > shownUpTo && <Bubble key={latest.number} message={latest} />}
      </div>
      {isOpen && <ChatPanel remote={remote} query={query} draft={draft} onDraft={setDraft} onClose={close} />}
    </div>
  );
}
