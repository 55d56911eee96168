import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  // Tests hand functions to the page, so they see both worlds.
  { files: ["browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
