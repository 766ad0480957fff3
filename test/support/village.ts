// An OpenStreetMap extract of a village that does not exist.
import { tag } from './tiny-map'

/** Tags, and points in metres east and north. Ways share a node where they have the same point. */
type Way = [tags: Record<string, string>, points: number[][]]

const street = (highway: string, name: string, ...points: number[][]): Way => [{ highway, name }, points]

/** A crossroads, a side street, and a service road. */
export const CROSSROADS: Way[] = [
  street('secondary', 'High Street', [-160, -12], [-80, 0], [0, 0], [110, 0], [200, 16], [290, 50]),
  street('residential', 'Mill Lane', [-8, -110], [0, 0], [6, 120]),
  street('residential', 'Church Road', [110, 0], [112, -50], [104, -110]),
  street('service', 'Yard', [-80, 0], [-84, 60]),
]

export const VILLAGE: Way[] = [
  ...CROSSROADS,
  street('residential', 'Orchard Way', [6, 120], [60, 128], [120, 122], [165, 96], [190, 58], [200, 16]),
  street('residential', 'Brook Street', [-140, -96], [-70, -112], [-8, -110], [104, -110], [170, -96], [230, -60]),
  street('residential', 'School Close', [60, 128], [58, 70]),
  street('tertiary', 'Station Road', [-190, 170], [-168, 90], [-160, -12], [-140, -96], [-96, -200]),
  street('secondary', 'High Street', [-300, -60], [-230, -30], [-160, -12]),
  street('residential', 'Hill Rise', [-168, 90], [-110, 112], [-50, 120], [6, 120]),
  street('service', 'Farm Track', [170, -96], [190, -150], [250, -176]),
  street('service', 'Back Lane', [-70, -112], [-74, -56], [-40, -52]),
]

const tagsOf = (tags: Record<string, string> = {}) => Object.entries(tags).map(([k, v]) => tag('tag', { k, v }))

interface More {
  /** By their point, such as "0,10". */
  nodes?: Record<string, Record<string, string>>
  /** The kind, and the ways by their number from 1. A point among them is the node to go by. */
  restrictions?: [kind: string, ...members: (number | number[])[]][]
  /** Latitude and longitude of the origin. Metres are true only near 49° north or south. */
  origin?: number[]
}

export function extract(
  ways: Way[],
  { nodes: tagged = {}, restrictions = [], origin: [lat, lon] = [49, 10] }: More = {},
) {
  const ids = new Map(ways.flatMap(([, points]) => points).map((point, i) => [point.join(), i + 1]))
  const nodes = [...ids].map(([key, id]) => {
    const [x, y] = key.split(',').map(Number)
    return tag(
      'node',
      { id, lat: (lat! + y! / 111_210).toFixed(7), lon: (lon! + x! / 73_172).toFixed(7) },
      ...tagsOf(tagged[key]),
    )
  })
  const lines = ways.map(([tags, points], i) =>
    tag('way', { id: i + 1 }, ...points.map((point) => tag('nd', { ref: ids.get(point.join()) })), ...tagsOf(tags)),
  )
  const relations = restrictions.map(([restriction, ...members], id) =>
    tag(
      'relation',
      { id },
      ...members.map((member, i) => {
        const role = i === 0 ? 'from' : i === members.length - 1 ? 'to' : 'via'
        return tag(
          'member',
          typeof member === 'number'
            ? { type: 'way', ref: member, role }
            : { type: 'node', ref: ids.get(member.join()), role },
        )
      }),
      ...tagsOf({ type: 'restriction', restriction }),
    ),
  )
  return tag('osm', { version: '0.6' }, [...nodes, ...lines, ...relations].join('\n'))
}
