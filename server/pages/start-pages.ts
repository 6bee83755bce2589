import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { readSessionId, sessionCookieName } from "../accounts/authenticate";
import { endSession, SESSION_LIFETIME, startSession } from "../accounts/sessions";
import { appRouter } from "../api/router";
import { exportFrameworkSettings } from "../config";
import { Refusal } from "../errors";
import { logUnexpected } from "../http/api-handler";
import type { Hub } from "../live/hub";
import { packageRoot } from "../paths";
import type { Site } from "../site";
import { SECOND } from "../time";
import { type Bridge, offerBridge } from "./bridge";

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;
export type StartPages = (site: Site, hub: Hub, httpServer: Server) => Promise<PageHandler>;

function makeBridge(site: Site, hub: Hub): Bridge {
  return {
    auth: {
      secret: site.secret,
      cookieName: sessionCookieName(site.url),
      sessionSeconds: SESSION_LIFETIME / SECOND,
      async startSession(ticket, cookie) {
        try {
          return await startSession(site, ticket, await readSessionId(site, cookie));
        } catch (error) {
          if (error instanceof Refusal) return null;
          throw error;
        }
      },
      endSession: (id) => endSession(site.db, id),
    },
    // Pages only read, and no read is limited by network.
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
    return app.getRequestHandler();
  };
}
