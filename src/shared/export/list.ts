import type { Format } from './format'
import { geojson } from './geojson'
import { glb } from './glb/glb'
import { centreLines } from './lanes/csv'
import { laneGraph } from './lanes/json'
import { lanelet2 } from './lanelet2/format'
import { obj } from './obj'
import { svg } from './svg/svg'

export const FORMATS: readonly Format[] = [glb, obj, laneGraph, centreLines, geojson, svg, lanelet2]

export const EXTENSIONS = FORMATS.map(({ extension }) => `.${extension}`).join(', ')

export function formatOf(fileName: string): Format | undefined {
  return FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(`.${extension}`))
}
