import type { Question } from "@/server/api/types";

export const QUESTIONS: readonly Question[] = ["fun", "clarity", "length"];
export const SCALE = [1, 2, 3, 4, 5] as const;
export const LONGEST_COMMENT = 1000;
