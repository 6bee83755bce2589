import "./build.js";

// In this process rather than a child, so that a signal meant for the site reaches it.
process.argv.splice(2, 0, "serve");
await import(new URL("../bin/afterimage.js", import.meta.url).href);
