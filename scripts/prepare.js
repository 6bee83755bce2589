// npm runs this to build the package when it installs it from a git URL. It would run it after `npm ci` too, where
// .npmrc is overridden; but the build itself runs `npm ci`, and the two must not call each other.
if (process.env.npm_command !== "ci") await import("./build.js");
