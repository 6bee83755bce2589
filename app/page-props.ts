export interface TokenProps {
  readonly params: Promise<{ token: string }>;
}

export interface SearchProps {
  readonly searchParams: Promise<Record<string, string | string[] | undefined>>;
}
