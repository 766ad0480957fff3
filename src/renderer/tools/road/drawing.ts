// A road while it is being drawn.
import { crossSectionOf, type CrossSection } from '../../../shared/actions/records/cross-section'
import { blocksById } from '../../../shared/document/document'
import type { ActionCall } from '../../../shared/finding'
import { isDrivable } from '../../../shared/model/lanes'
import { roadById } from '../../../shared/model/lookup'
import type { Editor } from '../../editor/editor'
import { wholeOf } from '../../editor/selection'
import { DEGREES_PER_RADIAN } from '../../ui/format'
import type { Figure } from '../../viewport/figures'
import type { Display, NumberEntry, Pointer } from '../../viewport/tool'
import { viewOf } from '../../viewport/view'
import { presetValue } from '../presets'
import type { ShownEnd } from '../road-ends'
import { planner } from './plan'
import { along, freeEndAt, headingTo, lengthTo, onRoad, outwardHeading, PIXELS, snapped, type Origin } from './snap'
import { roadOptions, roadToolOf } from './state'

/** A clicked point, with the free end or the road that it lies on. */
export interface Stop extends Origin {
  end?: ShownEnd
  road?: string
  /** Along that road. */
  s?: number
  guided?: boolean
}

/** Metres within which two points are one. */
const SAME_POINT = 0.01

const HINTS: Display['hints'] = [
  ['Enter', 'finish'],
  ['0–9', 'length'],
  ['Tab', 'heading'],
  ['Backspace', 'take back'],
  ['Ctrl', 'no snapping'],
  ['Esc', 'cancel'],
]

/** A circuit needs three corners, and a start that lies on nothing else. */
const canClose = (stops: readonly Stop[]): boolean => stops.length > 2 && !stops[0]!.end && stops[0]!.road === undefined

const isCircuit = (stops: readonly Stop[]): boolean =>
  canClose(stops.slice(0, -1)) && lengthTo(stops[0]!.point, stops.at(-1)!.point) <= SAME_POINT

/** Where a click would put the next point. */
export function stopAt(editor: Editor, pointer: Pointer, stops: readonly Stop[] = []): Stop {
  const [first, before, last] = [stops[0], stops.at(-2), stops.at(-1)]
  if (canClose(stops) && !pointer.mod && pointer.pixelsTo(first!.point) <= PIXELS.end) return first!
  const end = freeEndAt(
    editor,
    pointer,
    ({ summary }) => lengthTo(summary.pose!.point, first?.point ?? [Infinity, 0, 0]) > 0,
  )
  if (end) return { point: end.summary.pose!.point, hdg: outwardHeading(end), end }
  const { junctions, height } = roadToolOf(editor).getState()
  const joins = junctions && pointer.hits.some(({ lane }) => lane)
  const level = first && (first.end || junctions) ? first.point[2] : viewOf(editor).ground + (junctions ? 0 : height)
  const origin = last && before ? { point: last.point, hdg: headingTo(before.point, last.point) } : last
  const stop = snapped(joins ? pointer.point : pointer.onPlane(level), pointer.metresPerPixel, pointer.mod, origin)
  return (joins && !pointer.mod && onRoad(editor, pointer, stop.point)) || stop
}

export class Drawing {
  readonly stops: Stop[]
  private pointed: Stop | undefined
  /** What was typed for the next leg. */
  private fixed: { length?: number; hdg?: number } = {}
  private field: 'length' | 'hdg' = 'length'
  private readonly plan: ReturnType<typeof planner>

  constructor(
    private readonly editor: Editor,
    first: Stop,
  ) {
    this.plan = planner(editor)
    this.stops = [first]
  }

  get typed(): boolean {
    return (this.fixed.length ?? this.fixed.hdg) !== undefined
  }

  get onEnd(): boolean {
    return !!this.pointed?.end
  }

  /** The pointer is heard only while nothing is being typed, so it takes over the field that is on show. */
  move(pointer: Pointer | undefined): void {
    if (!pointer) return
    delete this.fixed[this.field]
    this.pointed = stopAt(this.editor, pointer, this.stops)
  }

  switchField(): void {
    this.field = this.field === 'length' ? 'hdg' : 'length'
  }

  /** Adds the point that is on show. True if that has finished the road. */
  place(): boolean {
    const next = this.next()
    if (!next) return false
    if (next.end || isCircuit([...this.stops, next])) return this.finish([...this.stops, next])
    this.stops.push(next)
    ;[this.fixed, this.field, this.pointed] = [{}, 'length', undefined]
    return false
  }

