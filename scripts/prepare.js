// npm runs this before it packs the package, and when it installs it from a git URL. Both need a build.
import { existsSync, realpathSync } from "node:fs";
import { root } from "./lib/run.js";

// It also runs this after installing a checkout's dependencies. That needs none, and the build itself may have asked for it.
const { npm_command: command = "", npm_config_local_prefix: project = "" } = process.env;
const isInCheckout = existsSync(project) && realpathSync(project) === realpathSync(root);
if (!isInCheckout || ["pack", "publish"].includes(command)) await import("./build.js");
