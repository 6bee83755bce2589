const DECIMAL = /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/;

/** A number as somebody typed it, with a decimal point or a decimal comma. NaN for anything else, and for nothing. */
export function parseDecimal(typed: string): number {
  const text = typed.trim();
  return DECIMAL.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}
