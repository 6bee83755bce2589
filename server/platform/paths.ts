import { existsSync } from "node:fs";
import path from "node:path";

const findPackage = (folder: string): string =>
  existsSync(path.join(folder, "package.json")) || folder === path.dirname(folder)
    ? folder
    : findPackage(path.dirname(folder));

/** Found by looking upwards, because this code runs both from its source and from a bundle in dist/. */
export const packageRoot: string = findPackage(import.meta.dirname);
