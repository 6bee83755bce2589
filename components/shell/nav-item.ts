export const NAV_ITEM =
  "flex min-h-11 items-center gap-1.5 rounded-xl px-2.5 font-bold whitespace-nowrap hover:bg-sunken";
