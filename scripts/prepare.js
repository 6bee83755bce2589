// npm runs this to build the package when it installs it from a git URL.

// The options of that install, such as --global, must not reach an `npm ci` that the build runs here.
for (const option of ["global", "location", "prefix"]) delete process.env[`npm_config_${option}`];

// Where .npmrc is overridden, `npm ci` runs this too, and the two must not call each other.
if (process.env.npm_command !== "ci") await import("./build.js");

export {};
