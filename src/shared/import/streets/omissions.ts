// What the map lacks, or has otherwise than the data, with its place.
import { ENDS } from '../../model/end'
import type { ImportNote } from '../importer'
import { titleOf, type Restriction } from './graph'
import type { Overpass } from './neighbours'
import type { Plan } from './plan'
import { stationOf, stretchAt, type Crossing, type Street, type StreetEnd } from './street'

/** The streets that have neither a road nor a junction to stand for them. */
export function lostStreets(streets: Street[], plans: Map<Crossing, Plan>): ImportNote[] {
  const isLoose = (end: StreetEnd): boolean =>
    end.crossing.ends.every((other) => other === end || other.node !== end.node)
  return streets
    .filter(
      ({ inside, ends }) =>
        inside &&
        (ends.start.crossing !== ends.end.crossing ||
          !plans.has(ends.start.crossing) ||
          ENDS.some((end) => isLoose(ends[end]))),
    )
    .map(({ stretches, ends }) => ({
      message: `A piece of ${titleOf(stretches[0]!.way)} has no room beside the streets that it meets, and is left out.`,
      at: ends.start.node,
    }))
}

export function guessedOverpasses(overpasses: Overpass[]): ImportNote[] {
  return overpasses
    .filter(({ stated }) => !stated)
    .map(({ contacts: [first] }) => {
      const [above, below] = first!.map(({ street, s }) => titleOf(stretchAt(street, s).way))
      return { message: `No node or layer says how ${above} crosses ${below}, so it passes over it.`, at: first![0] }
    })
}

/** A junction cannot tell where traffic came from before the last one. */
export function unkeptRestrictions(streets: Street[], restrictions: Restriction[]): ImportNote[] {
  const roads = streets.filter(({ inside }) => !inside)
  const onRoads = new Set(
    roads.flatMap(({ ends, stretches }) =>
      stretches.filter(({ s, end }) => end > stationOf(ends.start) && s < stationOf(ends.end)).map(({ way }) => way.id),
    ),
  )
  const junctionNodes = new Set(streets.flatMap(({ ends }) => [ends.start.node, ends.end.node]))
  return restrictions
    .filter(({ ways, node }) => junctionNodes.has(node) && ways.slice(1, -1).some((id) => onRoads.has(id)))
    .map(({ ways, node }) => ({
      message: `The turn restriction from way ${ways[0]} to way ${ways.at(-1)} spans two junctions, which OpenDRIVE cannot state.`,
      at: node,
    }))
}
