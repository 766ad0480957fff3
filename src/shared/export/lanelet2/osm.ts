// OpenStreetMap's nodes, ways and relations, and their XML.
import type { Point } from '../../finding'
import { escapeAttribute, FORBIDDEN } from '../../xml/escape'
import { short } from '../text'

/** A tag with no value is left out. */
export type Tags = Record<string, string | number | undefined>

/** A node's id. */
export type OsmNode = number

export interface Way {
  type: 'way'
  id: number
  nodes: OsmNode[]
  tags: Tags
}

export type Member = [role: string, element: Way | Relation]

export interface Relation {
  type: 'relation'
  id: number
  members: Member[]
  tags: Tags
}

export interface Coordinates {
  /** The point of the map at which `local_x`, `local_y` and `ele` are zero. */
  origin: Point
  /** A longitude and a latitude for each of `Osm.points`. */
  degrees: Float64Array
}

/** The version of Autoware's extension of the format that has cycle lanes. */
const FORMAT_VERSION = '2.0'
/** Decimals of a degree: a hundredth of a millimetre. */
const DECIMALS = 10
const UNWRITABLE = new RegExp(FORBIDDEN, 'gu')

export class Osm {
  /** Of each node. */
  readonly points: Point[] = []
  private readonly nodeIds: OsmNode[] = []
  private readonly nodeTags = new Map<OsmNode, Tags>()
  private readonly ways: Way[] = []
  private readonly relations: Relation[] = []
  /** In Lanelet2, all three kinds share one pool of ids. */
  private lastId = 0

  node(point: Point, tags?: Tags): OsmNode {
    const id = added(this.nodeIds, ++this.lastId)
    this.points.push(point)
    if (tags) this.nodeTags.set(id, tags)
    return id
  }

  way(nodes: OsmNode[], tags: Tags): Way {
    return added(this.ways, { type: 'way', id: ++this.lastId, nodes, tags })
  }

  /** A way that shares no node. */
  line(points: Point[], tags: Tags): Way {
    const nodes = points.map((point) => this.node(point))
    return this.way(nodes, tags)
  }

  relation(members: Member[], tags: Tags): Relation {
    return added(this.relations, { type: 'relation', id: ++this.lastId, members, tags })
  }

  /** A regulatory element, which holds on the lanelets that refer to it. */
  regulate(lanelets: Iterable<Relation>, subtype: string, members: Member[]): void {
    const element = this.relation(members, { type: 'regulatory_element', subtype })
    for (const lanelet of new Set(lanelets)) lanelet.members.push(['regulatory_element', element])
  }

  *text({ origin, degrees }: Coordinates): Generator<string> {
    const [x, y, z] = origin.map((value) => short(value))
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<osm version="0.6" generator="Lanewright">\n'
    yield `<MetaInfo format_version="${FORMAT_VERSION}" map_version="1" origin_x="${x}" origin_y="${y}" origin_z="${z}"/>\n`
    for (let i = 0; i < this.points.length; i++) {
      const [id, point] = [this.nodeIds[i]!, this.points[i]!]
      const place = `lat="${degrees[2 * i + 1]!.toFixed(DECIMALS)}" lon="${degrees[2 * i]!.toFixed(DECIMALS)}"`
      const local = `<tag k="local_x" v="${short(point[0] - origin[0])}"/><tag k="local_y" v="${short(point[1] - origin[1])}"/><tag k="ele" v="${short(point[2] - origin[2])}"/>`
      yield `<node id="${id}" version="1" ${place}>${local}${tagsText(this.nodeTags.get(id))}</node>\n`
    }
    for (const { id, nodes, tags } of this.ways)
      yield `<way id="${id}" version="1">${nodes.map((node) => `<nd ref="${node}"/>`).join('')}${tagsText(tags)}</way>\n`
    for (const { id, members, tags } of this.relations)
      yield `<relation id="${id}" version="1">${members.map(memberText).join('')}${tagsText(tags)}</relation>\n`
    yield '</osm>\n'
  }
}

function added<Item>(list: Item[], item: Item): Item {
  list.push(item)
  return item
}

const tag = (key: string, value: string | number): string => `<tag k="${key}" v="${value}"/>`

const memberText = ([role, { type, id }]: Member): string => `<member type="${type}" ref="${id}" role="${role}"/>`

function tagsText(tags: Tags | undefined): string {
  let text = ''
  for (const key in tags) {
    const value = tags[key]
    if (typeof value === 'number') text += tag(key, value)
    else if (value) text += tag(key, escapeAttribute(value.replace(UNWRITABLE, '\ufffd'), '"'))
  }
  return text
}
