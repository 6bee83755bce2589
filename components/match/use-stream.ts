import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { MatchWithEvents } from "@/server/api/types";
import { api } from "../api/client";
import { errorCode } from "../api/errors";
import type { Connection } from "./session";

const RECONNECT_MS = 2000;

function whyDisconnected(error: unknown): Connection {
  const code = errorCode(error);
  return code === "UNAUTHORIZED" ? "signedOut" : code === "NOT_FOUND" ? "shutOut" : "lost";
}

/** Listens to a match while `isOn`. `onUpdate` also gets the revision that the stream had reached before. */
export function useStream(
  { id, revision }: Pick<MatchWithEvents, "id" | "revision">,
  isOn: boolean,
  onUpdate: (update: MatchWithEvents, reached: number) => void,
): Connection {
  const [connection, setConnection] = useState<Connection>("idle");
  const reached = useRef(revision);
  const deliver = useEffectEvent(onUpdate);
  useEffect(() => {
    if (!isOn) return;
    let retry: number | undefined;
    let stream = subscribe();
    function subscribe(): { unsubscribe(): void } {
      return api.match.watch.subscribe(
        { id, after: reached.current },
        {
          onData({ data }) {
            deliver(data, reached.current);
            reached.current = data.revision;
            setConnection("live");
          },
          onConnectionStateChange: ({ state, error }) => state === "connecting" && error && setConnection("lost"),
          onError(error) {
            const cause = whyDisconnected(error);
            setConnection(cause);
            if (cause === "lost") retry = window.setTimeout(reconnect, RECONNECT_MS);
          },
        },
      );
    }
    function reconnect(): void {
      clearTimeout(retry);
      stream.unsubscribe();
      stream = subscribe();
    }
    const lose = (): void => setConnection("lost");
    window.addEventListener("online", reconnect);
    window.addEventListener("offline", lose);
    return () => {
      window.removeEventListener("online", reconnect);
      window.removeEventListener("offline", lose);
      clearTimeout(retry);
      stream.unsubscribe();
      setConnection("idle");
    };
  }, [id, isOn]);
  return connection;
}
