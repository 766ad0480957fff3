// What a missing or unreadable value will have been, going by its neighbours.
import { toLocal } from '../../../geometry/pose'
import { endPose } from '../../../geometry/reference-line'
import { readPlanView, type Geometry } from '../../../model/plan-view'
import { Reader } from '../../../model/reader'
import { child, children, element, toNumber, type XmlNode } from '../../../xml/node'
import { tidy } from '../../words'
import type { Subject } from '../subject'

/** Undefined where nothing in the road tells. */
export function inferValue(subject: Subject, node: XmlNode, name: string): number | undefined {
  const { road, plan, root } = subject
  if (node === root) return name === 'length' && plan ? tidy(plan.length) : undefined
  if (!road || node.name !== 'geometry') return undefined
  const nodes = children(child(root, 'planView'), 'geometry')
  const index = nodes.indexOf(node)
  const before = road.geometries.find((each) => each.index === index - 1)
  const next = (attribute: string): number => toNumber(nodes[index + 1]?.attrs[attribute])
  let value = NaN
  if (name === 's') value = before ? before.s + before.length : index ? NaN : 0
  else if (name === 'length')
    value = (nodes[index + 1] ? next('s') : toNumber(root.attrs.length)) - toNumber(node.attrs.s)
  else if (before && (name === 'x' || name === 'y' || name === 'hdg')) value = endPose(before)[name]
  else if (name === 'hdg') value = headingTowards(node, next('x'), next('y'))
  return Number.isFinite(value) && (name !== 'length' || value > 0) ? tidy(value) : undefined
}

/** The heading with which a segment ends in the direction of a point. */
function headingTowards(node: XmlNode, x: number, y: number): number {
  const level = { ...node, attrs: { ...node.attrs, hdg: '0' } }
  const segment: Geometry | undefined = readPlanView(
    element('road', {}, [element('planView', {}, [level])]),
    new Reader(),
  )[0]
  if (!segment) return NaN
  const [reached, wanted] = [toLocal(segment, endPose(segment)), toLocal(segment, { x, y, hdg: 0 })]
  return Math.atan2(wanted.y, wanted.x) - Math.atan2(reached.y, reached.x)
}
