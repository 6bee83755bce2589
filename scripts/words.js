import { generateWords } from "./lib/build.js";

await generateWords();
