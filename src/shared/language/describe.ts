// Describes an element or one of its values in words, for hovers.
import { revisionOf, type MapDocument } from '../document/document'
import { cubicRange, cubicValue } from '../geometry/cubic'
import { endPose } from '../geometry/reference-line'
import { readDirection } from '../model/lane-direction'
import { numberOr } from '../model/lane-records'
import { drivesTowards, isDrivable } from '../model/lanes'
import { readPlanView, type Geometry } from '../model/plan-view'
import { Reader } from '../model/reader'
import { element, toNumber, type XmlNode } from '../xml/node'
import type { TolerantNode } from './tolerant-tree'
import { attributeSpec } from './cursor-context'
import { definitionsOf, idUse, type IdUse } from './symbols'
import { lateralOffset, banking, bearing, bend, degrees, figure, length } from './words'

/** One `<geometry>`, without reading its road. Undefined where it cannot be placed. */
export function readSegment(node: XmlNode): Geometry | undefined {
  return readPlanView(element('road', {}, [element('planView', {}, [node])]), new Reader())[0]
}

/** A cubic record's values over the stretch in which it holds. */
export interface CubicExtent {
  from: number
  to: number
  /** The maximum or minimum, if that lies between the ends. */
  extreme: number | undefined
  span: number
}

export function cubicExtentOf(node: TolerantNode): CubicExtent | undefined {
  const [a, b, c, d] = [...'abcd'].map((name) => toNumber(node.attrs[name])) as [number, number, number, number]
  const record = { s: 0, a, b, c, d }
  const span = Math.max(0, endOf(node) - startOf(node))
  const to = b || c || d ? cubicValue(record, span) : a
  if (!Number.isFinite(a + b + c + d + to)) return undefined
  const { min, max } = cubicRange(record, 0, span || 0)
  const extreme = max > Math.max(a, to) + 1e-3 ? max : min < Math.min(a, to) - 1e-3 ? min : undefined
  return { from: a, to, extreme, span }
}

/** Along the road: the s of the element, or of the nearest around it that has one, with any sOffset. */
function startOf(node: TolerantNode): number {
  return numberOr(node, 's', undefined) ?? (node.parent ? startOf(node.parent) + numberOr(node, 'sOffset', 0) : 0)
}

/** A record holds until the next of its kind, or else to the end of its section or road. */
function endOf(node: TolerantNode): number {
  const siblings = node.parent!.children
  for (let i = siblings.indexOf(node) + 1; i < siblings.length; i++)
    if (siblings[i]!.name === node.name) return startOf(siblings[i]!)
  const section = node.parent!.trail.find(({ name }) => name === 'laneSection')
  return section ? endOf(section) : numberOr(node.trail[0], 'length', NaN)
}

function cubicDescriber(
  say: (value: number) => string,
  up: string,
  down: string,
): (node: TolerantNode) => string | undefined {
  return (node) => {
    const found = cubicExtentOf(node)
    if (!found) return undefined
    const [from, to] = [say(found.from), say(found.to)]
    const via = found.extreme === undefined ? '' : `, by way of ${say(found.extreme)}`
    if (from === to) return via ? `${from} at both ends${via}` : `${from} throughout`
    return `${from} ${found.to > found.from ? up : down} ${to} over ${length(found.span)}${via}`
  }
}

const KM_PER_HOUR: Record<string, number> = { 'm/s': 3.6, 'km/h': 1, mph: 1.609344 }

function speed({ attrs }: TolerantNode): string | undefined {
  const [max, unit = 'm/s'] = [toNumber(attrs.max), attrs.unit]
  const kmh = max * KM_PER_HOUR[unit]!
  if (Number.isNaN(kmh)) return undefined
  return `${figure(max, 2)} ${unit}, which is ${unit === 'km/h' ? `${figure(kmh / 3.6, 1)} m/s` : `${figure(kmh, 1)} km/h`}`
}

function segment(node: TolerantNode): string | undefined {
  const geometry = readSegment(node)
  if (!geometry) return undefined
  const { x, y, hdg } = endPose(geometry)
  const end = `s = ${length(geometry.s + geometry.length)}, x = ${length(x)}, y = ${length(y)}`
  return `${length(geometry.length)} of ${geometry.shape.kind}, ending at ${end}, heading ${degrees(hdg)}`
}

