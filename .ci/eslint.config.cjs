const js = require("@eslint/js");
const globals = require("globals");

const suiteScripts = [
  "examples/*/{scripts,checks}/**/*.js",
  "harness/tests/released/*/*/scripts/**/*.js",
  "tasks/starter/scripts/**/*.js",
];

const taskTools = ["examples/*/tools/**/*.js", "tasks/starter/tools/*.js"];
const scriptGlobals = { api: false, tools: false, graphql: false, paging: false, allPages: false };

module.exports = [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/*.js"], ignores: suiteScripts, languageOptions: { globals: globals.browser } },
  {
    files: suiteScripts,
    languageOptions: { globals: scriptGlobals },
    // A suite's script is the body of an async function. The wrapper keeps the line numbers.
    processor: {
      preprocess: (body) => [`(async () => {${body}\n});`],
      postprocess: (messages) => messages.flat(),
    },
  },
  { files: taskTools, languageOptions: { sourceType: "module", globals: scriptGlobals } },
  // A test's script runs in Node, and hands functions to the page.
  { files: ["**/*.cjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
