import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // A test runs in Node, and hands functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, cpc16: "readonly", fake: "readonly" } } },
];