function lane(node: TolerantNode): string | undefined {
  const id = toNumber(node.attrs.id)
  if (!Number.isInteger(id)) return undefined
  if (!id) return 'the centre lane, which has no width'
  const rule = node.trail[0]!.attrs.rule === 'LHT' ? 'LHT' : 'RHT'
  const direction = readDirection(node, id, rule)
  const place = `lane ${Math.abs(id)} from the centre, on the ${id > 0 ? 'left' : 'right'}`
  if (direction === 'both') return `${place}; traffic runs both ways`
  const along = drivesTowards({ id, direction }, rule, 'end')
  return isDrivable(node.attrs.type ?? '') ? `${place}; traffic runs ${along ? 'along' : 'against'} s` : place
}

function roadLink({ name, attrs, parent }: TolerantNode): string | undefined {
  if (parent!.parent?.name !== 'road' || !attrs.elementId) return undefined
  const part = attrs.contactPoint ? `the ${attrs.contactPoint} of ` : ''
  return `this road's ${name === 'successor' ? 'end' : 'start'} meets ${part}${attrs.elementType ?? 'road'} ${attrs.elementId}`
}

function curvatures(node: TolerantNode, ...names: string[]): string | undefined {
  const values = names.map((name) => toNumber(node.attrs[name]))
  return values.some(Number.isNaN) ? undefined : values.map(bend).join(' → ')
}

const DESCRIBERS = new Map<string, (node: TolerantNode) => string | undefined>([
  ['geometry', segment],
  ['arc', (node) => curvatures(node, 'curvature')],
  ['spiral', (node) => curvatures(node, 'curvStart', 'curvEnd')],
  ['width', cubicDescriber(length, 'widening to', 'narrowing to')],
  ['border', cubicDescriber(length, 'moving left to', 'moving right to')],
  ['laneOffset', cubicDescriber(length, 'moving left to', 'moving right to')],
  ['elevation', cubicDescriber(length, 'rising to', 'falling to')],
  ['superelevation', cubicDescriber(banking, 'rolling to', 'rolling to')],
  ['crossfall', cubicDescriber(degrees, 'growing to', 'shrinking to')],
  ['laneSection', (node) => `from s = ${length(startOf(node))} to ${length(endOf(node))}`],
  ['speed', speed],
  ['lane', lane],
  ['predecessor', roadLink],
  ['successor', roadLink],
])

export function describeElement(node: TolerantNode): string | undefined {
  return DESCRIBERS.get(node.name)?.(node)
}

export function describeValue(doc: MapDocument, node: TolerantNode, attribute: string): string | undefined {
  const revision = revisionOf(doc)
  const use = idUse(node, attribute, revision)
  if (use) return use.defines ? describeElement(node) : describeReference(doc, use)
  const value = toNumber(node.attrs[attribute])
  if (Number.isNaN(value)) return undefined
  if (/^([abcd]|max)$/.test(attribute) && DESCRIBERS.has(node.name)) return describeElement(node)
  const unit = attributeSpec(node, attribute, revision)?.unit
  if (unit === '1/m') return bend(value)
  if (unit === 'rad')
    return attribute === 'hdg' && /^(geometry|positionInertial)$/.test(node.name) ? bearing(value) : degrees(value)
  if (attribute === 't') return lateralOffset(value)
  if (attribute === 'sOffset' && node.parent!.name === 'lane')
    return `${length(value)} into the section, at s = ${length(startOf(node))}`
  return unit && `${figure(value)} ${unit}`
}

function describeReference(doc: MapDocument, use: IdUse): string | undefined {
  const { kind, id } = use
  if (kind === 'junction' && id === '-1') return 'in no junction'
  const [target, second] = definitionsOf(doc, use)
  if (second) return `more than one ${kind} has the id ${id}`
  if (!target) return kind === 'lane' ? `no lane ${id} is found there` : `there is no ${kind} ${id}`
  const { name, type, length: long } = target.node.attrs
  if (kind === 'lane') return `lane ${id} of road ${target.node.block.id ?? ''}${type ? `, ${type}` : ''}`
  return `${kind} ${id}${name ? ` “${name}”` : ''}${kind === 'road' ? `, ${length(toNumber(long))} long` : ''}`
}
