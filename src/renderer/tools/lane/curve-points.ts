// The Width and Offset modes: dragging, adding, typing and removing the points of a curve.
import { clamp } from '../../../shared/clamp'
import type { Place } from '../../../shared/finding'
import type { Editor } from '../../editor/editor'
import { roundTo } from '../../ui/rounding'
import type { Figure } from '../../viewport/figures'
import { sample } from '../../viewport/road-figures'
import type { Display, Drag, Pointer, ToolSession } from '../../viewport/tool'
import { liveDrag } from '../live-drag'
import { alongRoad } from '../point-on-road'
import { previewOf } from '../preview'
import type { Curve } from './curves'

const PIXELS = { point: 9, curve: 6, slide: 14 }
/** Metres that a point stays clear of its neighbours. */
const CLEAR = 0.5

/** A place on a curve, which may be one of its points. */
interface Grip {
  curve: Curve
  s: number
  isPoint: boolean
}

const labelOf = ({ name }: Curve): string => `Change lane ${name.toLowerCase()}`
const pointOf = ({ curve, s }: Grip): ReturnType<Curve['place']> => curve.place(s, curve.valueAt(s))
const pointsOf = (curves: Curve[]): Grip[] =>
  curves.flatMap((curve) => curve.points.map(({ s }) => ({ curve, s, isPoint: true })))

function gripAt(pointer: Pointer, curves: Curve[]): Grip | undefined {
  const away = (grip: Grip): number => pointer.pixelsTo(pointOf(grip))
  const [point] = pointsOf(curves).sort((a, b) => away(a) - away(b))
  if (!point || away(point) <= PIXELS.point) return point
  const { s } = alongRoad(pointer, point.curve.road, point.s, pointer.point[2])
  const curve = curves.find(({ points }) => points[0]!.s + CLEAR < s && s < points.at(-1)!.s - CLEAR)
  if (!curve || away({ curve, s, isPoint: false }) > PIXELS.curve) return undefined
  return { curve, s: roundTo(s, pointer.mod ? 0.01 : 1), isPoint: false }
}

function dragGrip(editor: Editor, grip: Grip, from: Pointer, done: (s: number) => void): Drag {
  const { curve, isPoint } = grip

  const [before, z] = [curve.valueAt(grip.s), pointOf(grip)[2]]
  const grabbed = alongRoad(from, curve.road, grip.s, z)
  const [earlier, later] = [curve.points.findLast(({ s }) => s < grip.s), curve.points.find(({ s }) => s > grip.s)]
  return liveDrag(editor, labelOf(curve), {
    start: { s: grip.s, value: before },
    at(pointer, last) {
      const now = alongRoad(pointer, curve.road, last.s, z)
      // A drag across the road must not nudge the point along it.
      const slides = earlier && later && Math.abs(now.s - grabbed.s) > PIXELS.slide * from.metresPerPixel
      const s = slides ? clamp(roundTo(now.s, pointer.mod ? 0.01 : 1), earlier.s + CLEAR, later.s - CLEAR) : grip.s
      const value = roundTo(before + curve.sign * (now.t - grabbed.t), pointer.mod ? 0.001 : 0.05)
      return { s, value: Math.max(curve.least, value) }
    },
    calls: ({ s, value }) =>
      value < curve.least ? 'A width cannot be negative.' : [curve.set(s, value, isPoint ? grip.s : undefined)],
    typed: () => `the ${curve.name.toLowerCase()}`,
    show({ s, value }, set) {
      const [point, label] = [curve.place(s, value), `s ${roundTo(s, 0.01)} m · ${curve.name}`]
      return {
        figures: [
          { kind: 'line', points: [curve.place(s, 0), point], ink: 'paint' },
          { kind: 'dot', point, ink: 'selected', radius: 6, hollow: true },
        ],
        entry: { point, label, value, unit: 'm', set: (typed) => set({ s, value: typed }) },
      }
    },
    done: ({ s }) => done(s),
  })
}

