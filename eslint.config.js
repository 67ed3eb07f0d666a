import js from "@eslint/js";
import globals from "globals";

const markupFromStrings = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markupFromStrings.map((property) => ({ property }))],
    },
  },
  { files: ["tests/**", "benches/**", "site/build.js"], languageOptions: { globals: globals.node } },
  { files: ["site/worker/**"], languageOptions: { globals: globals.worker } },
];
