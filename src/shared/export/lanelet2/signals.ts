// Lights and signs as regulatory elements.
import { planDistance } from '../../geometry/vector'
import { groupedBy } from '../../lists'
import { signalPlan } from '../../traffic/signal-plan'
import type { CentreLines } from './centre-lines'
import type { Crosswalks } from './crosswalks'
import { Faces, isLight, subtypeOf, type Face } from './faces'
import type { Lanelets } from './lanelets'
import type { Member, Relation, Way } from './osm'
import { most } from './paint'
import type { Posting } from './postings'
import { StopLines } from './stop-lines'

/** What one face of a signal says to some lanelets. */
interface Order {
  posting: Posting
  face: Face
  lanelets: Relation[]
  line?: Way
}

const STOPS_TRAFFIC = new Set(['traffic-light', 'stop', 'give-way'])
/** Metres from a pedestrian light to the nearer end of its crosswalk, at most. */
const BESIDE_CROSSWALK = 10

export function addSignals(
  lanelets: Lanelets,
  postings: Posting[],
  centreLines: CentreLines,
  crosswalks: Crosswalks,
): void {
  if (!postings.length) return
  const { osm, strips } = lanelets
  const faces = new Faces(osm)
  const stopLines = new StopLines(lanelets, postings, centreLines)

  const orders = postings.flatMap((posting): Order[] => {
    const own = faces.of(posting)
    if (!own.length) return []
    if (posting.signal.kind === 'pedestrian-light')
      return own.map((face) => ({ posting, face, lanelets: crosswalkAt(face, posting, crosswalks) }))
    return [...groupedBy(posting.legs, ({ towards }) => towards)].flatMap(([towards, legs]) => {
      const face = own.at(towards === 'end' ? 0 : -1)!
      const stops = STOPS_TRAFFIC.has(posting.signal.kind)
        ? stopLines.stopsOf({ ...posting, legs })
        : [{ lanelets: legs.flatMap((leg) => lanelets.at(leg, posting.s)) }]
      return stops.map((stop) => ({ posting, face, ...stop }))
    })
  })

  // The signals of one element must always agree, which lights of different types or controllers need not.
  const controllers = new Map(
    signalPlan(strips.graph.doc)
      .flat()
      .flatMap((ids, i) => ids.map((id) => [id, i])),
  )
  const keyOf = ({ posting: { signal }, lanelets: governed, line }: Order): string =>
    JSON.stringify([
      subtypeOf(signal),
      signal.type,
      signal.node.attrs.subtype,
      controllers.get(signal.id),
      line?.id,
      governed.map(({ id }) => id),
    ])
  for (const group of groupedBy(
    orders.filter((order) => order.lanelets.length),
    keyOf,
  ).values()) {
    const { posting, lanelets: governed, line } = group[0]!
    const members: Member[] = [...new Set(group.map(({ face }) => face))].flatMap((face) => face.members)
    if (line) members.push(['ref_line', line])
    osm.regulate(governed, isLight(posting.signal) ? 'traffic_light' : 'traffic_sign', members)
  }
}

/** The nearest of those on its road. */
function crosswalkAt({ middle }: Face, { on }: Posting, crosswalks: Crosswalks): Relation[] {
  const near = crosswalks
    .get(on.road)!
    .flatMap(({ lanelet, ends }) => ends.map((end) => ({ lanelet, away: planDistance(end, middle) })))
    .filter(({ away }) => away <= BESIDE_CROSSWALK)
  return near.length ? [most(near, ({ away }) => -away).lanelet] : []
}
