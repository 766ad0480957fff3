import { memoised } from '../../../shared/memo'
import type { BlockMesh } from '../../../shared/mesh/block-mesh'

/** Metres of s by lane type, wherever a lane has a surface. */
const laneLengthsOf = memoised((mesh: BlockMesh): Map<string, number> => {
  const { lanes, lane, st } = mesh.surface
  const spans = new Map<string, { type: string; from: number; to: number }>()
  const spanOf = lanes.map(({ path, type, section, temporary }) => {
    if (section >= 0 && !temporary && !spans.has(path)) spans.set(path, { type, from: Infinity, to: -Infinity })
    return spans.get(path)
  })
  lane.forEach((entry, i) => {
    const span = spanOf[entry]
    if (!span) return
    span.from = Math.min(span.from, st[2 * i]!)
    span.to = Math.max(span.to, st[2 * i]!)
  })
  const byType = new Map<string, number>()
  for (const { type, from, to } of spans.values()) byType.set(type, (byType.get(type) ?? 0) + Math.max(0, to - from))
  return byType
})

/** The longest first. */
export function laneLengths(meshes: Iterable<BlockMesh>): [type: string, metres: number][] {
  const totals = new Map<string, number>()
  for (const mesh of meshes)
    for (const [type, length] of laneLengthsOf(mesh)) totals.set(type, (totals.get(type) ?? 0) + length)
  return [...totals].sort((a, b) => b[1] - a[1])
}
