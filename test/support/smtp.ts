/// <reference path="./mail-libraries.d.ts" />
import { EventEmitter, once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

export interface Message {
  /** The envelope's recipients, joined with commas. */
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  readonly html: string;
  readonly messageId: string;
  /** By lower-case name, as they were written. */
  readonly headers: Readonly<Record<string, string>>;
  /** The first link in the text: what the email asks its reader to open. */
  readonly link: string;
}

/**
 * `refuse` turns connections away and `hang` never greets them. `rejectRecipient` answers 550, and `failAfterData`
 * reads the whole message before it answers 451.
 */
export type Trouble = "refuse" | "hang" | "rejectRecipient" | "failAfterData";

export interface MailServer {
  readonly url: string;
  /** Those accepted, oldest first. */
  readonly messages: readonly Message[];
  /** Those read and then failed by `failAfterData`. */
  readonly failed: readonly Message[];
  /** How many connections have been made to it. */
  connections(): number;
  /** Waits for a matching message that no earlier call has returned. */
  next(to: string, subject?: RegExp, timeoutMs?: number): Promise<Message>;
  misbehave(trouble: Trouble): void;
  /** Cuts the connections that hang. */
  recover(): void;
  close(): Promise<void>;
}

export async function parseMessage(source: Buffer, to: string): Promise<Message> {
  const { subject = "", text = "", html, messageId = "", headerLines } = await simpleParser(source);
  const headers = Object.fromEntries(headerLines.map(({ key, line }) => [key, line.slice(key.length + 1).trim()]));
  return { to, subject, text, html: html || "", messageId, headers, link: /^https?:\S+$/m.exec(text)?.[0] ?? "" };
}

const smtpError = (responseCode: number, message: string): Error => Object.assign(new Error(message), { responseCode });

/** A real SMTP listener on a loopback port that the system picks. */
export async function startMailServer(): Promise<MailServer> {
  const messages: Message[] = [];
  const failed: Message[] = [];
  const taken = new Set<Message>();
  const arrivals = new EventEmitter().setMaxListeners(0);
  const sockets = new Set<Socket>();
  let connections = 0;
  let trouble: Trouble | undefined;

  const smtp = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onConnect(_session, done) {
      if (trouble !== "hang") done(trouble === "refuse" ? smtpError(421, "Not now") : null);
    },
    onRcptTo(_recipient, _session, done) {
      done(trouble === "rejectRecipient" ? smtpError(550, "No such mailbox") : null);
    },
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address).join(",");
      buffer(stream)
        .then((source) => parseMessage(source, to))
        .then((message) => {
          const fails = trouble === "failAfterData";
          (fails ? failed : messages).push(message);
          done(fails ? smtpError(451, "Try later") : null);
          arrivals.emit("message");
        }, done);
    },
  });
  // A client that is killed resets its connection, which is no fault of the listener's.
  smtp.on("error", () => {});
  smtp.server.on("connection", (socket) => {
    connections++;
    sockets.add(socket.once("close", () => sockets.delete(socket)));
  });
  await once(smtp.server.listen(0, "127.0.0.1"), "listening");

  function cutConnections(): void {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    messages,
    failed,
    connections: () => connections,
    async next(to, subject = /(?:)/, timeoutMs = 30_000) {
      const signal = AbortSignal.timeout(timeoutMs);
      for (;;) {
        const message = messages.find((one) => one.to === to && subject.test(one.subject) && !taken.has(one));
        if (message) {
          taken.add(message);
          return message;
        }
        await once(arrivals, "message", { signal }).catch(() => {
          const subjects = messages.filter((one) => one.to === to).map((one) => one.subject);
          throw new Error(`No new email to ${to} matched ${subject}. They have: ${JSON.stringify(subjects)}`);
        });
      }
    },
    misbehave(kind) {
      trouble = kind;
    },
    recover() {
      if (trouble === "hang") cutConnections();
      trouble = undefined;
    },
    close() {
      cutConnections();
      return new Promise((resolve) => smtp.close(resolve));
    },
  };
}
