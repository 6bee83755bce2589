import { useEffect, useRef } from "react";

/** When the control that had the keyboard's focus leaves the page, `rescue` says where the focus goes. */
export function useFocusRescue(rescue: () => void): void {
  const focused = useRef<Element | null>(null);
  useEffect(() => {
    const note = ({ target }: FocusEvent): void => {
      focused.current = target as Element;
    };
    document.addEventListener("focusin", note);
    return () => document.removeEventListener("focusin", note);
  }, []);
  useEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) rescue();
  });
}
