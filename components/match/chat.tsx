import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";
import { usePageVisible } from "../ui/use-page-visible";
import type { RemoteMatch } from "./session";

interface ChatProps {
  readonly remote: RemoteMatch;
  readonly isOpen: boolean;
  onRead(upTo: number): void;
}

export function Chat({ remote: { match, accept }, isOpen, onRead }: ChatProps): ReactNode {
  const t = useWords();
  const { id, chatLength } = match;
  const query = useQuery(useTRPC().match.chat.queryOptions({ id }, { enabled: isOpen }));
  const { refetch } = query;
  const [loadedUpTo, setLoadedUpTo] = useState(0);
  useEffect(() => {
    if (isOpen && chatLength > 0) void refetch().then(({ isSuccess }) => isSuccess && setLoadedUpTo(chatLength));
  }, [isOpen, chatLength, refetch]);

  const list = useRef<HTMLOListElement>(null);
  const isRead = usePageVisible() && isOpen && loadedUpTo > 0;
  useEffect(() => {
    if (!isRead) return;
    list.current?.scrollTo({ top: list.current.scrollHeight });
    api.match.readChat.mutate({ id, upTo: loadedUpTo }).then(
      () => onRead(loadedUpTo),
      () => {},
    );
  }, [id, loadedUpTo, isRead, onRead]);

  const [text, setText] = useState("");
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
            aria-label={t("match:chat.messages")}
            aria-live="polite"
            className="max-h-56 space-y-1 overflow-y-auto"
          >
            {messages.map(({ number, name, isYours, text }) => (
              <li key={number}>
                <strong className={isYours ? "text-accent" : undefined}>{t("match:chat.author", { name })}</strong>{" "}
                <bdi>{text}</bdi>
              </li>
            ))}
            {messages.length === 0 && <li className="text-muted">{t("match:chat.empty")}</li>}
          </ol>
        )}
      </Loaded>
      <Form submit={t("match:chat.send")} look="secondary" action={send}>
        <Field
          label={t("match:chat.message")}
          required
          maxLength={500}
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Form>
    </>
  );
}
