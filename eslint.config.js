import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each room may not import: see docs/architecture.md. */
const ROOMS = {
  core: ['language', 'play', 'authoring', 'elements', 'define'],
  language: ['play', 'authoring', 'elements', 'define'],
  play: ['authoring', 'elements', 'define'],
  authoring: ['play', 'elements', 'define'],
  elements: ['define'],
};

/** Within a room, the games do not import each other, and the solver imports neither. */
const FAMILIES = {
  '': [],
  zebra: ['vitral'],
  vitral: ['zebra'],
  'exact-cover': ['zebra', 'vitral'],
};

const IMPORTS =
  ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType)';

const roomRules = Object.entries(ROOMS).flatMap(([room, otherRooms]) =>
  Object.entries(FAMILIES).map(([family, otherFamilies]) => {
    const folders = `\\x2f(${[...otherRooms, ...otherFamilies].join('|')})\\x2f`;
    const barred = room === 'elements' ? folders : `${folders}|^(lit|@lit|lucide)`;
    const selector = `${IMPORTS}[source.value=/${barred}/]`;
    const message = `src/${room}/${family} may not import this: see docs/architecture.md.`;
    return {
      files: [family ? `src/${room}/${family}/**` : `src/${room}/**`],
      rules: { 'no-restricted-syntax': ['error', { selector, message }] },
    };
  }),
);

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
  roomRules,
);
