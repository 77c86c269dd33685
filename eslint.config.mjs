// The pages' scripts are plain scripts that share one global scope; the tests and tools are Node modules.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["web/*.js", "playground/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Functions handed to page.evaluate run in the browser.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser, Chart: "readonly" } } },
];
