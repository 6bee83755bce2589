import { type ComponentProps, type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Button } from "../ui/button";
import { Disclosure } from "../ui/disclosure";

function NotLoaded(): ReactNode {
  const t = useWords();
  return (
    <div role="alert" className="space-y-2">
      <p>{t("ui:noAnswer")}</p>
      <Button onClick={() => location.reload()}>{t("ui:tryAgain")}</Button>
    </div>
  );
}

/** Stands in for a part whose script did not arrive, which must not take the board down with it. */
export const notLoaded = (): (() => ReactNode) => NotLoaded;

/** Draws its content, and so loads it, only once it has been opened. */
export function LazyDisclosure({ children, onToggle, ...rest }: ComponentProps<typeof Disclosure>): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  function toggle(isOpen: boolean): void {
    setWasOpened(true);
    onToggle?.(isOpen);
  }
  // Before hydration it can be opened with nobody listening.
  const noteIfOpen = (marker: Element | null): void => {
    if (marker?.closest("details")?.open) toggle(true);
  };
  return (
    <Disclosure {...rest} onToggle={toggle}>
      {wasOpened ? children : <span ref={noteIfOpen} />}
    </Disclosure>
  );
}
