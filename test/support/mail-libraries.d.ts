// These two packages ship no types. This is the part of them that the tests use.

declare module "smtp-server" {
  import type { Server } from "node:net";
  import type { Readable } from "node:stream";

  type Done = (error?: Error | null) => void;
  interface Session {
    readonly secure: boolean;
    readonly hostNameAppearsAs: string;
    readonly envelope: { readonly rcptTo: readonly { readonly address: string }[] };
  }
  export class SMTPServer {
    constructor(options: {
      key?: string;
      cert?: string;
      secure: boolean;
      allowInsecureAuth: boolean;
      onAuth(
        login: { username: string; password: string },
        session: Session,
        done: (error: Error | null, result: { user: string }) => void,
      ): void;
      onMailFrom(sender: { address: string }, session: Session, done: Done): void;
      disabledCommands: string[];
      disableReverseLookup: boolean;
      onConnect(session: Session, done: Done): void;
      onRcptTo(recipient: { address: string }, session: Session, done: Done): void;
      onData(stream: Readable, session: Session, done: Done): void;
    });
    readonly server: Server;
    on(event: "error", listener: (error: Error) => void): this;
    close(done: () => void): void;
  }
}

declare module "mailparser" {
  export function simpleParser(source: Buffer): Promise<{
    subject?: string;
    text?: string;
    html: string | false;
    messageId?: string;
    headerLines: readonly { key: string; line: string }[];
  }>;
}
