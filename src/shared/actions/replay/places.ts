// Exporters renumber roads and junctions. Where each lay tells whether an id still means the same one.
import { z } from 'zod'
import { blocksById, type MapDocument } from '../../document/document'
import type { ActionCall } from '../../finding'
import { wrapAngle } from '../../geometry/pose'
import { endPose } from '../../geometry/reference-line'
import { junctionById, roadById } from '../../model/lookup'

const pose = z.tuple([z.number(), z.number(), z.number()])
type Pose = z.infer<typeof pose>

export const places = z.strictObject({
  roads: z
    .record(z.string(), z.tuple([pose, pose]))
    .optional()
    .describe('By id: the x, y and heading of its start and of its end.'),
  junctions: z.record(z.string(), z.array(z.string())).optional().describe('By id: its incoming roads.'),
})
export type Places = z.infer<typeof places>

/** Metres and radians. Less than lies between the connecting roads of two lanes. */
const [NEAR, IN_LINE] = [1, 0.2]

const ROAD_KEYS = new Set(['road', 'roads', 'with', 'connectingRoad', 'incomingRoad'])

/** The ids that a call gives for roads, or for junctions, at any depth. */
function idsIn(value: unknown, kind: 'road' | 'junction'): string[] {
  if (typeof value !== 'object' || !value) return []
  const { element, id, from = id } = value as Record<string, unknown>
  const inner = Object.entries(value).flatMap(([key, each]) =>
    (kind === 'road' ? ROAD_KEYS.has(key) : key === kind) ? [each].flat() : idsIn(each, kind),
  )
  return [...inner, element === kind && from].filter((each) => typeof each === 'string')
}

function endsOf(doc: MapDocument, id: string): [Pose, Pose] | undefined {
  const { geometries = [] } = roadById(doc, id) ?? {}
  if (!geometries.length) return undefined
  const ends = [geometries[0]!, endPose(geometries.at(-1)!)].map(({ x, y, hdg }) =>
    [x, y, hdg].map((value) => Number(value.toFixed(2)) || 0),
  )
  return ends.flat().every(Number.isFinite) ? (ends as [Pose, Pose]) : undefined
}

function armsOf(doc: MapDocument, id: string): string[] | undefined {
  const connections = junctionById(doc, id)?.connections
  return connections && [...new Set(connections.flatMap(({ incomingRoad }) => incomingRoad ?? []))].sort()
}

/** Of the roads and junctions that a call names. */
export function placesOf(doc: MapDocument, call: ActionCall): Places {
  const table = <T>(kind: 'road' | 'junction', read: (doc: MapDocument, id: string) => T | undefined) => {
    // Several with one id are told apart by what they say.
    const unique = idsIn(call, kind).filter((id) => blocksById(doc, kind, id).length === 1)
    const entries = unique.flatMap((id) => [read(doc, id)].flatMap((place) => (place ? [[id, place] as const] : [])))
    return entries.length ? { [`${kind}s`]: Object.fromEntries(entries) } : {}
  }
  return { ...table('road', endsOf), ...table('junction', armsOf) }
}

/** Says which id now means another road or junction, if one does. One that is missing is left for the action to refuse. */
export function stranger(doc: MapDocument, { roads = {}, junctions = {} }: Places): string | undefined {
  for (const [id, then] of Object.entries(roads)) {
    const kept = endsOf(doc, id)?.filter(([x, y, hdg], i) => {
      const [oldX, oldY, oldHdg] = then[i]!
      return Math.hypot(x - oldX, y - oldY) <= NEAR && Math.abs(wrapAngle(hdg - oldHdg)) <= IN_LINE
    })
    // A road may have grown at one end, but connecting roads share an end with others.
    if (kept && kept.length < (roadById(doc, id)!.junction === undefined ? 1 : 2)) {
      const [start, end] = then.map(([x, y]) => `(${x}, ${y})`)
      return `Road ${id} lies elsewhere: it ran from ${start} to ${end} when this was recorded.`
    }
  }
  for (const [id, then] of Object.entries(junctions)) {
    const now = armsOf(doc, id) ?? []
    const fewest = Math.min(now.length, then.length)
    if (fewest && 2 * now.filter((road) => then.includes(road)).length <= fewest)
      return `Junction ${id} joins other roads: they were ${then.join(', ')} when this was recorded.`
  }
  return undefined
}
