// Where the lines of a mark lie. They are placed from its start, so cutting or turning a road rewrites them.
import { valueAt } from '../geometry/cubic'
import { numberOr } from '../model/lane-records'
import { Reader } from '../model/reader'
import { metres } from '../rules/words'
import { child, children, type XmlNode } from '../xml/node'
import { UNMOVED } from './change'
import { bothSides, SIDES, type Sides } from './pairing'
import { schemaAt } from './schema'
import { differences, filtered } from './tree'

/** A mark that starts at `s`, followed between two stations. */
export interface Painted {
  node: XmlNode
  s: number
  from: number
  to: number
}

/** Metres. */
const SAME = 10 * UNMOVED
const SWAY_STEPS = 16

/** A mark without what `paintDifferences` compares. */
export function withoutPlaces(node: XmlNode): XmlNode {
  const inside = node.children.filter(({ name }) => name !== 'explicit' && name !== 'sway')
  const isPlace = (name: string): boolean => node.name === 'line' && (name === 'sOffset' || name === 'tOffset')
  return filtered(node, (name) => !isPlace(name), inside.map(withoutPlaces))
}

/** Stations are compared only if `evenly`, which says that the two stretches are of one length. */
export function paintDifferences(marks: Sides<Painted>, evenly: boolean): string[] {
  if (SIDES.every((side) => !marks[side].node.children.length)) return []
  const way = bothSides((side) => (marks[side].to < marks[side].from ? -1 : 1))
  const lines = bothSides((side) => children(child(marks[side].node, 'type'), 'line'))
  const phrases: string[] = []
  const say = (what: string, apart: number): void => {
    if (apart > SAME) phrases.push(`roadMark ${what} by ${metres(apart)}`)
  }
  const apart = ({ before, after }: Sides<number>): number => Math.abs(before - after)

  for (let i = 0; lines.before.length === lines.after.length && i < lines.after.length; i++) {
    const value = (name: string): Sides<number> => bothSides((side) => numberOr(lines[side][i]!, name, 0))
    const [across, offset, painted, space] = [value('tOffset'), value('sOffset'), value('length'), value('space')]
    say('line moved sideways', apart(bothSides((side) => way[side] * across[side])))
    // A pattern that only starts anew, or runs on, at a cut is part of that cut.
    if (!evenly || [apart(painted), apart(space)].some((each) => each > SAME) || apart(offset) <= SAME) continue
    const period = painted.after > 0 && space.after > 0 ? painted.after + space.after : 0
    const first = bothSides((side) => {
      const { s, from } = marks[side]
      return way[side] * (s + offset[side] - from) - (way[side] < 0 ? painted[side] : 0)
    })
    const phase = period && apart(first) % period
    say('dashes moved along', Math.min(phase, period - phase))
    // Read backwards, a line cannot stop short of its mark's end.
    if (way.before > 0 && way.after > 0 && Math.max(first.before, first.after) > period + SAME)
      say('line’s start moved', apart(bothSides((side) => Math.max(0, first[side]))))
  }
  if (!evenly) return phrases

  const sways = bothSides((side) => new Reader().cubics(marks[side].node, 'sway', 'ds', marks[side].s))
  const swayAt = (share: number): Sides<number> =>
    bothSides(
      (side) => way[side] * valueAt(sways[side], marks[side].from + share * (marks[side].to - marks[side].from)),
    )
  if (sways.before.length || sways.after.length)
    say('sway moved', Math.max(...Array.from({ length: SWAY_STEPS }, (_, i) => apart(swayAt((i + 0.5) / SWAY_STEPS)))))

  const explicit = bothSides((side) => explicitLines(marks[side], way[side], marks.after.from, way.after))
  const schema = schemaAt('road', 'lanes', 'laneSection', 'right', 'lane', 'roadMark', 'explicit')
  const found = differences(explicit.before, explicit.after, schema, () => SAME)
  return [...phrases, ...found.map((phrase) => `roadMark explicit ${phrase}`)]
}

/** What lies between the two stations, restated for a road that has the first of them at `start`, and runs `onward`. */
function explicitLines({ node, s, from, to }: Painted, way: number, start: number, onward: number): XmlNode {
  const lines = children(child(node, 'explicit'), 'line').flatMap((line) => {
    const first = s + numberOr(line, 'sOffset', 0)
    const low = Math.max(first, Math.min(from, to))
    const high = Math.min(first + numberOr(line, 'length', 0), Math.max(from, to))
    if (high - low <= SAME) return []
    const at = Math.min(...[low, high].map((each) => start + onward * way * (each - from)))
    const tOffset = String(onward * way * numberOr(line, 'tOffset', 0))
    return { ...line, attrs: { ...line.attrs, sOffset: at.toFixed(4), length: String(high - low), tOffset } }
  })
  lines.sort(
    (a, b) => Number(a.attrs.sOffset) - Number(b.attrs.sOffset) || Number(a.attrs.tOffset) - Number(b.attrs.tOffset),
  )
  return { ...node, attrs: {}, text: undefined, children: lines }
}
