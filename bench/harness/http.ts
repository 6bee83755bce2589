import { Agent, type OutgoingHttpHeaders, request } from "node:http";

export type Post = <Reply>(path: string, body: unknown, headers?: OutgoingHttpHeaders) => Promise<Reply>;

/** Posts JSON over kept-alive connections. Plain `node:http`, because `fetch` costs several times the CPU. */
export function createPost(url: string): Post {
  const { hostname, port } = new URL(url);
  // With a timeout of its own, the agent drops idle connections before a server does.
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });
  return (path, body, headers) =>
    new Promise((resolve, reject) => {
      const options = { hostname, port, path, agent, method: "POST" };
      request({ ...options, headers: { "content-type": "application/json", ...headers } }, (response) => {
        let text = "";
        response.setEncoding("utf8").on("error", reject);
        response.on("data", (chunk: string) => {
          text += chunk;
        });
        response.on("end", () => {
          if (response.statusCode === 200) resolve(JSON.parse(text));
          else reject(new Error(`${path} answered ${response.statusCode}: ${text}`));
        });
      })
        .on("error", reject)
        .end(JSON.stringify(body));
    });
}
