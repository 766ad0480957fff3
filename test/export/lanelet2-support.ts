// Reads an export back by Lanelet2's rules: direction from the sides, and successors and neighbours from what is shared.
import { XMLParser } from 'fast-xml-parser'
import { exported } from './support'

type Tags = Record<string, string>
export type Xyz = [number, number, number]

const LISTS = ['node', 'way', 'relation', 'tag', 'nd', 'member']
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  htmlEntities: true,
  isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && LISTS.includes(name),
})

export async function lanelet2(text: string, options = {}) {
  const xml = String(await exported(text, 'a.osm', options))
  const { osm } = parser.parse(xml, true)
  const tagsOf = ({ tag = [] }: any): Tags => Object.fromEntries(tag.map(({ k, v }: any) => [k, v]))
  const byId = new Map<string, any>()
  const listed = (name: string, read: (element: any, tags: Tags) => object): any[] =>
    (osm[name] ?? []).map((element: any) => {
      if (byId.has(element.id)) throw new Error(`The id ${element.id} is used twice.`)
      const tags = tagsOf(element)
      return byId.set(element.id, { id: element.id, tags, ...read(element, tags) }).get(element.id)
    })
  const nodes = listed('node', ({ lat, lon }, { local_x, local_y, ele }) => ({
    at: [local_x, local_y, ele].map(Number),
    degrees: [Number(lon), Number(lat)],
  }))
  const ways = listed('way', ({ nd }) => {
    const own = nd.map(({ ref }: any) => byId.get(ref))
    return { nodes: own, points: own.map(({ at }: any) => at) }
  })
  const relations = listed('relation', ({ member }) => ({
    members: (role: string) => member.filter((each: any) => each.role === role).map(({ ref }: any) => byId.get(ref)),
  }))

  const lanelets = relations
    .filter(({ tags }) => tags.type === 'lanelet')
    .map((relation) => {
      const [[left], [right]] = [relation.members('left'), relation.members('right')]
      const ring: Xyz[] = [...right.points, ...left.points.toReversed()]
      const area = ring.reduce((sum, [x, y], i) => sum + ring.at(i - 1)![0] * y - x * ring.at(i - 1)![1], 0)
      const [start, end] = (area > 0 ? [0, -1] : [-1, 0]).map((i) => [left.nodes.at(i), right.nodes.at(i)])
      const name = `${relation.tags['opendrive:road']}:${relation.tags['opendrive:lane']}`
      const rules = relation.members('regulatory_element')
      return Object.assign(relation, { name, left, right, start, end, rules })
    })
  const following = ({ end }: any) => lanelets.filter(({ start }) => start[0] === end[0] && start[1] === end[1])
  return {
    xml,
    meta: osm.MetaInfo as Tags,
    nodes,
    ways,
    lanelets,
    following,
    /** Those of "road:lane", in ascending s. */
    of: (name: string) => lanelets.filter((each) => each.name === name),
    rules: (subtype: string) =>
      relations.filter(({ tags }) => tags.type === 'regulatory_element' && tags.subtype === subtype),
    under: (rule: object) => lanelets.filter(({ rules }) => rules.includes(rule)).map(({ name }) => name),
    /** Each "road:lane > road:lane" once. */
    links: (subtype = 'road') => {
      const all = lanelets
        .filter(({ tags }) => tags.subtype === subtype)
        .flatMap((each) => following(each).flatMap(({ name }) => (name === each.name ? [] : `${each.name} > ${name}`)))
      return [...new Set(all)].sort()
    },
  }
}

/** The places of a lanelet's left and right node at one end. */
export const placesOf = (end: { at: Xyz }[]) => end.map(({ at }) => at)
