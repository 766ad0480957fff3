// What a page lists: a finding, a repair or an error that is left, with the spot that its pictures show.
import type { MapDocument } from '../../document/document'
import type { Point, Severity } from '../../finding'
import type { Site } from '../../heal/healing'
import { junctionById, roadById } from '../../model/lookup'
import { pointAt } from '../../rules/block/position'
import type { Content } from './markup'

export type Kind = Severity | 'repair'

export interface Spot {
  /** The first is the spot itself. Never empty. */
  points: Point[]
  /** The two points are the sides of one gap. */
  isSpan: boolean
  /** Metres: how large the thing to be seen is, where that is known. */
  size?: number
  /** They are tinted. */
  roads: string[]
  /** Of those, the ones whose former edges are drawn after a repair. */
  moved: string[]
}

export interface Entry {
  kind: Kind
  rule: string | undefined
  site: Site
  /** How large the fault or the move is, or 0. Of one kind, the largest come first. */
  metres: number
  spot: Spot | undefined
  /** The words beside the pictures. It is called only for an entry that is listed. */
  text(): Content
}

/** The most pressing first. */
export const KINDS: readonly Kind[] = ['error', 'repair', 'warning', 'info']

export function byUrgency(a: Entry, b: Entry): number {
  return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.metres - a.metres
}

/** The order in which entries get room on a page. Rules take turns, so that thousands of one fault hide no other. */
export function inTurns(entries: readonly Entry[]): Entry[] {
  const turns = new Map<string, number>()
  return entries
    .toSorted(byUrgency)
    .map((entry) => {
      const key = `${entry.kind} ${entry.rule}`
      turns.set(key, (turns.get(key) ?? 0) + 1)
      return { entry, turn: turns.get(key)! }
    })
    .sort((a, b) => KINDS.indexOf(a.entry.kind) - KINDS.indexOf(b.entry.kind) || a.turn - b.turn)
    .map(({ entry }) => entry)
}

/** For what has no point of its own: the middle of its road, or of the first road in its junction. */
export function pointsOrMiddle(doc: MapDocument, points: Point[], roads: string[], site: Site): Point[] {
  if (points.length) return points
  const inside = site.element === 'junction' ? (junctionById(doc, site.id)?.connections ?? []) : []
  for (const id of [...roads, ...inside.flatMap(({ road }) => road ?? [])]) {
    const road = roadById(doc, id)
    const middle = road ? pointAt(road, road.length / 2) : []
    if (middle[0]?.every(Number.isFinite)) return middle
  }
  return []
}
