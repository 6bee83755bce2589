import { z } from "zod";
import { anybody, router } from "./trpc";

export const siteRouter = router({
  /** Pages count deadlines from this, since a device's clock may be wrong. */
  now: anybody.output(z.string()).query(({ ctx }) => ctx.site.now().toISOString()),
});
