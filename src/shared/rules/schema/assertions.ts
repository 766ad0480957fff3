// The conditions across attributes and children that the schemas state from 1.8.
import { child, children, toNumber, type XmlNode } from '../../xml/node'
import { slotOf, type Grammar } from './grammar'
import type { AssertionName, Report } from './violation'

const ASSERTIONS_SINCE = 8

type Fail = (assertion: AssertionName, problem: string, attribute?: string) => void

const has = (node: XmlNode, attribute: string): boolean => node.attrs[attribute] !== undefined
const contains = (node: XmlNode, name: string): boolean =>
  node.children.some((each) => each.name === name || (each.name !== 'userData' && contains(each, name)))

interface ObjectLimits {
  /** The children that this type of object may not have. */
  without: string[]
  angular?: true
  /** Whether its repeats must make one continuous body, or must not. */
  continuous?: boolean
}

const BARE = ['material', 'surface', 'parkingSpace']
const OBJECT_LIMITS = new Map<string | undefined, ObjectLimits>([
  ['barrier', { without: [...BARE, 'skeleton'], angular: true, continuous: true }],
  ['building', { without: [...BARE, 'skeleton'], continuous: false }],
  ['crosswalk', { without: ['skeleton', 'parkingSpace'], angular: true, continuous: false }],
  ['gantry', { without: BARE, angular: true, continuous: false }],
  ['obstacle', { without: [...BARE, 'skeleton'], continuous: false }],
  ['parkingSpace', { without: ['skeleton'], angular: true, continuous: false }],
  ['pole', { without: BARE, continuous: false }],
  ['roadMark', { without: ['skeleton', 'parkingSpace'], angular: true, continuous: false }],
  ['roadSurface', { without: ['skeleton', 'parkingSpace'], continuous: false }],
  ['trafficIsland', { without: ['skeleton', 'surface', 'parkingSpace'] }],
  ['tree', { without: BARE, continuous: false }],
  ['vegetation', { without: [...BARE, 'skeleton'], continuous: false }],
])

function objectSize(node: XmlNode, angular: boolean, fail: Fail): void {
  const sides = ['length', 'width'].filter((name) => has(node, name))
  if (!has(node, 'radius')) {
    if (sides.length === 1) fail('object-size', 'needs both length and width, or neither', sides[0])
  } else if (sides.length > 0) fail('object-size', 'may have a radius, or a length and a width, but not both', 'radius')
  else if (angular) fail('object-type', `is of type ${node.attrs.type}, and so may not have a radius`, 'radius')
}

function object(node: XmlNode, fail: Fail, revision: number): void {
  const { type } = node.attrs
  const { without = [], angular = false, continuous } = OBJECT_LIMITS.get(type) ?? {}
  objectSize(node, angular, fail)
  for (const name of without)
    if (child(node, name)) fail('object-type', `is of type ${type}, and so may not hold <${name}>`)
  const steps = children(node, 'repeat')
    .map((repeat) => toNumber(repeat.attrs.distance))
    .filter((step) => step >= 0)
  if (steps.length > 0 && steps.every((step) => (step === 0) === !continuous) && continuous !== undefined)
    fail(
      'object-type',
      `is of type ${type}, and so must repeat with a distance ${continuous ? 'of' : 'greater than'} 0`,
    )
  const outlines = children(child(node, 'outlines'), 'outline')
  if (revision >= 9 && child(node, 'markings') && outlines.some((outline) => child(outline, 'markings')))
    fail('markings-twice', 'may have markings in its outlines or beside them, but not both')
}

/** Paint and edgings lie either where an attribute says, or between corners. */
const placedBy =
  (attribute: string) =>
  (node: XmlNode, fail: Fail): void => {
    const corners = children(node, 'cornerReference').length
    if (has(node, attribute) ? corners > 0 : corners < 2)
      fail('corner-references', `needs either ${attribute} or at least two <cornerReference> elements, but not both`)
  }

function lanes(node: XmlNode, fail: Fail, revision: number): void {
  const sections = children(node, 'laneSection')
  if (revision >= 9 && node.attrs.layer === 'permanent' && sections.some((section) => has(section, 'length')))
    fail('length-on-permanent-layer', 'is of the permanent layer, and so may not give its sections a length')
  if (child(node, 'laneOffset') && sections.some((section) => contains(section, 'border')))
    fail('border-with-offset', 'may not combine <laneOffset> with lanes that have a <border>')
}

function lateralProfile(node: XmlNode, fail: Fail): void {
  if (child(node, 'crossSectionSurface') && (child(node, 'superelevation') || child(node, 'shape')))
    fail('surface-with-profile', 'may not combine <crossSectionSurface> with <superelevation> or <shape>')
}

function signal(node: XmlNode, fail: Fail): void {
  if (
    node.attrs.type === 'multiBoard' &&
    !(node.attrs.dynamic === 'yes' && child(node, 'vmsBoard') && child(node, 'staticBoard'))
  )
    fail('multi-board', 'is of type multiBoard, and so must be dynamic, and hold a <staticBoard> and a <vmsBoard>')
}

const objectBorder = placedBy('useCompleteOutline')
const ASSERTIONS = new Map(
  Object.entries({ object, lanes, lateralProfile, signal, marking: placedBy('side'), border: objectBorder }),
)

export function checkAssertions(node: XmlNode, grammar: Grammar, report: Report): void {
  const check = grammar.revision >= ASSERTIONS_SINCE && ASSERTIONS.get(node.name)
  // A lane's border shares only its name with an object's.
  if (!check || (check === objectBorder && !slotOf(grammar, 'cornerReference'))) return
  check(
    node,
    (assertion, problem, name) => report({ kind: 'assertion', node, assertion, problem, name }),
    grammar.revision,
  )
}
