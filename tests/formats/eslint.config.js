// For `./dev ink`.
"use strict";

module.exports = [
  require("@eslint/js").configs.recommended,
  {
    languageOptions: { sourceType: "commonjs", globals: { process: "readonly", TextDecoder: "readonly" } },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      strict: "error",
    },
  },
];
