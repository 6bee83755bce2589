import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { closedPort } from "../../test/support/ports";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Safari's engine as Debian builds it. Playwright drives only its own build, so this speaks plain WebDriver. */
export async function startWebKit() {
  const port = await closedPort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" },
    stdio: "ignore",
    // A group of its own, so that the display and the browser end with it.
    detached: true,
  });
  const exited = once(driver, "exit");
  async function stop() {
    process.kill(-driver.pid);
    await exited;
  }

  async function send(path: string, body?: object) {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("/session", { capabilities: {} });
    const command = (path: string, body?: object) => send(`/session/${sessionId}${path}`, body);
    const find = (xpath: string) => command("/elements", { using: "xpath", value: xpath });
    return {
      command,
      stop,
      count: async (xpath: string) => (await find(xpath)).length,
      /** A real press, as soon as there is such an element. */
      click: (xpath: string) =>
        expect(async () => command(`/element/${(await find(xpath))[0][ELEMENT]}/click`, {})).toPass({
          timeout: 30_000,
        }),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
