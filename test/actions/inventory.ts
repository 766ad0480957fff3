// What a map holds besides its roads, read without the code that carries it.
import { parseBlock } from '../../src/shared/document/block'
import { blocksNamed, textOf, type MapDocument } from '../../src/shared/document/document'
import { project } from '../../src/shared/geometry/project'
import { referencePose } from '../../src/shared/geometry/reference-line'
import { isDrivable } from '../../src/shared/model/lanes'
import { roadOf } from '../../src/shared/model/lookup'
import type { XmlNode } from '../../src/shared/xml/node'

const everything = (node: XmlNode): XmlNode[] => [node, ...node.children.flatMap(everything)]

export const roadsOf = (doc: MapDocument) => blocksNamed(doc, 'road').flatMap((block) => roadOf(block) ?? [])

/** A line for each signal, reference, object, controller entry, piece of user data and comment. */
export function inventoryOf(doc: MapDocument) {
  const nodes = doc.blocks.flatMap((block) => (block.name ? everything(parseBlock(block).root!) : []))
  const named = nodes.flatMap(({ name, attrs }) => {
    if (
      [
        'signal',
        'signalReference',
        'object',
        'objectReference',
        'bridge',
        'tunnel',
        'controller',
        'dependency',
      ].includes(name)
    )
      return `${name} ${attrs.id}`
    return name === 'control' ? `control ${attrs.signalId}` : []
  })
  const data = nodes
    .filter(({ name }) => name === 'userData')
    .map((node) =>
      JSON.stringify(everything(node).map(({ name, attrs, text }) => [name, { ...attrs, travelDir: 0 }, text])),
    )
  const comments = textOf(doc).match(/<!--[^]*?-->/g) ?? []
  return [...named, ...new Set(data), ...new Set(comments)]
}

/** What `before` lists more often than `after`. */
export function missingFrom(after: string[], before: string[]) {
  const left = new Map<string, number>()
  for (const each of after) left.set(each, (left.get(each) ?? 0) + 1)
  return before.filter((each) => left.set(each, (left.get(each) ?? 0) - 1).get(each)! < 0)
}

/** Each signal and object with its place in plan and the way that it faces. */
export function placesOf(doc: MapDocument) {
  return roadsOf(doc).flatMap((road) =>
    road.node.children
      .flatMap(({ children }) => children)
      .filter(({ name }) => road.geometries.length && (name === 'signal' || name === 'object'))
      .map((node) => {
        const { id, s, t, hdg = 0, hOffset = 0, orientation } = node.attrs
        const pose = referencePose(road, Number(s))
        const facing =
          pose.hdg + (node.name === 'object' ? Number(hdg) : Number(hOffset) + (orientation === '-' ? 0 : Math.PI))
        const [x, y] = [pose.x - Number(t) * Math.sin(pose.hdg), pose.y + Number(t) * Math.cos(pose.hdg)]
        return { name: `${node.name} ${id}`, road, node, s: Number(s), t: Number(t), x, y, facing }
      }),
  )
}

export const isInTraffic = (doc: MapDocument, { x, y }: { x: number; y: number }) =>
  roadsOf(doc).some((road) => project(road, x, y).some(({ lane }) => lane && isDrivable(lane.type)))
