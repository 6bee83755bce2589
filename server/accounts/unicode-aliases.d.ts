declare module "unicode-property-value-aliases-ecmascript" {
  /** For each property, its values' aliases and full names. */
  const aliases: ReadonlyMap<string, ReadonlyMap<string, string>>;
  export default aliases;
}
