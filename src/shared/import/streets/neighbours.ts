// Streets that touch outside junctions. One passes over the other, or both get narrower.
import { pushTo } from '../../lists'
import { ENDS } from '../../model/end'
import { covered, crossingAt, CUT_STEP, folds, layerAt, overlaps, type Cut, type Ground } from './ground'
import { squeezed, wholeExtent, type Extent } from './section'
import { stretchAt, type Street, type Stretch } from './street'

/** Two cuts that cover the same ground. */
type Contact = [own: Cut, other: Cut]

/** The contacts in a row where a street passes over another. */
export interface Overpass {
  contacts: Contact[]
  /** Whether their layers say which is above. */
  stated: boolean
}

/** Metres by which a verge may reach into what lies beside it. */
const SLACK = 0.25
/** Metres by which a street is narrow before and after it must be, since a taper may reach that far in. */
const MARGIN = 10
/** Metres. A street does not widen again for less. */
const SHORTEST_RELIEF = 25
/** The sine of the angle from which streets cross, and do not run side by side. */
const CROSSING = 0.35

/** Narrows the streets that have no room, and gives the places where one crosses another. */
export function partNeighbours(streets: Street[], ground: Ground): Overpass[] {
  const overpasses: Overpass[] = []
  const order = new Map(streets.map((street, i) => [street, i]))
  const precedence = (cut: Cut): number[] => {
    const { layer = 0, structure = false, rank = 0 } = stretchAt(cut.street, cut.s).way
    return [layer, Number(structure), -rank, order.get(cut.street)!, cut.s]
  }
  const narrowed = streets.map((street) => {
    const rooms = new Map<Cut, Extent>()
    const roomAt = (cut: Cut): Extent =>
      rooms.get(cut) ?? rooms.set(cut, { left: Infinity, right: -Infinity }).get(cut)!
    for (const contacts of runsOf(street, ground)) {
      const crossing = contacts.find(crosses) ?? stacked(contacts)
      if (crossing) {
        const [own, other] = crossing.map(precedence) as [number[], number[]]
        const first = own.findIndex((value, i) => value !== other[i])
        if (own[first]! > other[first]!) overpasses.push({ contacts, stated: first < 2 })
      } else for (const [cut, other] of contacts) if (!crossingAt(cut)) share(roomAt(cut), cut, other)
    }
    for (const cut of ground.cuts.get(street)!) {
      const inside = cut.curvature > 0 ? 'left' : 'right'
      if (!folds(cut, 'whole') || crossingAt(cut)) continue
      roomAt(cut)[inside] =
        Math.sign(cut.curvature) * Math.min(Math.abs(roomAt(cut)[inside]), 0.8 / Math.abs(cut.curvature))
    }
    const crowded = [...rooms].filter(([{ whole }, room]) => isCrowded(whole, room)).sort(([a], [b]) => a.s - b.s)
    return crowded.length ? street.stretches.flatMap((stretch) => narrow(stretch, crowded)) : street.stretches
  })
  streets.forEach((street, i) => (street.stretches = narrowed[i]!))
  return overpasses
}

/** A street's contacts, in runs along one other street. Those that a junction accounts for are left out. */
function runsOf(street: Street, ground: Ground): Contact[][] {
  const byStreet = new Map<Street, Contact[]>()
  const liesIn = (a: Cut, b: Cut): boolean => ENDS.some((end) => b.street.ends[end].crossing === crossingAt(a))
  for (const cut of ground.cuts.get(street)!) {
    for (const other of ground.touching(cut))
      if (!liesIn(cut, other) && !liesIn(other, cut)) pushTo(byStreet, other.street, [cut, other])
  }
  const runs: Contact[][] = []
  for (const contacts of byStreet.values()) {
    contacts.forEach((contact, i) => {
      if (!i || contact[0].s - contacts[i - 1]![0].s > 2 * CUT_STEP) runs.push([])
      runs.at(-1)!.push(contact)
    })
  }
  return runs
}

function crosses([cut, other]: Contact): boolean {
  const span = covered(cut, other, 'core')
  if (!span || span.right > 0 || span.left < 0) return false
  return layerAt(cut) !== layerAt(other) || Math.abs(Math.sin(cut.hdg - other.hdg)) > CROSSING
}

/** Where one deck runs partly over another. Two bridges side by side differ in layer too, but only near their ends. */
function stacked(contacts: Contact[]): Contact | undefined {
  const apart = contacts.filter(([cut, other]) => layerAt(cut) !== layerAt(other))
  return apart.length > 0.75 * contacts.length ? apart.find(([cut, other]) => overlaps(cut, other, 'core')) : undefined
}

/** Each gets half of the gap between the two carriageways, or gives up half of their overlap. */
function share(room: Extent, cut: Cut, other: Cut): void {
  const { left, right } = covered(cut, other, 'carriageway') ?? covered(cut, other, 'whole')!
  if (left + right > 0) room.left = Math.min(room.left, (cut.carriageway.left + right) / 2)
  else room.right = Math.max(room.right, (cut.carriageway.right + left) / 2)
}

const isCrowded = (whole: Extent, room: Extent): boolean =>
  room.left < whole.left - SLACK || room.right > whole.right + SLACK

function narrow(stretch: Stretch, crowded: [Cut, Extent][]): Stretch[] {
  const ranges: { s: number; end: number; room: Extent }[] = []
  for (const [{ s }, room] of crowded) {
    if (s < stretch.s - MARGIN || s > stretch.end + MARGIN || !isCrowded(wholeExtent(stretch.section), room)) continue
    const last = ranges.at(-1)
    const end = s + SHORTEST_RELIEF > stretch.end ? stretch.end : s + MARGIN
    if (!last || s - last.end > SHORTEST_RELIEF)
      ranges.push({ s: s - SHORTEST_RELIEF < stretch.s ? stretch.s : s - MARGIN, end, room })
    else {
      last.end = end
      last.room = { left: Math.min(last.room.left, room.left), right: Math.max(last.room.right, room.right) }
    }
  }
  const parts = ranges.flatMap(({ s, end, room }, i) => [
    { ...stretch, s: ranges[i - 1]?.end ?? stretch.s, end: s },
    { ...stretch, s, end, section: squeezed(stretch.section, room) },
  ])
  return [...parts, { ...stretch, s: ranges.at(-1)?.end ?? stretch.s }].filter(({ s, end }) => end > s)
}
