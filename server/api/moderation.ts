import { z } from "zod";
import { adoptVariant, setTakedown, setWorkshop } from "@/server/admin/manage-variants";
import { searchVariants } from "@/server/workshop/variants/list-variants";
import { variantPage } from "@/server/workshop/variants/schemas";
import { byId, done, id, page, text, words } from "./fields";
import { adminOnly } from "./trpc";

/** The part of `admin` that oversees the workshop. */
export const moderationProcedures = {
  setWorkshop: adminOnly
    .input(z.object({ isOpen: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => setWorkshop(ctx.site, ctx.caller, input.isOpen)),
  variants: adminOnly
    .input(z.object({ search: text(300).trim().default(""), ...page }).prefault({}))
    .output(variantPage)
    .query(({ ctx, input }) => searchVariants(ctx.site.db, input)),
  takeDownVariant: adminOnly
    .input(byId.extend({ reason: words(300) }))
    .output(done)
    .mutation(({ ctx, input }) => setTakedown(ctx.site, ctx.caller, input.id, input.reason)),
  restoreVariant: adminOnly
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => setTakedown(ctx.site, ctx.caller, input.id, null)),
  adoptVariant: adminOnly
    .input(z.object({ rulesetId: id, name: text(200).optional(), description: text(300).optional() }))
    .output(z.object({ id: z.string(), version: z.int() }))
    .mutation(({ ctx, input }) => adoptVariant(ctx.site, ctx.caller, input)),
};
