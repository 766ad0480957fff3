import { parentsOf } from '../../../catalogue'
import type { ActionCall, Fix } from '../../../finding'
import type { XmlNode } from '../../../xml/node'
import { andMore, clipped } from '../../words'
import type { BlockRule, Problem } from '../rule'
import { fix, type Subject } from '../subject'
import { meantName, shapeByType, type Unknown } from './misnamed'
import { groupsOf, SCHEMA } from './violations'

const SHAPE_VALUE = /^(curvature|curvStart|curvEnd|[a-d][UV]?|pRange)$/
/** Where one of these is misspelt, readers silently build another road. */
const SHAPING = new Set(
  `link predecessor successor geometry elevationProfile elevation laneOffset laneSection left right lane width border
  connection laneLink contactPoint elementType elementId connectingRoad incomingRoad`.split(/\s+/),
)

export const unknownName: BlockRule = {
  name: 'unknown-name',
  title: 'Unknown or misplaced name',
  help: 'No revision has this name here, so readers pass over it. It is an error where it stands for something that the road needs, as `laneWidth` does for `width`. Data of your own belongs in `userData`.',
  severity: 'error',
  asam: [SCHEMA],
  needs: 'faults',
  check(subject, report) {
    const groups = groupsOf(
      subject,
      ['unknown-element', 'unknown-attribute'],
      ({ node }) => shapeByType(node) && node.start,
    )
    for (const { first, nodes, asam } of groups) {
      const { kind, node, name } = first
      const shape = kind === 'unknown-attribute' ? shapeByType(node) : undefined
      if (shape && SHAPE_VALUE.test(name)) continue
      report({
        asam,
        ...(shape && name === 'type' ? typedGeometry(subject, node, shape) : stranger(subject, first, nodes)),
      })
    }
  },
}

function stranger(subject: Subject, unknown: Unknown, nodes: XmlNode[]): Problem {
  const { node, name } = unknown
  const isElement = unknown.kind === 'unknown-element'
  const holder = isElement ? subject.parentOf(node)! : node
  const spelt = (word: string): string => (isElement ? `<${clipped(word)}>` : clipped(word))
  const meant = meantName(unknown)
  const fixes: Fix[] = [
    fix(
      `Remove ${spelt(name)}`,
      false,
      isElement ? subject.remove(...nodes) : subject.setEach(nodes.map((each) => [each, { [name]: undefined }])),
    ),
  ]
  if (meant) {
    const paths = nodes.map((each) => subject.path(each))
    const rename: ActionCall = {
      action: 'rename',
      in: subject.ref,
      paths,
      to: meant.word,
      ...(!isElement && { attribute: name }),
    }
    fixes.unshift(fix(`Rename to ${spelt(meant.word)}`, false, rename))
  }
  const myth = node.name === 'geometry' && name === 'type' ? ' The element inside gives the shape.' : ''
  const what = isElement ? strayElement(unknown) : `the unknown attribute ${spelt(name)}`
  const grave = meant && (unknown.meant || SHAPING.has(meant.word) || subject.isFlawed(holder))
  return {
    message: `${subject.describe(holder)} has ${what}.${meant ? ` Did you mean ${spelt(meant.word)}?` : myth}${andMore(nodes.length)}`,
    node,
    attribute: isElement ? undefined : name,
    severity: grave ? 'error' : 'warning',
    fixes,
  }
}

/** An element of the standard is only misplaced. A parent that may stand just here is likely the one that was left out. */
function strayElement({ name, allowed }: Unknown): string {
  const parents = parentsOf(name)
  if (!parents.length) return `the unknown element <${clipped(name)}>`
  const near = parents.filter((parent) => allowed.includes(parent))
  const tags = (near.length ? near : parents).map((parent) => `<${parent}>`)
  return `<${name}>, which belongs in ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(tags)}`
}

function typedGeometry(subject: Subject, node: XmlNode, shape: string): Problem {
  const names = Object.keys(node.attrs).filter((name) => SHAPE_VALUE.test(name))
  const attrs = Object.fromEntries(names.map((name) => [name, node.attrs[name]!]))
  const path = subject.path(node)
  const removed = Object.fromEntries(['type', ...names].map((name) => [name, undefined]))
  return {
    message: `${subject.describe(node)} gives its shape as a type, but only an element inside it can. Did you mean <${shape}>?`,
    node,
    attribute: 'type',
    fixes: [
      fix(
        `Write the shape as <${shape}>`,
        false,
        subject.set(node, removed),
        { action: 'add-element', in: subject.ref, path, xml: `<${shape}/>` },
        { action: 'set-attributes', in: subject.ref, path: `${path}/${shape}`, values: attrs },
      ),
    ],
  }
}
