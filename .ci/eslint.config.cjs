const js = require("@eslint/js");
const globals = require("globals");

const suiteScripts = [
  "examples/*/{scripts,checks}/**/*.js",
  "harness/tests/released/*/*/scripts/**/*.js",
  "tasks/starter/scripts/**/*.js",
];

module.exports = [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/*.js"], ignores: suiteScripts, languageOptions: { globals: globals.browser } },
  {
    files: suiteScripts,
    languageOptions: { globals: { api: false, tools: false, graphql: false, paging: false } },
    // A suite's script is the body of an async function. The wrapper keeps the line numbers.
    processor: {
      preprocess: (body) => [`(async () => {${body}\n});`],
      postprocess: (messages) => messages.flat(),
    },
  },
  // A test's script runs in Node, and hands functions to the page.
  { files: ["**/*.cjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
