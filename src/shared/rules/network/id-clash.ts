import { parseBlock } from '../../document/block'
import { refOf } from '../../document/ref-of'
import type { Fix } from '../../finding'
import { isSpeedSignName } from '../../model/objects'
import type { Entry } from '../../network/network'
import { nodeAt } from '../../xml/path'
import type { NetworkRule, Report, Scene } from './rule'
import { capitalised, pointsOf } from './words'

const NUMBERING: Fix = {
  title: 'Number the roads and junctions',
  safe: true,
  actions: [{ action: 'number-ids', elements: ['road', 'junction'] }],
}

export const idClash: NetworkRule = {
  name: 'id-clash',
  title: 'Two ids that a reader cannot tell apart',
  help: 'CARLA does not read whether a link names a road or a junction, reads ids as numbers, and files the objects that it makes speed signs of among the signals. SUMO names the right side of road 1 "-1".',
  severity: 'error',
  asam: [],
  onlyForTargets: true,
  block: (entry, scene) => [...ofBlock(entry, scene), ...ofObjects(entry, scene)],
}

function ofBlock({ key, block: { name, id }, road }: Entry, scene: Scene): Report[] {
  if (id === undefined || (name !== 'road' && name !== 'junction')) return []
  const unpadded = id.replace(/^0+(?=\d+$)/, '')
  const rivals = [
    ...(name === 'junction' ? [['junction-and-road', 'road', id]] : []),
    ...(unpadded === id ? [] : ['road', 'junction'].map((kind) => ['same-number', kind, unpadded])),
    ...(name === 'road' && id.startsWith('-') ? [['minus-sign', 'road', id.slice(1)]] : []),
  ] as [variant: string, kind: string, id: string][]
  return rivals.flatMap(([variant, kind, other]) =>
    scene
      .named(kind, other)
      .slice(0, 1)
      .map((rival) => ({
        variant,
        message: `The map has both ${name} ${id} and ${kind} ${other}.`,
        place: { key, path: '', attribute: 'id' },
        related: { key: rival.key, path: '', attribute: 'id' },
        points: pointsOf(road?.ends.start),
        roads: road ? [id] : [],
        junction: name === 'junction' ? id : undefined,
        fixes: [NUMBERING],
      })),
  )
}

function ofObjects({ key, block, names, road }: Entry, scene: Scene): Report[] {
  return names.given.flatMap(({ kind, id, path }): Report | [] => {
    const [signal] = kind === 'object' ? scene.named('signal', id) : []
    const root = signal && parseBlock(block).root
    if (!root || !isSpeedSignName(nodeAt(root, path)?.attrs.name ?? '')) return []
    let free = `${id}001`
    while (scene.has('signal', free) || scene.has('object', free)) free += '1'
    const renumber: Fix = {
      title: `Give the object the id ${free}`,
      safe: !scene.naming('object', id).length,
      actions: [{ action: 'set-attributes', in: refOf(scene.doc, block), path, values: { id: free } }],
    }
    return {
      variant: 'object-and-signal',
      message: `${capitalised(kind)} ${id} of road ${block.id} is named as a speed sign, and a signal has its id too.`,
      place: { key, path, attribute: 'id' },
      related: { key: signal.key, path: signal.path, attribute: 'id' },
      roads: road ? [road.id] : [],
      fixes: [renumber],
    }
  })
}
