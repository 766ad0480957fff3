// The library: all that `import … from 'lanewright'` gives. Whatever is exported here must keep working.
export type { ExportSettings } from './export/settings'
export { check, fix } from './library/check'
export { diff, madeIds } from './library/diff'
export { applyActions, newMap, openMap, replay, saveMap, textOf } from './library/maps'
export { exportMap, mesh } from './library/output'
export { info, listRoads, locate, route } from './library/queries'
export type * from './library/types'
export { Refusal } from './refusal'
