// New elements in the snippet syntax of text editors: ${1:value} is a stop for the Tab key, and a tab is one indent.
import { freshIds } from '../actions/references/references'
import { attributesOf, childrenOf, variantOf, type AttributeSpec, type ElementSpec } from '../catalogue'
import { starterValue } from '../catalogue/starter'
import { revisionOf, type MapDocument } from '../document/document'
import { newlineOf } from '../document/style'
import { wrapAngle } from '../geometry/pose'
import { endPose } from '../geometry/reference-line'
import { toNumber } from '../xml/node'
import { readSegment } from './describe'
import type { TolerantNode } from './tolerant-tree'

/** Snippets also get what 1.5 requires: earlier schemas require nothing, and later ones omit some of what readers need. */
const STRICTEST_REVISION = 5
const ALSO_WANTED = /^(predecessor|successor|connection) contactPoint$/
const USUAL: Record<string, string> = {
  'road length': '50',
  'road junction': '-1',
  'geometry length': '50',
  'arc curvature': '0.02',
  'spiral curvEnd': '0.02',
  'paramPoly3 bU': '50',
  'width a': '3.5',
  'header revMajor': '1',
}
const LANE_IDS: Record<string, number> = { left: 1, center: 0, right: -1 }

export interface InsertionPoint {
  doc: MapDocument
  parent: TolerantNode
  offset: number
}

/** An element with its required attributes and children. `shape` chooses the child of a geometry. */
export function elementSnippet(point: InsertionPoint, spec: ElementSpec, shape?: string): string {
  const { doc, parent } = point
  const revision = revisionOf(doc)
  const breaks = !!newlineOf(doc) || doc.blocks.length < 6
  let stops = 0

  const write = (element: ElementSpec, within: string, given: Record<string, string> = {}): string[] => {
    const { name } = element
    const variant = variantOf(element, revision, undefined)
    const attributes = wanted(element, revision, variant).map((attribute) => {
      if (given[attribute.name] !== undefined) return ` ${attribute.name}="${given[attribute.name]}"`
      const usual = usualValue(point, name, within, attribute)
      const choices = attribute.type === 'enum' && usual === undefined && attribute.values
      const value = usual ?? (attribute.refersTo ? '' : starterValue(attribute))
      return ` ${attribute.name}="\${${++stops}${choices ? `|${choices.join(',')}|` : `:${value}`}}"`
    })
    const tag = name + attributes.join('')
    const offered = childrenOf(element, revision, variant)
    const needed =
      neededIn(name, within, shape) ??
      offered.filter(({ min, alternatives }) => min && !alternatives?.length).map((each) => each.name)
    const inside = needed.flatMap((each) => {
      const child = offered.find((offer) => offer.name === each)
      return child ? write(child.element, name) : []
    })
    if (!inside.length && element.text(revision)) return [`<${tag}>\${${++stops}}</${name}>`]
    if (!inside.length && (attributes.length || element !== spec || name === 'line')) return [`<${tag}/>`]
    return [`<${tag}>`, ...(inside.length ? inside : ['$0']).map((line) => (breaks ? `\t${line}` : line)), `</${name}>`]
  }
  return write(spec, parent.name, spec.name === 'geometry' ? chainedStart(point) : {}).join(breaks ? '\n' : '')
}

function wanted(spec: ElementSpec, revision: number, variant: string | undefined): AttributeSpec[] {
  const strict = spec.revisions.includes(STRICTEST_REVISION) ? attributesOf(spec, STRICTEST_REVISION) : []
  return attributesOf(spec, revision, variant).filter(
    ({ name, required }) =>
      required ||
      strict.some((each) => each.name === name && each.required) ||
      ALSO_WANTED.test(`${spec.name} ${name}`),
  )
}

/** The children for an element that would be useless with only those that the schema requires. */
function neededIn(name: string, within: string, shape: string = 'line'): string[] | undefined {
  if (name === 'geometry') return [shape]
  if (name === 'lane') return within === 'center' ? [] : ['width']
  if (name === 'laneSection') return ['center', 'right']
  if (name === 'connection') return ['laneLink']
  return Object.hasOwn(LANE_IDS, name) ? ['lane'] : undefined
}

function usualValue(
  { doc, parent }: InsertionPoint,
  name: string,
  within: string,
  attribute: AttributeSpec,
): string | undefined {
  if (name === 'lane' && attribute.name === 'type' && attribute.type === 'enum')
    return within === 'center' ? 'none' : 'driving'
  if (attribute.name !== 'id' || attribute.refersTo) return USUAL[`${name} ${attribute.name}`]
  if (!parent.parent && within === parent.name) return freshIds(doc, name)()
  const siblings = within === parent.name ? parent.children.filter((each) => each.name === name) : []
  const highest = siblings.reduce((most, { attrs }) => Math.max(most, Math.abs(toNumber(attrs.id)) || 0), 0)
  if (name === 'lane') return String(LANE_IDS[within]! * (highest + 1))
  return name === 'connection' ? String(siblings.length && highest + 1) : undefined
}

/** The s, x, y and hdg at the end of the preceding segment. */
function chainedStart({ parent, offset }: InsertionPoint): Record<string, string> {
  const before = parent.children.findLast(
    ({ name, form, start }) => name === 'geometry' && form !== 'unfinished' && start < offset,
  )
  const previous = before && readSegment(before)
  if (!previous) return {}
  const { x, y, hdg } = endPose(previous)
  const exact = (value: number, decimals: number): string => String(Number(value.toFixed(decimals)))
  const heading = Math.abs(hdg) > 2 * Math.PI ? wrapAngle(hdg) : hdg
  return { s: exact(previous.s + previous.length, 9), x: exact(x, 9), y: exact(y, 9), hdg: exact(heading, 12) }
}
