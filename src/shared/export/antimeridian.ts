// GeoJSON joins two points by a straight line in degrees, so a ring across longitude 180 would go round the earth.

export type Degrees = [longitude: number, latitude: number]

/** A closed ring, or its closed parts on either side of longitude 180. They turn the same way as it does. */
export function cutAtAntimeridian(ring: Degrees[]): Degrees[][] {
  if (!ring.some(([longitude], i) => i && Math.abs(longitude - ring[i - 1]![0]) > 180)) return [ring]
  // Each arc runs from one crossing to the next, and the last goes on into the first.
  const arcs: Degrees[][] = [[]]
  ring.slice(1).forEach((to, i) => {
    const from = ring[i]!
    arcs.at(-1)!.push(from)
    if (Math.abs(to[0] - from[0]) <= 180) return
    const [before, after] = [180 - Math.abs(from[0]), 180 - Math.abs(to[0])]
    const latitude = from[1] + (to[1] - from[1]) * (before / (before + after) || 0)
    arcs.at(-1)!.push([180 * Math.sign(from[0]), latitude])
    arcs.push([[180 * Math.sign(to[0]), latitude]])
  })
  const first = arcs.shift()!
  arcs.at(-1)!.push(...first)
  // Only a ring around a pole crosses an odd number of times.
  return arcs.length % 2 ? [ring] : joined(arcs)
}

/** From south to north, the meridian is inside the ring between the first two crossings, the next two, and so on. */
function joined(arcs: Degrees[][]): Degrees[][] {
  const northward = [...arcs.keys()].sort((a, b) => arcs[a]![0]![1] - arcs[b]![0]![1])
  const across = new Map(northward.map((arc, i) => [arc, northward[i ^ 1]!]))
  const left = new Set(arcs.keys())
  const rings: Degrees[][] = []
  for (const start of left) {
    const part: Degrees[] = []
    for (let arc = start; left.delete(arc); arc = across.get((arc + 1) % arcs.length)!) part.push(...arcs[arc]!)
    if (part.some(([longitude]) => Math.abs(longitude) < 180)) rings.push([...part, part[0]!])
  }
  return rings
}
