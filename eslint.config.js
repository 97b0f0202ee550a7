import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const DOM_LIBRARIES = '^(lit|@lit/|lucide)';

/** Imports point one way: each layer lists the folders that it may not reach. */
const LAYERS = {
  'core/shared': ['editor', 'exact-cover', 'zebra', 'vitral', 'elements', 'define'],
  'core/exact-cover': ['editor', 'zebra', 'vitral', 'elements', 'define'],
  'core/zebra': ['editor', 'vitral', 'elements', 'define'],
  'core/vitral': ['editor', 'zebra', 'elements', 'define'],
  'core/editor': ['vitral', 'elements', 'define'],
  'elements/shared': ['editor', 'zebra', 'vitral', 'define', '\\.\\./exact-cover'],
  'elements/exact-cover': ['editor', 'zebra', 'vitral', 'define'],
  'elements/zebra': ['editor', 'vitral', 'define', '\\.\\./exact-cover'],
  'elements/editor': ['vitral', 'define', '\\.\\./exact-cover'],
  'elements/vitral': ['editor', 'zebra', 'define', '\\.\\./exact-cover'],
};

const layerRules = Object.entries(LAYERS).map(([layer, barred]) => {
  const isCore = layer.startsWith('core/');
  const patterns = [`(^|/)(${barred.join('|')})/`, ...(isCore ? [DOM_LIBRARIES] : [])];
  const message = `${layer} may not import this: see docs/architecture.md.`;
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: patterns.map((regex) => ({ regex, message })) },
      ],
    },
  };
});

export default typescript.config(
  { ignores: ['dist', 'site'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/elements/**'],
    extends: [
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
      litA11y.configs.recommended,
    ],
  },
  {
    files: ['src/**', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    ignores: ['src/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
  },
  {
    // Chai's assertions, such as `.to.be.true`, are bare expressions.
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  layerRules,
);
