import { children } from '../../../xml/node'
import { hazard } from './hazard'

export const junctionKind = hazard({
  name: 'junction-kind',
  title: 'A direct or virtual junction',
  help: 'Only common junctions work in every reader. The fix gives the same surface and the same turns as a common one, with connecting roads cut from its arms.',
  severity: 'error',
  *find({ root }) {
    const { type, id = '' } = root.attrs
    if (root.name !== 'junction' || (type !== 'direct' && type !== 'virtual')) return
    const lacksRoad =
      type === 'virtual' && children(root, 'connection').some(({ attrs }) => attrs.connectingRoad === undefined)
    yield {
      variant: lacksRoad ? 'virtual-connection' : type,
      node: root,
      attribute: 'type',
      fact: `is a ${type} junction${lacksRoad ? ', with a connection that has no connecting road' : ''}`,
      mend: { title: 'Make it a common junction', call: () => ({ action: 'make-junction-common', junction: id }) },
    }
  },
})
