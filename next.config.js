/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  outputFileTracingRoot: import.meta.dirname,
  // `npm run typecheck` does this; every first start would otherwise wait for it too.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // Each of the build's compilers then has a process of its own, which gives its memory back.
  experimental: { webpackBuildWorker: true, webpackMemoryOptimizations: true },
  // The build compresses the scripts, and server/pages/whole-page.ts the pages.
  compress: false,
  // Every page uses these two, and would otherwise ask whether they have changed.
  headers: async () => [
    { source: "/(icon.svg|warm-up.js)", headers: [{ key: "Cache-Control", value: "public, max-age=604800" }] },
  ],
  webpack(config, { dev, isServer, webpack }) {
    if (dev || isServer) return config;
    // Told this, Chromium compiles a script whole, on another thread and as it arrives, and keeps all of it for the
    // next visit. Otherwise it compiles each function at its first call, while the player waits.
    const banner = "//# allFunctionsCalledOnLoad";
    const afterMinifying = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_INLINE;
    config.plugins.push(new webpack.BannerPlugin({ banner, raw: true, test: /\.js$/, stage: afterMinifying }));
    return config;
  },
};

export default config;
