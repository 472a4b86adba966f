import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  // The bundler puts the generated bindings in front of these scripts.
  { files: ["**/start.js", "**/boot.js"], languageOptions: { globals: { __wbg_init: "readonly", unpack: "readonly" } } },
];
