import { useQuery } from "@tanstack/react-query";
import { Download, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { MatchView, ResultCard } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { CopyField } from "../ui/copy-field";
import { Dialog } from "../ui/dialog";
import { Loaded } from "../ui/loaded";
import { ShareButton } from "../ui/share-button";
import { cardDetails, cardHeadline, PICTURE_SIZE, picturePath } from "./card-wording";

const FILE_NAME = "afterimage-result.png";
const PICTURE_PATIENCE_MS = 20_000;

interface SharedLink {
  readonly id: string;
  readonly shareCode: string | undefined;
}

async function fetchPicture(path: string): Promise<File | null> {
  const response = await fetch(path, { signal: AbortSignal.timeout(PICTURE_PATIENCE_MS) });
  return response.ok ? new File([await response.blob()], FILE_NAME, { type: "image/png" }) : null;
}

/** Until the picture has arrived, or if it does not, the text and the link go without it. */
function Preview({ link: { id, shareCode }, card }: { link: SharedLink; card: ResultCard }): ReactNode {
  const t = useWords();
  const picture = picturePath(id, shareCode);
  const { data: file } = useQuery({ queryKey: [picture], queryFn: () => fetchPicture(picture), staleTime: "static" });
  const text = [cardHeadline(card), ...cardDetails(card)].map((line) => t(line)).join("\n");
  const path = shareCode ? `/m/${id}/replay?share=${shareCode}` : `/m/${id}`;
  return (
    <>
      <img {...PICTURE_SIZE} src={picture} alt={text} className="w-full rounded-2xl bg-sunken" />
      <div className="flex flex-wrap items-center gap-2">
        <ShareButton look="primary" className="grow" text={text} url={path} file={file ?? undefined}>
          {t("result:share.send")}
        </ShareButton>
        <a href={picture} download={FILE_NAME} className="link flex min-h-11 items-center gap-1.5 px-2">
          <Download aria-hidden className="size-5" /> {t("result:share.save")}
        </a>
      </div>
      <CopyField
        label={t(shareCode ? "history:share.link" : "result:share.publicLink")}
        text={`{site}${path}`}
        hint={t(shareCode ? "history:share.linkHelp" : "result:share.publicHelp")}
      />
    </>
  );
}

function ShareDialog({
  link,
  canRevoke,
  onClose,
}: {
  link: SharedLink;
  canRevoke: boolean;
  onClose(): void;
}): ReactNode {
  const t = useWords();
  const card = useQuery(useTRPC().history.card.queryOptions(link));
  const revoke = (): Promise<void> => api.match.share.mutate({ id: link.id, isShared: false }).then(onClose);
  return (
    <Dialog title={t("result:share.title")} onClose={onClose}>
      <Loaded query={card}>{(data) => <Preview link={link} card={data} />}</Loaded>
      {canRevoke && (
        <div className="flex flex-wrap">
          <ActionButton look="quiet" action={revoke}>
            {t("history:share.revoke")}
          </ActionButton>
        </div>
      )}
    </Dialog>
  );
}

interface ShareResultProps {
  readonly match: MatchView;
  /** The code that the reader came by. */
  readonly shareCode?: string;
  readonly className?: string;
}

/** A player's press makes the link. Anybody else can pass on a public match, or the link that they came by. */
export function ShareResult({ match: { id, you, isPublic }, shareCode, className }: ShareResultProps): ReactNode {
  const t = useWords();
  const [link, setLink] = useState<SharedLink | null>(null);
  if (you === null && !isPublic && !shareCode) return null;
  async function makeLink(): Promise<void> {
    const shared = await api.match.share.mutate({ id, isShared: true });
    setLink({ id, shareCode: shared.shareCode ?? undefined });
  }
  const label = (
    <>
      <Share2 aria-hidden /> {t("ui:share.button")}
    </>
  );
  return (
    <>
      {you === null ? (
        <Button className={className} onClick={() => setLink({ id, shareCode })}>
          {label}
        </Button>
      ) : (
        <ActionButton className={className} action={makeLink}>
          {label}
        </ActionButton>
      )}
      {link && <ShareDialog link={link} canRevoke={you !== null} onClose={() => setLink(null)} />}
    </>
  );
}
