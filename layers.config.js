// Who may import whom. `npm run lint` holds these, for imports of types too.

const GAMES = "(platypus|cascade)";

/** From the top down: each may import only those after it. The files at the top of server/, and backup/, may import them all. */
const SERVER = [
  "pages",
  "http",
  "api",
  "admin",
  "workshop",
  "clubs",
  "challenges",
  "progress",
  "history",
  "ratings",
  "seats",
  "notifications",
  "matches",
  "rulesets",
  "people",
  "accounts",
  "platform",
];

const MATCHES = ["live", "lobby", "play", "clock", "views", "store"];

/** @type {(folder: string, layers: string[], tops?: string[]) => import("dependency-cruiser").IForbiddenRuleType[]} */
const layered = (folder, layers, tops = []) => [
  ...layers.map((layer, index) => ({
    name: `${folder}/${layer} imports only the layers below it`,
    from: { path: `^${folder}/(${layer})/` },
    to: { path: `^${folder}/`, pathNot: [`^${folder}/(${layers.slice(index).join("|")})/`] },
  })),
  {
    name: `each folder in ${folder}/ has its place in layers.config.js`,
    from: { path: `^${folder}/[^/]+/`, pathNot: `^${folder}/(${[...tops, ...layers].join("|")})/` },
    to: {},
  },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    { name: "no cycles", from: {}, to: { circular: true } },
    ...layered("server", SERVER, ["backup"]),
    ...layered("server/matches", MATCHES),
    { name: "games are pure rules", from: { path: "^games/" }, to: { path: "^(app|cli|components|server)/" } },
    { name: "messages know no code", from: { path: "^messages/" }, to: { pathNot: "^messages/" } },
    { name: "the server imports no page", from: { path: "^(server|cli)/" }, to: { path: "^(app|components)/" } },
    {
      name: "the server names no game, and takes the list in games/index.ts",
      from: { path: "^(server|cli)/" },
      to: { path: `^games/${GAMES}/` },
    },
    {
      name: "components reach the server through its API, whose types are in server/api/types.ts",
      // The words of a page depend on who asks for it.
      from: { path: "^components/", pathNot: "^components/words/on-server" },
      to: { path: "^(app|server)/", pathNot: "^server/api/types" },
    },
    {
      name: "components take only a game's public.ts, never its state or rules",
      from: { path: "^components/" },
      to: { path: `^games/(index|(${GAMES}|bots|lab|practice|progress|record|review)/(?!public))` },
    },
    {
      name: "ui/, words/ and api/ know no match and no page",
      from: { path: "^components/(ui|words|api)/" },
      to: { path: "^components/", pathNot: "^components/(ui|words|api)/" },
    },
    {
      name: "match/ knows no game, and a game's folder does not know the list of games",
      from: { path: `^components/(match|${GAMES})/` },
      to: { path: "^components/games/", reachable: true },
    },
    {
      name: "only components/games/ and a game's own folder name that game",
      from: { path: "^(app|components)/([^/]+)", pathNot: "^components/games/" },
      to: { path: `^(components|games)/${GAMES}/`, pathNot: "^(components|games)/$2/" },
    },
    {
      name: "a browser gets no whole catalogue",
      from: { path: "^(app|components|games)/" },
      to: { path: "^messages/(languages|catalogues|generated/(?!keys|fallback|pages))" },
    },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    includeOnly: "^(app|cli|components|games|messages|server)/",
    exclude: "\\.test\\.tsx?$|/testing/",
    doNotFollow: "/generated/",
  },
};
