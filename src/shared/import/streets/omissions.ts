// What the map lacks, or has otherwise than the data, with its place.
import { ENDS } from '../../model/end'
import type { ImportNote } from '../importer'
import type { Restriction, StreetNode } from './graph'
import type { Overpass } from './neighbours'
import { nameOf, type Plan } from './plan'
import type { Crossing, Street } from './street'

export function omissions(
  streets: Street[],
  plans: Map<Crossing, Plan>,
  overpasses: Overpass[],
  restrictions: Restriction[],
): ImportNote[] {
  const notes = [...plans.values()].flatMap((plan) => plan.notes)
  const driven = new Set(
    [...plans.values()].flatMap(({ movements }) =>
      movements.flatMap(({ route }) => route.via.map(({ street }) => street)),
    ),
  )
  const crossings = new Map<StreetNode, Crossing>()
  for (const street of streets) {
    for (const { node, crossing } of Object.values(street.ends)) crossings.set(node, crossing)
    const isStub = ENDS.some(
      (end) => street.ends[end].crossing.ends.filter(({ node }) => node === street.ends[end].node).length === 1,
    )
    if (street.inside && !driven.has(street) && (isStub || !plans.has(street.ends.start.crossing)))
      notes.push({
        message: `A piece of ${nameOf(street.ends.start)} is too short to get clear of its junction, and is left out.`,
        at: street.ends.start.node,
      })
  }
  for (const { contacts, stated } of overpasses) {
    const [upper, lower] = contacts[0]!
    const [above, below] = [upper, lower].map(({ street }) => nameOf(street.ends.start))
    if (!stated)
      notes.push({ message: `No node or layer says how ${above} crosses ${below}, so it passes over it.`, at: upper })
  }
  const outside = new Set(
    streets.flatMap(({ inside, ends, stretches }) =>
      inside
        ? []
        : stretches
            .filter(({ s, end }) => end > ends.start.setback && s < ends.end.street.length - ends.end.setback)
            .map(({ way }) => way.id),
    ),
  )
  for (const { ways, node } of restrictions) {
    if (crossings.has(node) && ways.slice(1, -1).some((id) => outside.has(id)))
      notes.push({
        message: `The turn restriction from way ${ways[0]} to way ${ways.at(-1)} spans two junctions, which OpenDRIVE cannot state.`,
        at: node,
      })
  }
  return notes.map(({ message, at }) => ({ message, at: at && { x: at.x, y: at.y } }))
}
