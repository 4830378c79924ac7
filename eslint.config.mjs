// A .js file runs in a browser, and a .mjs file under Node.
import css from "@eslint/css";
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import globals from "globals";

const scripts = ["**/*.js", "**/*.mjs"];

export default [
  { files: scripts, ...js.configs.recommended },
  {
    files: scripts,
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "max-lines-per-function": ["error", 60],
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Users' text must stay text." }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/*.js", "tests/browser/**/*.mjs", "bench/viewer.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["**/*.css"], language: "css/css", ...css.configs.recommended },
  {
    files: ["**/*.html"],
    language: "html/html",
    plugins: { html },
    rules: Object.fromEntries(
      [
        "no-duplicate-attrs",
        "no-duplicate-id",
        "no-inline-styles",
        "no-obsolete-tags",
        "require-button-type",
        "require-closing-tags",
        "require-doctype",
        "require-input-label",
        "require-lang",
        "require-title",
      ].map((rule) => [`html/${rule}`, "error"]),
    ),
  },
];
