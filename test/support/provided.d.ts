import "vitest";

declare module "vitest" {
  export interface ProvidedContext {
    /** A data folder to copy, because making an embedded database takes seconds. */
    templateDir?: string;
    /** The suite's own Postgres server. */
    postgresUrl?: string;
  }
}
