import { Edit } from '../../actions/edit'
import { Refusal } from '../../refusal'
import { element } from '../../xml/node'
import type { Source, SourceLine } from '../importer'
import { buildStreets } from '../streets/build'
import { CLASSES, classOf } from './classes'
import type { OsmData } from './data'
import { graphOf, lineOf } from './graph'
import { isPbf, readPbf } from './pbf'
import { readXml } from './xml'

const CREDIT = '© OpenStreetMap contributors'
const LICENCE = 'Open Database License 1.0 (https://www.openstreetmap.org/copyright)'

export function readOsm(bytes: Uint8Array): Source {
  const data = isPbf(bytes) ? readPbf(bytes) : readXml(bytes)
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
      const edit = new Edit(buildStreets(context, graphOf(data, context)))
      const credit = element('userData', { code: 'attribution', value: `${CREDIT}, under the ${LICENCE}` })
      edit.change({ element: 'header' }, (draft, header) => draft.add(header, credit))
      return edit.doc
    },
  }
}

function whyNoStreets({ ways, swapped }: OsmData): string {
  if (![...ways.values()].some(({ tags }) => (classOf(tags) ?? 'buildings') !== 'buildings'))
    return 'It has no streets: none of its ways has a "highway" tag for cars.'
  if (swapped) return 'Its latitudes are beyond 90°. Latitude and longitude seem to be swapped.'
  return 'It lacks the nodes of its streets, or their positions. Export the ways together with their nodes.'
}