  /** False if it cannot be built, and then the drawing goes on. */
  finish(stops: Stop[] = this.stops): boolean {
    const {
      id,
      calls,
      refusal: foreseen,
    } = this.plan(addRoad(this.editor, stops), roadToolOf(this.editor).getState().junctions)
    const refusal =
      foreseen ??
      this.editor.edits.perform('Draw road', calls, {
        select: (doc) => blocksById(doc, 'road', id).map(wholeOf),
      })
    if (refusal) this.editor.notices.say(refusal, 'refusal')
    return !refusal
  }

  show(): Display {
    const next = this.next()
    const stops = next ? [...this.stops, next] : this.stops
    const plan =
      stops.length > 1
        ? this.plan(addRoad(this.editor, stops), roadToolOf(this.editor).getState().junctions)
        : undefined
    const [from, { point: head, end, road, guided }] = [this.stops.at(-1)!.point, stops.at(-1)!]
    const { length, hdg } = this.leg()
    const figures: Figure[] = [
      ...(plan?.figures ?? []),
      { kind: 'line', points: stops.map(({ point }) => point), ink: 'selected', width: 1, dashed: true },
      ...stops.map(({ point }): Figure => ({ kind: 'dot', point, ink: 'selected', radius: 3.5 })),
    ]
    if (next && guided)
      figures.push({
        kind: 'line',
        points: [head, along(head, hdg, length / 2)],
        ink: 'related',
        width: 1,
        dashed: true,
      })
    const closes = isCircuit(stops)
    if (end || closes) figures.push({ kind: 'dot', point: head, ink: 'related', radius: 8, hollow: true })
    const degrees = hdg * DEGREES_PER_RADIAN
    const other = this.field === 'length' ? `${Number(degrees.toFixed(1))}°` : `${Number(length.toFixed(2))} m`
    const note = end ? `Finish on road ${end.road.id}` : road === undefined ? other : `${other}, into road ${road}`
    if (next) figures.push({ kind: 'label', point: head, text: closes ? 'Close the circuit' : note, raise: -28 })
    const entry: Omit<NumberEntry, 'point'> =
      this.field === 'length'
        ? { label: 'Length', value: length, unit: 'm', set: (value) => (this.fixed.length = value) }
        : { label: 'Heading', value: degrees, unit: '°', set: (value) => (this.fixed.hdg = value / DEGREES_PER_RADIAN) }
    return { figures, entry: { ...entry, point: next ? head : from }, refusal: plan?.refusal, hints: HINTS }
  }

  /** With the pointer still on the last point, a typed length goes straight on. */
  private leg(): { length: number; hdg: number } {
    const [before, last] = [this.stops.at(-2), this.stops.at(-1)!]
    const to = this.pointed?.point ?? last.point
    const length = lengthTo(last.point, to)
    const onward = before ? headingTo(before.point, last.point) : (last.hdg ?? 0) + (last.road ? Math.PI / 2 : 0)
    return { length, hdg: length > SAME_POINT ? headingTo(last.point, to) : onward, ...this.fixed }
  }

  private next(): Stop | undefined {
    const { length, hdg } = this.leg()
    if (Math.abs(length) <= SAME_POINT) return undefined
    return this.typed ? { point: along(this.stops.at(-1)!.point, hdg, length) } : this.pointed
  }
}

/** The lanes of the road that a drawing starts or finishes on the side of, if traffic drives both ways there. */
function lanesMet(editor: Editor, ends: Stop[]): CrossSection | undefined {
  const { road: id, s } = ends.find(({ road }) => road !== undefined) ?? {}
  const road = id === undefined ? undefined : roadById(editor.doc, id)
  const section = road && crossSectionOf(road, s!)
  const isTwoWay = section && [section.left, section.right].every((side) => side.some(({ type }) => isDrivable(type)))
  return isTwoWay ? { ...section, offset: undefined } : undefined
}

function addRoad(editor: Editor, stops: Stop[]): ActionCall<'add-road'> {
  const { shape, preset } = roadOptions.getState()
  const { rule, junctions, height } = roadToolOf(editor).getState()
  const ends = [stops[0]!, stops.at(-1)!]
  const [from, to] = [ends[0]!.end?.ref, stops.length > 1 ? ends[1]!.end?.ref : undefined]
  const met = ends.find(({ road }) => road !== undefined)?.point[2]
  const lifted = !junctions && height !== 0
  const z = met ?? (lifted ? viewOf(editor).ground + height : from || to ? undefined : viewOf(editor).ground)
  return {
    action: 'add-road',
    points: stops.filter(({ end }) => !end).map(({ point: [x, y] }) => (from && to && lifted ? [x, y, z!] : [x, y])),
    closed: isCircuit(stops) || undefined,
    from,
    to,
    z,
    curve: shape === 'spline' ? 'spline' : undefined,
    spirals: shape === 'arcs' ? false : undefined,
    crossSection: preset ? presetValue(preset) : from || to ? undefined : lanesMet(editor, ends),
    rule: from || to ? undefined : rule,
  }
}
