/** The id of the place in the header where a match puts its own buttons. */
export const TOOLS_SLOT = "table-tools";
