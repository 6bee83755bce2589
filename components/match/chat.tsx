import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { api } from "../api/client";
import { Disclosure } from "../ui/disclosure";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";
import { usePageVisible } from "../ui/use-page-visible";
import type { LiveMatch } from "./use-live-match";

function Messages({
  live: { match, accept },
  isOpen,
  onRead,
}: {
  live: LiveMatch;
  isOpen: boolean;
  onRead(upTo: number): void;
}): ReactNode {
  const { id, chatLength } = match;
  const query = useQuery({
    queryKey: ["chat", id, chatLength],
    queryFn: () => api.match.chat.query({ id }),
    placeholderData: keepPreviousData,
    enabled: isOpen,
  });
  const [text, setText] = useState("");
  const list = useRef<HTMLOListElement>(null);
  const isRead = usePageVisible() && isOpen && query.isSuccess && !query.isPlaceholderData;
  useEffect(() => {
    if (!isRead) return;
    list.current?.scrollTo({ top: list.current.scrollHeight });
    api.match.readChat.mutate({ id, upTo: chatLength }).then(
      () => onRead(chatLength),
      () => {},
    );
  }, [id, chatLength, isRead, onRead]);

  async function send(): Promise<void> {
    accept(await api.match.say.mutate({ id, text }));
    setText((typed) => (typed === text ? "" : typed));
  }

  return (
    <>
      <Loaded query={query}>
        {(messages) => (
          <ol
            ref={list}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
            tabIndex={0}
            aria-label="Messages"
            aria-live="polite"
            className="max-h-56 space-y-1 overflow-y-auto"
          >
            {messages.map(({ number, name, isYours, text }) => (
              <li key={number}>
                <strong className={isYours ? "text-accent" : undefined}>{name}:</strong> <bdi>{text}</bdi>
              </li>
            ))}
            {messages.length === 0 && <li className="text-muted">Say hello. Only the players can read this.</li>}
          </ol>
        )}
      </Loaded>
      <Form submit="Send" look="secondary" action={send}>
        <Field
          label="Message"
          maxLength={500}
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Form>
    </>
  );
}

export function Chat({ live }: { live: LiveMatch }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [readUpTo, setReadUpTo] = useState(0);
  const unread = Math.min(live.match.unread, live.match.chatLength - readUpTo);
  return (
    <Disclosure title="Chat" badge={unread > 0 ? `${unread} unread` : undefined} onToggle={setIsOpen}>
      <Messages live={live} isOpen={isOpen} onRead={setReadUpTo} />
    </Disclosure>
  );
}
