import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["built"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["workers/**"], languageOptions: { globals: { wasm_bindgen: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
