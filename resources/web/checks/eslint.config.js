import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows the browser's names, and finds those that are not defined.
  { languageOptions: { sourceType: "script" }, rules: { "no-undef": "off", eqeqeq: "error", curly: "error" } },
  { files: ["check.js"], languageOptions: { ecmaVersion: 5 } },
];
