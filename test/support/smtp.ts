/// <reference path="./mail-libraries.d.ts" />
import { EventEmitter, once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import type { Certificate } from "./certificate";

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
 * `refuse` turns connections away, `hang` never greets them, and `hangAfterGreeting` never answers MAIL FROM.
 * `rejectRecipient` answers 550. `failAfterData` reads the whole message before it answers 451, and `hangAfterData`
 * takes it but says so only on `recover`. An object gives the reply to MAIL FROM or RCPT TO, for one address or for all.
 */
export type Trouble =
  | "refuse"
  | "hang"
  | "hangAfterGreeting"
  | "rejectRecipient"
  | "failAfterData"
  | "hangAfterData"
  | { readonly at: "MAIL" | "RCPT"; readonly reply: string; readonly only?: string };

export interface MailServerOptions {
  /** With one, STARTTLS is on offer. */
  readonly certificate?: Certificate;
  /** TLS from the first byte, as on port 465. */
  readonly isSmtps?: boolean;
  /** With one, senders must sign in. It is taken without TLS too, so that a test can see it leak. */
  readonly password?: string;
}

export interface MailServer {
  readonly url: string;
  /** Those accepted, oldest first. */
  readonly messages: readonly Message[];
  /** Those read and then failed by `failAfterData`. */
  readonly failed: readonly Message[];
  /** Each attempt to sign in. */
  readonly logins: readonly { readonly password: string; readonly isSecure: boolean }[];
  /** The name in EHLO, for each email that was begun. */
  readonly greetings: readonly string[];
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

export const codeIn = ({ text }: Pick<Message, "text">): string => /^[A-Z]{4}-[A-Z]{4}$/m.exec(text)?.[0] ?? "";

const smtpError = (responseCode: number, message: string): Error => Object.assign(new Error(message), { responseCode });

/** A real SMTP listener on a loopback port that the system picks. */
export async function startMailServer({
  certificate,
  isSmtps = false,
  password,
}: MailServerOptions = {}): Promise<MailServer> {
  const messages: Message[] = [];
  const failed: Message[] = [];
  const logins: MailServer["logins"][number][] = [];
  const greetings: string[] = [];
  const unanswered: (() => void)[] = [];
  const taken = new Set<Message>();
  const arrivals = new EventEmitter().setMaxListeners(0);
  const sockets = new Set<Socket>();
  let connections = 0;
  let trouble: Trouble | undefined;

  function replyTo(command: "MAIL" | "RCPT", address: string): Error | null {
    if (typeof trouble !== "object" || trouble.at !== command || (trouble.only ?? address) !== address) return null;
    return smtpError(Number(trouble.reply.slice(0, 3)), trouble.reply.slice(4));
  }

  const smtp = new SMTPServer({
    ...certificate,
    secure: isSmtps,
    allowInsecureAuth: true,
    disabledCommands: [...(password ? [] : ["AUTH"]), ...(certificate ? [] : ["STARTTLS"])],
    disableReverseLookup: true,
    onConnect(_session, done) {
      if (trouble !== "hang") done(trouble === "refuse" ? smtpError(421, "Not now") : null);
    },
    onAuth(login, { secure }, done) {
      logins.push({ password: login.password, isSecure: secure });
      done(login.password === password ? null : smtpError(535, "5.7.8 Wrong password"), { user: login.username });
    },
    onMailFrom({ address }, { hostNameAppearsAs }, done) {
      greetings.push(hostNameAppearsAs);
      if (trouble !== "hangAfterGreeting") done(replyTo("MAIL", address));
    },
    onRcptTo({ address }, _session, done) {
      done(trouble === "rejectRecipient" ? smtpError(550, "No such mailbox") : replyTo("RCPT", address));
    },
    onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address).join(",");
      buffer(stream)
        .then((source) => parseMessage(source, to))
        .then((message) => {
          const fails = trouble === "failAfterData";
          (fails ? failed : messages).push(message);
          if (trouble === "hangAfterData") unanswered.push(done);
          else done(fails ? smtpError(451, "Try later") : null);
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
    url: `${isSmtps ? "smtps" : "smtp"}://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    messages,
    failed,
    logins,
    greetings,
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
      if (trouble === "hang" || trouble === "hangAfterGreeting") cutConnections();
      for (const answer of unanswered.splice(0)) answer();
      trouble = undefined;
    },
    close() {
      cutConnections();
      return new Promise((resolve) => smtp.close(resolve));
    },
  };
}
