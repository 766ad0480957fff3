import { children } from '../../../xml/node'
import type { BlockRule } from '../rule'
import { fix } from '../subject'

const SINCE = 9

export const laneLayers: BlockRule = {
  name: 'lane-layers',
  title: 'Two lane layers of one kind',
  help: 'In 1.9 a road has one permanent layer of lanes, and at most one temporary layer for roadworks.',
  severity: 'error',
  asam: ['road.lane.layer.layer_limits'],
  check(subject, report) {
    const layers = subject.revision >= SINCE ? children(subject.root, 'lanes') : []
    if (layers.length !== 2) return
    const [first, second] = layers.map(({ attrs }) => (attrs.layer === 'temporary' ? 'temporary' : 'permanent'))
    if (first !== second) return
    const [node, layer] = first === 'temporary' ? [layers[0]!, 'permanent'] : [layers[1]!, 'temporary']
    report({
      message: `${subject.name} has two ${first} layers of lanes.`,
      node,
      attribute: 'layer',
      fixes: [fix(`Make this one ${layer}`, false, subject.set(node, { layer }))],
    })
  },
}
