// Run from the checkout's root. It is CommonJS, so that NODE_PATH finds these two.
const {configs} = require('@eslint/js');
const {browser, node} = require('globals');

const named = (...names) => Object.fromEntries(names.map(name => [name, 'readonly']));
const scripts = (file, globals) => ({files: [`ports/web/${file}`], languageOptions: {sourceType: 'script', globals}});

module.exports = [
  configs.recommended,
  {rules: {eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error'}},
  scripts('storage.js', browser),
  scripts('page.js', {...browser, ...named('createPlayer', 'fail', 'KeptFolder', 'putFile')}),
  scripts('environment.js', {...node, ...named('Module', 'ENV')}),
  scripts('{silent_worker,text_input}.js', {...browser, ...named('Module')}),
  scripts('*.cjs', node),
  // The tests send some of their functions to the page.
  {files: ['tests/ports/*.mjs'], languageOptions: {globals: {...node, ...browser, ...named('canvas', 'locate', 'page', 'player', 'saves')}}},
];
