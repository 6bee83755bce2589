/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  outputFileTracingRoot: import.meta.dirname,
  // `npm run typecheck` does this; every first start would otherwise wait for it too.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
};

export default config;
