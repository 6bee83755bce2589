// npm runs this to build the package when it installs it from a git URL.
// Where .npmrc is overridden, `npm ci` runs this too, and the two must not call each other.
if (process.env.npm_command !== "ci") await import("./build.js");

export {};
