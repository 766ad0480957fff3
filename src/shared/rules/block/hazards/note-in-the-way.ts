import { shapeNode } from '../../../model/plan-view'
import { child, children, type XmlNode } from '../../../xml/node'
import { hazard, type Sighting } from './hazard'

export const noteInTheWay = hazard({
  name: 'note-in-the-way',
  title: 'User data where a reader expects something else',
  help: 'Some readers take the first child of a `<geometry>` for its shape, and others the last. Some take whatever follows a `<geometry>` or an `<elevation>` for one more. The fix moves it to the end of the road.',
  severity: 'error',
  *find({ road }) {
    if (!road) return
    for (const geometry of children(child(road.node, 'planView'), 'geometry')) {
      const shape = shapeNode(geometry)
      for (const node of shape ? geometry.children : []) {
        const side = node.start < shape!.start ? 'before' : 'after'
        if (node !== shape) yield sighting(node, `${side}-shape`, `stands ${side} the shape of a segment`)
      }
    }
    for (const [holder, name] of [
      ['planView', 'geometry'],
      ['elevationProfile', 'elevation'],
    ] as const) {
      const siblings = child(road.node, holder)?.children ?? []
      const first = siblings.find((node) => node.name === name)
      for (const node of first ? siblings : [])
        if (node.name !== name && node.start > first!.start)
          yield sighting(node, `after-${name}`, `follows a <${name}>`)
    }
  },
})

/** Any other element may be a second shape or a misspelt record, which another rule reports. */
function sighting(node: XmlNode, variant: string, fact: string): Sighting {
  const choice = !['userData', 'include', 'dataQuality'].includes(node.name)
  return {
    variant,
    node,
    fact,
    mend: { title: `Move the <${node.name}> to the end of the road`, choice, setAside: [node] },
  }
}
