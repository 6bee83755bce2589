declare module "http_ece" {
  const ece: { decrypt(encrypted: Buffer, params: object): Buffer };
  export default ece;
}
