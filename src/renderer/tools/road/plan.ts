// The actions that a drawn road comes to, and their preview.
import { applyActions } from '../../../shared/actions/apply'
import { findCrossings } from '../../../shared/actions/layout/crossings'
import { freshIds } from '../../../shared/actions/references/references'
import { blockByKey, blocksNamed, type MapDocument } from '../../../shared/document/document'
import type { ActionCall } from '../../../shared/finding'
import { overlap, roadBounds } from '../../../shared/geometry/bounds'
import { project } from '../../../shared/geometry/project'
import { surfacePoint } from '../../../shared/geometry/station'
import { roadById, roadOf } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import { orReason, Refusal } from '../../../shared/refusal'
import type { Editor } from '../../editor/editor'
import { following } from '../../editor/follow'
import { boxOf } from '../../viewport/extent'
import type { Figure } from '../../viewport/figures'
import { roadArea, segmentLine } from '../../viewport/road-figures'
import { newPlaces } from '../preview'

export interface Plan {
  /** Of the new road. */
  id: string
  calls: ActionCall[]
  figures: Figure[]
  refusal?: string
}

/** Metres of height from which a road clears a junction. */
const CLEARANCE = 2.5

/** Gives a function that keeps its last answer, so that `show` can ask. */
export function planner(editor: Editor): (road: ActionCall<'add-road'>, junctions: boolean) => Plan {
  let last: { doc: MapDocument; wish: string; plan: Plan } | undefined
  return (road, junctions) => {
    const { doc } = editor
    const wish = JSON.stringify([road, junctions])
    if (last?.doc !== doc || last.wish !== wish) last = { doc, wish, plan: workOut(editor, doc, road, junctions) }
    return last.plan
  }
}

function workOut(editor: Editor, doc: MapDocument, call: ActionCall<'add-road'>, junctions: boolean): Plan {
  const id = freshIds(doc, 'road')()
  const plan: Plan = { id, calls: [{ ...call, id }], figures: [] }
  plan.refusal = orReason((): undefined => {
    let laid = applyActions(doc, following(plan.calls))
    if (call.from && call.to && call.z !== undefined && !call.points?.length) {
      // Between two ends and with no point of its own, it has its height in the middle.
      plan.calls.push({ action: 'set-elevation', road: id, s: roadById(laid, id)!.length / 2, z: call.z })
      laid = applyActions(doc, following(plan.calls))
    }
    const road = roadById(laid, id)!
    plan.figures.push(
      roadArea(road, 'guide', 0, road.length),
      ...road.geometries.map((each): Figure => ({
        kind: 'line',
        points: segmentLine(road, each),
        ink: each.shape.kind === 'spiral' ? 'related' : 'guide',
      })),
    )
    if (!junctions) return
    const near = roadsNear(editor, laid, road)
    const through = near.find((other) => other.junction !== undefined && covers(road, other))
    if (through)
      throw new Refusal(`It would run through junction ${through.junction}. Stop short, and add it as an arm.`)
    const ids = near.map((other) => other.id)
    const met = findCrossings(laid, id, ids).filter(({ flyover }) => !flyover)
    if (!met.length) return
    plan.calls.push({ action: 'join-crossings', road: id, with: [...new Set(met.map(({ other }) => other))] })
    const joined = applyActions(laid, following(plan.calls.slice(-1)))
    for (const { key } of newPlaces(laid, joined, 'road')) {
      const inner = roadOf(blockByKey(joined, key))!
      if (inner.junction !== undefined)
        plan.figures.push({ ...roadArea(inner, 'selected', 0, inner.length), borderless: true })
    }
  })
  return plan
}

/** Metres. A road that ends this near another may still meet it. */
const NEAR = 5

/** The meshes' boxes spare reading every road of a large map. */
function roadsNear(editor: Editor, doc: MapDocument, road: Road): Road[] {
  const box = roadBounds(road)!
  const { meshes, settled } = editor.analysis
  const current = settled === editor.doc
  return blocksNamed(doc, 'road').flatMap((block) => {
    const mesh = current ? meshes.get(block.key) : undefined
    const { min, max } = mesh && !mesh.shortfall ? boxOf(mesh).clone().expandByScalar(NEAR) : {}
    const other = min && max && { minX: min.x, minY: min.y, maxX: max.x, maxY: max.y }
    return other && !overlap(other, box) ? [] : (roadOf(block) ?? [])
  })
}

function covers(road: Road, inner: Road): boolean {
  if (!inner.geometries.length) return false
  const [x, y, z] = surfacePoint(inner, inner.length / 2, 0)
  return project(road, x, y).some(({ lane, s }) => lane && Math.abs(surfacePoint(road, s, 0)[2] - z) < CLEARANCE)
}
