import path from "node:path";

/** This file and the bundles in dist/ both lie one folder below the package. */
export const packageRoot: string = path.resolve(import.meta.dirname, "..");
