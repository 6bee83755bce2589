import { existsSync } from "node:fs";
import { placesOnPath } from "./chromium.js";

export const WEBKIT_PACKAGES = ["webkit2gtk-driver", "xvfb", "xauth"];
export const NO_WEBKIT = `WebKit is not installed (sudo apt-get install ${WEBKIT_PACKAGES.join(" ")})`;

/** @returns {boolean} */
export const hasWebKit = () =>
  ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => placesOnPath(name).some((file) => existsSync(file)));
