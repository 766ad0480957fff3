// The library: all that `import … from 'lanewright'` gives. Whatever is exported here must keep working.
export type { MapDocument } from './document/document'
export { textOf } from './document/document'
export { openMap, saveMap, type MapFile } from './document/file'
