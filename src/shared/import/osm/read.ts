import { Edit } from '../../actions/edit'
import { Refusal } from '../../refusal'
import { element } from '../../xml/node'
import { isSwapped } from '../country'
import type { Source, SourceLine } from '../importer'
import { buildStreets } from '../streets/build'
import { CLASSES, classOf } from './classes'
import type { OsmData } from './data'
import { graphOf, lineOf } from './graph'
import { isPbf, readPbf } from './pbf'
import { readXml } from './xml'

const CREDIT = '© OpenStreetMap contributors'
const LICENCE = 'Open Database License 1.0 (https://www.openstreetmap.org/copyright)'

export async function readOsm(bytes: Uint8Array): Promise<Source> {
  const data = isPbf(bytes) ? readPbf(bytes) : readXml(bytes)
  const swapped = await putOnEarth(data)
  const lines = [...data.ways.values()].flatMap((way): SourceLine[] => {
    const [name, points] = [classOf(way.tags), lineOf(way, data)]
    return name && points.length > 1 ? [{ class: name, points }] : []
  })
  const present = new Set(lines.map((line) => line.class))
  if ([...present].every((name) => name === 'buildings')) throw new Refusal(whyNoStreets(data))
  return {
    geographic: true,
    lines,
    classes: CLASSES.filter(({ name }) => present.has(name)),
    credit: CREDIT,
    build(context) {
      if (swapped)
        context.note({ message: 'Latitude and longitude were swapped, since as they stand the data is not on land.' })
      const edit = new Edit(buildStreets(context, graphOf(data, context)))
      const credit = element('userData', { code: 'attribution', value: `${CREDIT}, under the ${LICENCE}` })
      edit.change({ element: 'header' }, (draft, header) => draft.add(header, credit))
      return edit.doc
    },
  }
}

/** Leaves out the nodes that lie nowhere, and says whether all had their coordinates swapped. A few wrong ones do not count. */
async function putOnEarth({ positions }: OsmData): Promise<boolean> {
  const [x = 0, y = 0] = [0, 1].map(
    (axis) => Float64Array.from(positions.values(), (each) => each[axis]!).sort()[positions.size >> 1],
  )
  const swapped = Math.abs(x) <= 90 && (await isSwapped({ minX: x, maxX: x, minY: y, maxY: y }))
  for (const [id, position] of positions) {
    if (swapped) position.reverse()
    if (Math.abs(position[0]) > 180 || Math.abs(position[1]) > 90) positions.delete(id)
  }
  return swapped
}

function whyNoStreets({ ways }: OsmData): string {
  return [...ways.values()].some(({ tags }) => (classOf(tags) ?? 'buildings') !== 'buildings')
    ? 'The nodes of its streets are missing, or have no latitude and longitude in degrees. Export the ways with their nodes.'
    : 'It has no streets: none of its ways has a "highway" tag for cars.'
}
