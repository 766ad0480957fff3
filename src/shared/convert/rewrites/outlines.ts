// 1.4 has one bare outline. From 1.5 any number stand in <outlines>, and 1.9 lets their edges be curves.
import { copyOf, drop } from '../../actions/tree'
import { toWorld } from '../../geometry/pose'
import { curveOf } from '../../geometry/reference-line'
import { clamp } from '../../clamp'
import { lookOf } from '../../mesh/furniture/looks'
import { numberOr } from '../../model/lane-records'
import { readShape } from '../../model/plan-view'
import { isTrue, Reader } from '../../model/reader'
import { tidy } from '../../rules/words'
import { child, children, detached, element, type XmlNode } from '../../xml/node'
import { withoutLead } from '../kept/format'
import { WHOLE, type Rewriting } from '../kept/rewriting'
import type { Rewrite } from './rewrite'

const [FIRST_OUTLINES_REVISION, FIRST_CURVE_REVISION] = [5, 9]
/** Metres between the corners that stand for a curve, and the most that one curve gets. */
const [CORNER_STEP, MOST_CORNERS] = [0.25, 200]

/** CARLA reads a crosswalk's outline only where it is bare, which every revision allows. */
const isCrosswalk = ({ attrs }: XmlNode): boolean => /crosswalk/i.test(`${attrs.type} ${attrs.name}`)

/** What the object's type says of an outline that does not say whether it is closed. */
export function isUsuallyClosed({ attrs }: XmlNode): boolean {
  const { form } = lookOf(attrs)
  if (form === 'fence' || form === 'rail') return false
  return form !== 'paint' || !/line|solid|dashed/i.test(`${attrs.subtype} ${attrs.name}`)
}

const wrappedAttributes = (object: XmlNode): XmlNode['attrs'] => ({ id: '0', closed: String(isUsuallyClosed(object)) })

function wrap(object: XmlNode): void {
  const bare = child(object, 'outline')
  if (!bare || child(object, 'outlines') || isCrosswalk(object)) return
  const outline = withoutLead(detached(bare))
  // esmini takes an outline for open unless it is told otherwise.
  outline.attrs = { ...wrappedAttributes(object), ...outline.attrs }
  object.children = object.children.map((each) => (each === bare ? element('outlines', {}, [outline]) : each))
}

function unwrap(object: XmlNode, rewriting: Rewriting): void {
  const holder = child(object, 'outlines')
  const outer = children(holder, 'outline').find(({ attrs }) => isTrue(attrs.outer ?? 'true'))
  if (!holder || !outer || child(object, 'outline')) return
  const bare = { ...detached(outer), attrs: {} }
  const isAsWrapped =
    holder.children.length === 1 &&
    !isCrosswalk(object) &&
    Object.entries(outer.attrs).every(([name, value]) => name === 'outer' || wrappedAttributes(object)[name] === value)
  if (isAsWrapped && !rewriting.originOf(holder, WHOLE))
    return void (object.children = object.children.map((each) => (each === holder ? bare : each)))
  drop(bare, ({ name }) => !/^(corner|curve)/.test(name))
  const { closed = String(isUsuallyClosed(object)) } = outer.attrs
  if (isTrue(closed) !== isUsuallyClosed(object)) {
    // A ring is closed by its first corner, and an open line goes back the way that it came, so that it has no area.
    const corners = bare.children.filter(({ name }) => name.startsWith('corner'))
    const more = isTrue(closed) ? corners.slice(0, 1) : corners.slice(1, -1).toReversed()
    bare.children = bare.children.concat(more.map(copyOf))
  }
  rewriting.replace(object, [holder], [bare])
}

function cornersOf(curve: XmlNode, isLast: boolean): XmlNode[] {
  const value = (name: string): number => numberOr(curve, name, 0)
  const [shape, length] = [readShape(curve, new Reader()), value('length')]
  const along = shape && length > 0 ? curveOf({ shape, length }) : undefined
  const steps = shape?.kind === 'line' ? 1 : clamp(Math.ceil(length / CORNER_STEP), 4, MOST_CORNERS)
  const start = { x: value('u'), y: value('v'), hdg: value('hdg') }
  const { z, height, id } = curve.attrs
  return Array.from({ length: along ? steps + Number(isLast) : 1 }, (_, i) => {
    const { x, y } = along ? toWorld(start, along((length * i) / steps)) : start
    return element('cornerLocal', { u: tidy(x), v: tidy(y), z, height, id: i ? undefined : id })
  })
}

export const outlines: Rewrite = {
  visitors: ({ from, to }) => ({
    object(node, rewriting) {
      if (to < FIRST_OUTLINES_REVISION) unwrap(node, rewriting)
      else if (from < FIRST_OUTLINES_REVISION) wrap(node)
    },
    outline(node, rewriting) {
      const curves = to < FIRST_CURVE_REVISION ? children(node, 'curveLocal') : []
      const corners = curves.flatMap((curve) => cornersOf(curve, curve === curves.at(-1)))
      rewriting.replace(node, curves, corners)
    },
    borders(node, rewriting, object) {
      // The schemas let a border name only a bare outline in 1.5, and only one of <outlines> in 1.6 and 1.7.
      const named = to === 5 ? children(object, 'outline') : children(child(object, 'outlines'), 'outline')
      if (to < FIRST_OUTLINES_REVISION || to > 7) return
      for (const border of children(node, 'border'))
        if (!named.some(({ attrs }) => attrs.id === border.attrs.outlineId)) rewriting.replace(node, [border])
    },
    outlines(node, rewriting) {
      // Those schemas also key the outlines by an id that is otherwise optional.
      const all = to === 6 || to === 7 ? children(node, 'outline') : []
      let free = all.reduce((most, each) => Math.max(most, numberOr(each, 'id', -1) + 1), 0)
      const seen = new Set<string>()
      for (const outline of all) {
        const id = (outline.attrs.id ??= String(free++))
        if (seen.has(id)) rewriting.setAttribute(outline, 'id', String(free++))
        seen.add(id)
      }
    },
  }),
}
