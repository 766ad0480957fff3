import { signalKind } from '../../../model/signals'
import { child, toNumber, type XmlNode } from '../../../xml/node'
import { trailAt } from '../../../xml/path'
import { quoted } from '../../words'
import { inferValue } from '../schema/infer'
import type { Subject } from '../subject'
import { elementsIn } from './contents'
import { hazard, type Mend } from './hazard'

const CUBIC = 'a b c d'

/** By the element's name, with its parent's where that decides. */
const REQUIRED = new Map(
  Object.entries({
    header: 'revMajor revMinor',
    offset: 'x y z',
    road: 'id junction length',
    geometry: 's x y hdg length',
    arc: 'curvature',
    spiral: 'curvStart curvEnd',
    poly3: CUBIC,
    paramPoly3: 'aU bU cU dU aV bV cV dV',
    elevation: `s ${CUBIC}`,
    laneOffset: `s ${CUBIC}`,
    'lane/width': `sOffset ${CUBIC}`,
    laneSection: 's',
    lane: 'id type',
    'lane/speed': 'sOffset max',
    access: 'restriction',
    signal: 'id type orientation s dynamic',
    validity: 'fromLane toLane',
    object: 's t',
    repeat: 'distance length',
    connection: 'id incomingRoad connectingRoad contactPoint',
  }).map(([name, attributes]) => [name, attributes.split(' ')]),
)
const BY_PARENT = ['width', 'speed']
/** The others are numbers. */
const TEXTS = new Set(
  'id junction type orientation dynamic restriction contactPoint elementType elementId incomingRoad connectingRoad'.split(
    ' ',
  ),
)
const NAMES = new Set([...REQUIRED.keys(), ...BY_PARENT, 'predecessor', 'successor'])
const OF_ROAD_LINK = ['elementType', 'elementId']

/** What Lanewright and the other readers take an absent value for. */
const USUAL: Record<string, string> = {
  'road.junction': '-1',
  'lane.type': 'none',
  'signal.type': '-1',
  'signal.orientation': 'none',
}
const USUALLY_ZERO = /^(offset\.|repeat\.|speed\.sOffset|\w+\.[b-d]$|paramPoly3\.(?!bU))/

export const requiredAttribute = hazard({
  name: 'required-attribute',
  title: 'An attribute that a reader insists on',
  help: 'Some readers give up on an attribute that is absent or no number, even where the revision lets it be, or where others have a default for it. SUMO tells an element by its name alone, so it does that inside user data too.',
  severity: 'error',
  *find(subject) {
    const { root } = subject
    // The connections of the other kinds rightly lack some.
    if (root.name === 'junction' && (root.attrs.type ?? 'default') !== 'default') return
    const roadLinks = subject.road && child(root, 'link')
    for (const [node, parent] of elementsIn(root, NAMES, true)) {
      const { name, attrs } = node
      const isRoadLink = !!parent && parent === roadLinks && (name === 'predecessor' || name === 'successor')
      const required = isRoadLink
        ? OF_ROAD_LINK
        : REQUIRED.get(BY_PARENT.includes(name) ? `${parent?.name}/${name}` : name)
      for (const attribute of required ?? []) {
        const value = attrs[attribute]
        if (value !== undefined && (TEXTS.has(attribute) || !Number.isNaN(toNumber(value)))) continue
        const variant = `${name}.${attribute}`
        if (value === undefined) {
          const mend = isNamesake(subject, node) ? asideMend(node) : mendOf(subject, node, attribute)
          yield { variant, node, fact: `has no ${attribute}`, mend }
        } else {
          const mend = name === 'speed' ? asideMend(node) : undefined
          yield { variant, node, attribute, fact: `has ${attribute}=${quoted(value)}, which is no number`, mend }
        }
      }
      if (isRoadLink && attrs.contactPoint === '') {
        const mend = { title: 'Leave out the empty contactPoint', values: { contactPoint: undefined } }
        yield {
          variant: `${name}.contactPoint`,
          node,
          attribute: 'contactPoint',
          fact: 'has an empty contactPoint',
          mend,
        }
      }
    }
  },
})

/** Whether it only shares its name with the element that has those attributes. */
function isNamesake({ root }: Subject, { name, start }: XmlNode): boolean {
  const names = trailAt(root, start).map((each) => each.name)
  return (
    names.includes('userData') || names.includes('semantics') || (name === 'geometry' && names.at(-2) !== 'planView')
  )
}

const asideMend = (node: XmlNode): Mend => ({ title: `Set the <${node.name}> aside`, choice: true, setAside: [node] })

function mendOf(subject: Subject, node: XmlNode, attribute: string): Mend | undefined {
  const { name, attrs } = node
  const variant = `${name}.${attribute}`
  if (variant === 'connection.id')
    return { title: 'Number the connections', call: () => ({ action: 'number-ids', elements: ['connection'] }) }
  if (attribute === 'elementId' && !Object.keys(attrs).length)
    return { title: 'Set the empty link aside', setAside: [node] }
  const value =
    variant === 'signal.dynamic'
      ? signalKind(node).endsWith('light')
        ? 'yes'
        : 'no'
      : (USUAL[variant] ?? (USUALLY_ZERO.test(variant) ? 0 : undefined))
  if (value !== undefined) return { title: `Set ${attribute}="${value}"`, values: { [attribute]: value } }
  const inferred = inferValue(subject, node, attribute)
  if (inferred === undefined) return undefined
  const choice = attribute !== 's' && node !== subject.root
  return { title: `Take ${attribute} from the segments around`, choice, values: { [attribute]: inferred } }
}
