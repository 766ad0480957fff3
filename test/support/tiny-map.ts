// Small maps in a few lines. Each function gives XML; `map` joins it and lays it out, one tag to a line.
import { endPose } from '../../src/shared/geometry/reference-line'
import type { Shape } from '../../src/shared/model/plan-view'

type Values = Record<string, string | number | boolean | undefined>

export function tag(name: string, values: Values = {}, ...inside: (string | undefined)[]) {
  const attributes = Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : ` ${key}="${value}"`))
  const content = inside.join('')
  return `<${name}${attributes.join('')}${content ? `>${content}</${name}>` : '/>'}`
}

const wrapped = (name: string, ...inside: (string | undefined)[]) => (inside.join('') ? tag(name, {}, ...inside) : '')

/** A polynomial record: `cubic('width', { sOffset: 0 }, 3.5)`. */
export const cubic = (name: string, start: Values, a = 0, b = 0, c = 0, d = 0) => tag(name, { ...start, a, b, c, d })

export interface LaneOptions extends Values {
  /** 3.5 unless given; `false` leaves the record out. */
  width?: number | false
  /** The lanes that it links to at the start and the end. */
  from?: number
  to?: number
}

/** Other options become attributes. */
export function lane(id: number, { width = 3.5, from, to, ...values }: LaneOptions = {}, ...inside: string[]) {
  const link = (name: string, other?: number) => (other === undefined ? '' : tag(name, { id: other }))
  const record = width === false ? '' : cubic('width', { sOffset: 0 }, width)
  const links = wrapped('link', link('predecessor', from), link('successor', to))
  return tag('lane', { id, type: 'driving', ...values }, links, record, ...inside)
}

/** Lanes go to their side by their id, in the order given. */
export function section(s: number, ...lanes: string[]) {
  const side = (right: boolean) => lanes.filter((each) => each.startsWith('<lane id="-') === right)
  const center = tag('center', {}, tag('lane', { id: 0, type: 'none' }))
  return tag('laneSection', { s }, wrapped('left', ...side(false)), center, wrapped('right', ...side(true)))
}

export interface RoadOptions {
  /** Where it starts: x, y and heading. */
  at?: [number, number, number?]
  /** Chained. A length is a line; a length and a curvature, an arc; with two curvatures, a spiral. One line of 100 m unless given. */
  segments?: (number | [number, number, number?])[]
  junction?: string
  rule?: 'RHT' | 'LHT'
  /** The links at its start and end: "2 start", "2 end" or "junction 9". */
  from?: string
  to?: string
  /** Lanes 1 and -1 unless given. */
  lanes?: string[]
  /** All that goes into <lanes>, in place of one section of `lanes`. */
  sections?: string[]
  /** XML that stands before <lanes>, and after it. */
  profiles?: string
  after?: string
}

function roadLink(name: string, target?: string) {
  if (!target) return ''
  const [first, second] = target.split(' ')
  return first === 'junction'
    ? tag(name, { elementType: 'junction', elementId: second })
    : tag(name, { elementType: 'road', elementId: first, contactPoint: second })
}

export function road(id: string, options: RoadOptions = {}) {
  const { at: [x, y, hdg = 0] = [0, 0], segments = [100], junction = '-1', rule, from, to } = options
  const { lanes = [lane(1), lane(-1)], sections = [section(0, ...lanes)], profiles, after } = options
  const short = (value: number) => Number(value.toFixed(6))
  let pose = { x, y, hdg }
  let s = 0
  const geometries = segments.map((segment) => {
    const [length, curvStart, curvEnd] = typeof segment === 'number' ? [segment] : segment
    const shape: Shape =
      curvStart === undefined
        ? { kind: 'line' }
        : curvEnd === undefined
          ? { kind: 'arc', curvature: curvStart }
          : { kind: 'spiral', curvStart, curvEnd }
    const { kind, ...values } = shape
    const start = { s: short(s), x: short(pose.x), y: short(pose.y), hdg: Number(pose.hdg.toFixed(9)) }
    pose = endPose({ ...pose, length, shape })
    s += length
    return tag('geometry', { ...start, length: short(length) }, tag(kind, values as Values))
  })
  const links = wrapped('link', roadLink('predecessor', from), roadLink('successor', to))
  const inside = [links, tag('planView', {}, ...geometries), profiles, tag('lanes', {}, ...sections), after]
  return tag('road', { id, length: short(s), junction, rule }, ...inside)
}

/** `connection('0', '1', '10 start', [-1, -1])` leads from road 1 into the start of road 10. */
export function connection(id: string, incomingRoad: string, into: string, ...lanes: [number, number][]) {
  const [connectingRoad, contactPoint] = into.split(' ')
  const laneLinks = lanes.map(([from, to]) => tag('laneLink', { from, to }))
  return tag('connection', { id, incomingRoad, connectingRoad, contactPoint }, ...laneLinks)
}

export const junction = (id: string, ...inside: string[]) => tag('junction', { id }, ...inside)

export function mapOfRevision(revMinor: number, ...blocks: string[]) {
  let depth = 0
  const lines = tag('OpenDRIVE', {}, tag('header', { revMajor: 1, revMinor }), ...blocks)
    .split(/(?<=>)(?=<)/)
    .map((each) => {
      if (each.startsWith('</')) depth--
      const line = '  '.repeat(depth) + each
      if (/^<[^/!][^<]*[^/]>$/.test(each)) depth++
      return line
    })
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`
}

/** A map of revision 1.7. */
export const map = (...blocks: string[]) => mapOfRevision(7, ...blocks)

/** The text with the first match replaced. It throws where there is none, so that no test passes by a typo. */
export function swap(text: string, from: string | RegExp, to: string) {
  const swapped = text.replace(from, to)
  if (swapped === text) throw new Error(`${from} is not in the map`)
  return swapped
}
