import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { readSessionId, sessionCookieName } from "../accounts/authenticate";
import { endSession, SESSION_LIFETIME, startSession } from "../accounts/sessions";
import { appRouter } from "../api/router";
import { exportFrameworkSettings } from "../config";
import { Refusal } from "../errors";
import { logUnexpected } from "../http/api-handler";
import { securePage } from "../http/security-headers";
import type { Hub } from "../live/hub";
import { packageRoot } from "../paths";
import type { Site } from "../site";
import { SECOND } from "../time";
import { type Bridge, offerBridge } from "./bridge";

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;
export type StartPages = (site: Site, hub: Hub, httpServer: Server) => Promise<PageHandler>;

function makeBridge(site: Site, hub: Hub): Bridge {
  const accountChanged = (): void => void site.signals.emit("accountChanged", "here");
  return {
    auth: {
      secret: site.secret,
      cookieName: sessionCookieName(site.url),
      sessionSeconds: SESSION_LIFETIME / SECOND,
      async startSession(ticket, headers) {
        try {
          return await startSession(
            site,
            ticket,
            await readSessionId(site, headers.get("cookie")),
            headers.get("user-agent") ?? "",
          );
        } catch (error) {
          if (error instanceof Refusal) return null;
          throw error;
        } finally {
          accountChanged();
        }
      },
      endSession: (id) => endSession(site.db, id).then(accountChanged),
    },
    // Pages only read, and the request for the page has been counted already.
    api: (credentials) =>
      appRouter.createCaller({ site, hub, credentials, network: "" }, { onError: logUnexpected(site) }),
  };
}

export function nextPages(dev: boolean): StartPages {
  return async (site, hub, httpServer) => {
    exportFrameworkSettings(site.config, dev);
    offerBridge(makeBridge(site, hub));
    const { default: next } = await import("next");
    const app = next({ dev, dir: packageRoot, webpack: true, httpServer, port: site.config.port });
    await app.prepare();
    const handle = app.getRequestHandler();
    return (request, response) => {
      securePage(request, response, dev);
      return handle(request, response);
    };
  };
}
