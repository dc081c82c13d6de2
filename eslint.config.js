import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist"] },
  js.configs.recommended,
  { files: ["assets/web/*.js", "site/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/{browser,site}/*.js", "scripts/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
