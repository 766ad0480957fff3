// TypeScript 7 has no JavaScript API, so swc reads the sources. dependency-cruiser has no option to turn its JSX on.
const swc = require('@swc/core')
const { parseFileSync } = swc
swc.parseFileSync = (path, options) => parseFileSync(path, { ...options, tsx: path.endsWith('.tsx') })

// Each layer of src/shared may import only from itself and the layers before it.
const LAYERS = [
  'catalogue|clamp|finding|host|lists|memo|parse-value|refusal',
  'xml',
  'document',
  'model',
  'geometry',
  'network',
  'traffic',
  'mesh|export',
  'rules',
  'diff',
  'actions',
  'language',
  'engine',
  'lessons',
  'library',
]
const inLayers = (layers) => `^src/shared/(${layers.join('|')})[/.]`
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid('layers-point-down', { path: inLayers([layer]) }, { path: inLayers(LAYERS.slice(index + 1)) }),
    ),
    forbid(
      'shared-has-no-host',
      { path: '^src/shared' },
      { path: '^src/(main|renderer)|node_modules/(three|electron|monaco-editor|react)/' },
    ),
    forbid(
      'node-stays-in-main',
      { path: '^src/(shared|renderer)' },
      { path: '^node:|^(fs|path|os|url|zlib|crypto|worker_threads)(/|$)' },
    ),
    forbid('main-and-renderer-apart', { path: '^src/main' }, { path: '^src/renderer' }),
    forbid('renderer-and-main-apart', { path: '^src/renderer' }, { path: '^src/main|node_modules/electron/' }),
    forbid(
      'xml-libraries-stay-in-xml',
      { pathNot: '^src/shared/xml' },
      { path: 'node_modules/(fast-xml-\\w+|xmlbuilder2)/' },
    ),
  ],
  options: {
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      extensions: ['.ts', '.tsx', '.js'],
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
    },
  },
}
