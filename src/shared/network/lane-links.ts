// The lane links where two lane sections meet, within a road or between two: what each side states, and which lanes
// that joins. It works on any description of lanes, so models and summaries share it.

/** The lanes on one side of the boundary, each with its id and the ids that it names on the other side. */
export interface LaneSide {
  lanes: readonly { lane: number; links: readonly number[] }[]
}

export type LaneOf<Side extends LaneSide> = Side['lanes'][number]

/** One statement that `lane` of `side` goes on as `target` of `other`. */
export interface LaneLink<Side extends LaneSide, Connection = never> {
  side: Side
  other: Side
  lane: number
  target: number
  /** Among its lane's links at this end, or among its connection's `<laneLink>` elements. */
  index: number
  /** The attribute that holds `target`. */
  attribute: 'id' | 'from' | 'to'
  /** Set where a junction states the link, and not the lane. */
  connection: Connection | undefined
  /** The two lanes, where they exist. */
  from: LaneOf<Side> | undefined
  to: LaneOf<Side> | undefined
  /** Set by `diagnose`: a lane does not exist, or the link names one lane while it faces another. */
  fault?: 'dangling' | 'wrong'
  /** The lane that a faulty link will have meant, and whether that is the only reading. */
  meant?: LaneOf<Side>
  sure?: boolean
}

/** A lane of side a and one of side b, with every link that joins them. The sides agree if each states one. */
export interface LinkedLanes<Side extends LaneSide, Connection = never> {
  a: LaneOf<Side>
  b: LaneOf<Side>
  links: LaneLink<Side, Connection>[]
}

function laneOf<Side extends LaneSide>({ lanes }: Side, id: number): LaneOf<Side> | undefined {
  return lanes.find(({ lane }) => lane === id)
}

/** Adds the links that the lanes of `side` state. */
export function addLaneLinks<Side extends LaneSide, C>(links: LaneLink<Side, C>[], side: Side, other: Side): void {
  for (const from of side.lanes) {
    for (let index = 0; index < from.links.length; index++) {
      const target = from.links[index]!
      const to = laneOf(other, target)
      links.push({ side, other, lane: from.lane, target, index, attribute: 'id', connection: undefined, from, to })
    }
  }
}

/** Adds the links that a connection states. They count as the word of `side`, the incoming road. */
export function addConnectionLinks<Side extends LaneSide, C>(
  links: LaneLink<Side, C>[],
  side: Side,
  other: Side,
  connection: C,
  laneLinks: readonly { from: number; to: number; index: number }[],
): void {
  for (const { from: lane, to: target, index } of laneLinks) {
    // Some exporters link the centre lanes too, which says nothing.
    if (!lane && !target) continue
    const [from, to] = [laneOf(side, lane), laneOf(other, target)]
    links.push({ side, other, lane, target, index, attribute: 'to', connection, from, to })
  }
}

/** The pairs of lanes that links with no fault join, in the order of their first links. */
export function linkedLanes<Side extends LaneSide, C>(links: LaneLink<Side, C>[], sideA: Side): LinkedLanes<Side, C>[] {
  const faulty = links.filter(({ fault }) => fault)
  const pairs: LinkedLanes<Side, C>[] = []
  for (const link of links) {
    const { from, to } = link
    // Where both sides state one wrong link, it is enough that one of them was found at fault.
    if (!from || !to || link.fault || faulty.some((each) => each.from === to && each.to === from)) continue
    const a = link.side === sideA ? from : to
    const b = link.side === sideA ? to : from
    const known = pairs.find((pair) => pair.a === a && pair.b === b)
    if (known) known.links = known.links.concat(link)
    else pairs.push({ a, b, links: [link] })
  }
  return pairs.slice()
}
