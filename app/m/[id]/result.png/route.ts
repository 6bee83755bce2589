import { renderPicture } from "@/components/result/render-picture";
import { getWords } from "@/components/words/on-server";
import { lookUp } from "@/server/pages/api";

export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const t = await getWords();
  const { id } = await params;
  const shareCode = new URL(request.url).searchParams.get("share") ?? undefined;
  const card = await lookUp(({ history }) => history.card({ id, shareCode }));
  if (!card.found) return new Response(card.reason, { status: 404 });
  const picture = renderPicture(card.value, t);
  if (!picture) return new Response(t("history:refusal.busy"), { status: 503, headers: { "Retry-After": "5" } });
  // No shared cache may keep it, since its link can be revoked.
  return new Response(await picture, {
    headers: { "Content-Type": "image/png", "Cache-Control": "private, max-age=300" },
  });
}
