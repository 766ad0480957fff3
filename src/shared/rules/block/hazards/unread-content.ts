import { isDrivable, type Lane } from '../../../model/lanes'
import { isSpeedSignName } from '../../../model/objects'
import { isTrue } from '../../../model/reader'
import { toNumber, type XmlNode } from '../../../xml/node'
import { placedIn } from '../placed'
import type { Subject } from '../subject'
import { elementsIn } from './contents'
import { hazard, type Sighting } from './hazard'

const always = (): boolean => true
const isNonZero =
  (...names: string[]) =>
  ({ attrs }: XmlNode): boolean =>
    names.some((name) => toNumber(attrs[name]))
const hasCubic = isNonZero('a', 'b', 'c', 'd')

/** By an element's name: whether it says anything that would be missed. */
const TELLING = new Map<string, (node: XmlNode, parent?: XmlNode) => boolean>([
  ...['superelevation', 'crossfall', 'shape', 'sway'].map((name) => [name, hasCubic] as const),
  ...'crossSectionSurface explicit access signalReference objectReference bridge priority marking'
    .split(' ')
    .map((name) => [name, always] as const),
  ['height', isNonZero('inner', 'outer')],
  ['roadMark', ({ attrs }) => attrs.type !== 'none'],
  ['speed', (_, parent) => parent?.name === 'lane'],
  ['controller', (_, parent) => !parent],
])

/** The types between driving lanes that SUMO drops. */
const STRIPS = ['shoulder', 'border', 'median', 'none', 'curb']

export const unreadContent = hazard({
  name: 'unread-content',
  title: 'Something that a reader does not read',
  help: 'No reader uses all of the standard. The map loads, but without this. Nothing else in the file can stand in for it, so there is no fix.',
  severity: 'warning',
  *find(subject, minds) {
    for (const [node, parent] of elementsIn(subject.root, TELLING)) {
      const { name } = node
      if (minds(name) && TELLING.get(name)!(node, parent))
        yield { variant: name, node, who: parent ? subject.name : 'the map', fact: `has <${name}>` }
    }
    for (const node of placedIn(subject, 'objects')) if (node.name === 'object') yield* inObject(node)
    yield* inLanes(subject)
  },
})

function* inObject(node: XmlNode): Generator<Sighting> {
  const { type, name = '' } = node.attrs
  if (type === 'crosswalk' || /crosswalk/i.test(name)) yield { variant: 'crosswalk', node, fact: 'is a crosswalk' }
  else if (!isSpeedSignName(name) && !name.includes('Stencil_'))
    yield { variant: 'object', node, fact: 'is no crosswalk' }
}

const changesWidth = ({ widths }: Lane): boolean =>
  widths.some(({ a, b, c, d }) => Math.abs(a - widths[0]!.a) + Math.abs(b) + Math.abs(c) + Math.abs(d) > 1e-6)

function* inLanes({ road, sides }: Subject): Generator<Sighting> {
  const isBanked = road?.lateral.superelevation.some(({ node }) => hasCubic(node))
  for (const { lanes } of sides) {
    const outermost = lanes.findLastIndex(({ type }) => isDrivable(type))
    for (const [i, lane] of lanes.entries()) {
      const { node, type, widths } = lane
      if (isBanked && isTrue(node.attrs.level))
        yield { variant: 'level', node, attribute: 'level', fact: 'is kept level' }
      if (isDrivable(type) && changesWidth(lane)) yield { variant: 'changing-width', node, fact: 'changes its width' }
      if (i < outermost && STRIPS.includes(type) && widths.some(({ node: record }) => hasCubic(record)))
        yield { variant: 'inner-strip', node, fact: `is of type "${type}", with driving lanes beyond it` }
    }
  }
}