/** `subject` is what must be selected for there to be curves. */
export function curvePoints(editor: Editor, curves: () => Curve[], subject: 'lane' | 'road'): ToolSession {
  let hover: { place?: Place; grip?: Grip } = {}
  /** The point that keys act on, and what has been typed for it. */
  let chosen: { s: number; typed?: number } | undefined
  const chosenGrip = (): Grip | undefined => pointsOf(curves()).find(({ s }) => Math.abs(s - chosen!.s) < 1e-6)
  const drag = (grip: Grip, from: Pointer): Drag => dragGrip(editor, grip, from, (s) => (chosen = { s }))
  const laneUnder = (pointer: Pointer): Place | undefined => pointer.hits.find(({ lane }) => lane)?.place

  return {
    move(pointer) {
      const grip = pointer && gripAt(pointer, curves())
      hover = grip ? { grip } : { place: pointer && laneUnder(pointer) }
      if (chosen) chosen.typed = undefined
    },
    show() {
      const [all, grip] = [curves(), chosen && chosenGrip()]
      const figures = all.map(({ points, place, valueAt }): Figure => {
        const line = sample(points[0]!.s, points.at(-1)!.s, (s) => place(s, valueAt(s)))
        return { kind: 'line', points: line, ink: 'related', width: 2 }
      })
      if (hover.grip?.isPoint === false) figures.push({ kind: 'dot', point: pointOf(hover.grip), ink: 'related' })
      const display: Display = {
        figures,
        hover: hover.place,
        handles: pointsOf(all).map((each) => ({
          point: pointOf(each),
          title: `${each.curve.name} ${roundTo(each.curve.valueAt(each.s), 0.001)} m`,
          ink: each.s === grip?.s ? 'selected' : 'related',
          drag: (from) => drag(each, from),
        })),
        hints: all.length
          ? [
              ['Drag', 'a point, or the line for a new one'],
              ['Click', 'a point, to type or delete it'],
            ]
          : [['Click', `a ${subject}`]],
      }
      if (!grip) return display
      const { curve, s } = grip
      const { typed } = chosen!
      const value = typed ?? curve.valueAt(s)
      const set = (number: number): void => void (chosen = { s, typed: number })
      return {
        ...display,
        figures: [...figures, { kind: 'dot', point: curve.place(s, value), ink: 'selected' }],
        entry: { point: pointOf(grip), label: `s ${roundTo(s, 0.01)} m · ${curve.name}`, value, unit: 'm', set },
        refusal: typed === undefined ? undefined : previewOf(editor, [curve.set(s, typed)]).refusal,
        hints: [
          ['0–9, Enter', `type the ${curve.name.toLowerCase()}`],
          ['Delete', 'remove the point'],
          ['Esc', 'let go of it'],
        ],
      }
    },
    click(pointer) {
      const [grip, place] = [gripAt(pointer, curves()), laneUnder(pointer)]
      chosen = grip && { s: grip.s }
      if (!grip) editor.select(place ? [subject === 'lane' ? place : { key: place.key, path: '' }] : [], 'viewport')
      else if (!grip.isPoint)
        editor.edits.performOrSay('Add point', [grip.curve.set(grip.s, grip.curve.valueAt(grip.s))])
    },
    drag(from) {
      const grip = gripAt(from, curves())
      return grip && drag(grip, from)
    },
    key(key) {
      const grip = chosen && chosenGrip()
      if (!grip || !['Enter', 'Delete', 'Escape'].includes(key)) return false
      const { curve, s } = grip
      const { typed } = chosen!
      chosen = key === 'Enter' ? { s } : undefined
      if (key === 'Delete') editor.edits.performOrSay('Remove point', [curve.remove(s)])
      if (key === 'Enter' && typed !== undefined) editor.edits.performOrSay(labelOf(curve), [curve.set(s, typed)])
      return true
    },
  }
}
