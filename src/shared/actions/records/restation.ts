import type { Road } from '../../model/road'
import { toNumber, type XmlNode } from '../../xml/node'
import { adjust, remap } from '../tree'
import { CUBICS } from './records'

/** Their s is the caller's to set, or is carried with what stands on the road and what refers to it. */
const ELSEWHERE = new Set(['planView', 'userData', 'link', 'objects', 'signals', 'railroad'])

/** Where an old station lands when the stretch that starts at `from` changes its length. */
export function stretching(from: number, oldLength: number, newLength: number): (s: number) => number {
  return (s) =>
    s <= from ? s : s >= from + oldLength ? s + newLength - oldLength : from + ((s - from) * newLength) / oldLength
}

/** Moves a reworked road's records to new stations. A polynomial is stretched to start and end on its old values. */
export function restation(road: Road, moved: (s: number) => number): void {
  const visit = (parent: XmlNode, origin: number, limit: number): void => {
    const startOf = ({ attrs }: XmlNode): number =>
      attrs.s === undefined ? origin + toNumber(attrs.sOffset) : toNumber(attrs.s)
    const nextStart = new Map<string, number>()
    for (const node of parent.children.toReversed()) {
      if (ELSEWHERE.has(node.name)) continue
      const start = startOf(node)
      const kind = `${node.name} ${node.attrs.side}`
      const end = nextStart.get(kind) ?? limit
      if (!Number.isNaN(start)) {
        nextStart.set(kind, start)
        adjust(node, node.attrs.s === undefined ? { sOffset: moved(start) - moved(origin) } : { s: moved(start) })
        if (CUBICS.has(node.name)) stretchCubic(node, (end - start) / (moved(end) - moved(start)))
        const length = toNumber(node.attrs.length)
        if (node.name === 'laneSection' && length > 0) adjust(node, { length: moved(start + length) - moved(start) })
      }
      for (const name of ['sStart', 'sEnd'])
        if (toNumber(node.attrs[name]) >= 0) adjust(node, { [name]: moved(toNumber(node.attrs[name])) })
      // The offsets inside a mark count from the mark, and describe paint that keeps its size.
      if (node.name === 'laneSection') visit(node, start, end)
      else if (node.name !== 'roadMark') visit(node, origin, limit)
    }
  }
  visit(road.node, 0, road.length)
}

function stretchCubic(node: XmlNode, ratio: number): void {
  if (!(ratio > 0 && Number.isFinite(ratio)) || Math.abs(ratio - 1) < 1e-12) return
  for (const [i, name] of ['b', 'c', 'd'].entries()) remap(node, [name], (value) => value * ratio ** (i + 1))
}

/** Whether anything along the road would lie past its end, were it this short. */
export function strands(node: XmlNode, length: number, origin: number = 0): boolean {
  return node.children.some((each) => {
    if (ELSEWHERE.has(each.name) && each.name !== 'objects' && each.name !== 'signals') return false
    const s = each.attrs.s === undefined ? origin + toNumber(each.attrs.sOffset) : toNumber(each.attrs.s)
    return s >= length || strands(each, length, each.name === 'laneSection' ? s : origin)
  })
}
