import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "crates/server/vendor/"] },
  js.configs.recommended,
  { files: ["crates/*/templates/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["crates/server/page/*.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs", "examples/**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // Parts of them run in the page.
  { files: ["tests/browser/*.cjs"], languageOptions: { globals: globals.browser } },
];
