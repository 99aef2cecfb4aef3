import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { files: ["crates/*/templates/*.js", "tests/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.cjs", "examples/**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // Parts of it run in the page.
  { files: ["tests/cli/web.cjs"], languageOptions: { globals: globals.browser } },
];
