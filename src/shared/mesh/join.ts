// The stretches of a long road, as one surface and one set of marks. What comes out shares no list with what went in.
import type { Marks, Surface, Triangles } from './block-mesh'
import type { List, ListType, Pack } from './pack'

export function joinSurfaces(pieces: { surface: Surface }[], pack: Pack): Surface {
  const parts = pieces.map(({ surface }) => surface)
  const lanes = united(
    parts.map((part) => part.lanes),
    ({ path, section, speed, kerb }) => `${path} ${section} ${speed} ${kerb}`,
  )
  return {
    ...joinTriangles(parts, pack),
    st: joined(parts, 'st', Float32Array, pack),
    lane: renumbered(joined(parts, 'lane', Uint32Array, pack), parts, lanes.places),
    geometryKind: joined(parts, 'geometryKind', Uint8Array, pack),
    lanes: lanes.items,
  }
}

export function joinMarks(pieces: { marks: Marks }[], pack: Pack): Marks {
  const parts = pieces.map(({ marks }) => marks)
  const paths = united(
    parts.map((part) => part.paths),
    (path) => path,
  )
  return {
    ...joinTriangles(parts, pack),
    colours: joined(parts, 'colours', Uint8Array, pack),
    part: renumbered(joined(parts, 'part', Uint32Array, pack), parts, paths.places),
    paths: paths.items,
    pattern: joined(parts, 'pattern', Float32Array, pack),
    spread: joined(parts, 'spread', Float32Array, pack),
  }
}

/** Reserves the pack for the part's other lists too, so take those next and they share one buffer. */
function joinTriangles(parts: Triangles[], pack: Pack): Triangles {
  const lists = parts.flatMap((part) => Object.values(part).filter(ArrayBuffer.isView))
  pack.reserve(lists.reduce((words, { byteLength }) => words + Math.ceil(byteLength / 4), 0))
  const indices = joined(parts, 'indices', Uint32Array, pack)
  let [at, first] = [0, 0]
  for (const part of parts) {
    addTo(indices.subarray(at, (at += part.indices.length)), first)
    first += part.positions.length / 3
  }
  const positions = joined(parts, 'positions', Float32Array, pack)
  return { positions, normals: joined(parts, 'normals', Float32Array, pack), indices }
}

function addTo(indices: Uint32Array, first: number): void {
  for (let i = 0; i < indices.length; i++) indices[i]! += first
}

function joined<Name extends string, T extends List>(
  parts: Record<NoInfer<Name>, List>[],
  name: Name,
  Type: ListType<T>,
  pack: Pack,
): T {
  const length = parts.reduce((sum, part) => sum + part[name].length, 0)
  const all = pack.zeros(Type, length)
  let at = 0
  for (const part of parts) {
    all.set(part[name], at)
    at += part[name].length
  }
  return all
}

/** Each item once, and for each list the places that its items have among those. */
function united<Item>(lists: Item[][], nameOf: (item: Item) => string): { items: Item[]; places: number[][] } {
  const items: Item[] = []
  const known = new Map<string, number>()
  const placeOf = (item: Item): number => {
    const name = nameOf(item)
    if (!known.has(name)) known.set(name, items.push(item) - 1)
    return known.get(name)!
  }
  return { items, places: lists.map((list) => list.map(placeOf)) }
}

/** `numbers` has one for each vertex, which counted the items of its own part. */
function renumbered(numbers: Uint32Array, parts: Triangles[], places: number[][]): Uint32Array {
  let at = 0
  parts.forEach(({ positions }, part) => {
    for (const end = at + positions.length / 3; at < end; at++) numbers[at] = places[part]![numbers[at]!]!
  })
  return numbers
}
