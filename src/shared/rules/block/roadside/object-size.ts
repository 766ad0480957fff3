import { toNumber, type XmlNode } from '../../../xml/node'
import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { SCHEMA } from '../schema/violations'
import { fix } from '../subject'
import { placedIn } from '../placed'

const SINCE = 7
const SCHEMA_SINCE = 8
const EITHER = 'road.object.circular_vs_angular'

export const objectSize: BlockRule = {
  name: 'object-size',
  title: 'An object is both round and angular',
  help: 'From 1.7, an object has either a radius, or a length and a width.',
  severity: 'warning',
  asam: [EITHER, SCHEMA],
  needs: 'roadside',
  check(subject, report) {
    if (subject.revision < SINCE) return
    const nodes = placedIn(subject, 'objects').filter(
      ({ name, attrs }) =>
        name === 'object' && attrs.radius !== undefined && (attrs.length ?? attrs.width) !== undefined,
    )
    if (!nodes[0]) return
    const keepRadius = ({ attrs }: XmlNode): boolean =>
      toNumber(attrs.radius) > 0 && !(toNumber(attrs.length) * toNumber(attrs.width) > 0)
    const without = (round: (node: XmlNode) => boolean) =>
      subject.setEach(
        nodes.map((node) => [node, round(node) ? { length: undefined, width: undefined } : { radius: undefined }]),
      )
    report({
      message: `${subject.describe(nodes[0])} has a radius beside a length or a width.${andMore(nodes.length)}`,
      node: nodes[0],
      attribute: 'radius',
      asam: subject.revision >= SCHEMA_SINCE ? [EITHER, SCHEMA] : [EITHER],
      fixes: [
        fix('Keep the box, where it has a size', false, without(keepRadius)),
        fix(
          'Keep the radius',
          false,
          without(() => true),
        ),
      ],
    })
  },
}
