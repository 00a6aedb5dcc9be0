import js from '@eslint/js';
import {defineConfig} from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  js.configs.recommended,
  ts.configs.recommended,
  {files: ['src/**/*.{ts,tsx}'], extends: [ts.configs.recommendedTypeChecked], languageOptions: {parserOptions: {projectService: true}}},
  {ignores: ['src/**'], languageOptions: {globals: globals.node}},
  {
    rules: {
      eqeqeq: 'error',
      // A project may be a stranger's, and its text must stay text.
      'no-restricted-syntax': ['error', {
        selector: ':matches(Identifier, JSXIdentifier)[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]',
        message: 'Build elements, and never HTML.',
      }],
    },
  },
);
