// The fixes that need new geometry. None is safe, since the file does not say which side is right.
import type { ActionCall, Fix } from '../../finding'
import { linkedJunction } from '../../model/road'
import type { LinkedRoadEnd } from '../../network/network'
import { endRef } from './road-link-report'
import { turnBetween } from '../../network/resolve/fit'
import type { Scene } from './rule'
import type { RoadBoundary } from '../../network/resolve/boundary'
import type { Stranded } from './stranded'

/** What is wrong where two roads meet: their place or heading in plan, their height or slope, or both. */
export function boundaryRepairs(boundary: RoadBoundary, misfit: { plan: boolean; height: boolean }): Fix[] {
  const { kind, a, b } = boundary
  if (kind === 'junction') {
    const actions: ActionCall[] = [{ action: 'refit-connecting-road', road: a.road.id }]
    return [{ title: `Refit connecting road ${a.road.id}`, safe: false, actions }]
  }
  const names = (['close-gap', 'level-step'] as const).filter((name) =>
    name === 'close-gap' ? misfit.plan : misfit.height,
  )
  const yielding = (own: LinkedRoadEnd, other: LinkedRoadEnd): Fix => ({
    title: `${misfit.plan ? 'Refit' : 'Level'} the ${own.end} of road ${own.road.id} to meet road ${other.road.id}`,
    safe: false,
    actions: [
      ...names.map((action): ActionCall => ({ action, ...endRef(own), to: endRef(other) })),
      ...(boundary.links.length
        ? []
        : [{ action: 'link-roads', from: endRef(own), to: endRef(other) } satisfies ActionCall]),
    ],
  })
  return names.length ? [yielding(b, a), yielding(a, b)] : []
}

export function differInHeight({ a, b }: RoadBoundary, { tolerances }: Scene): boolean {
  return Math.abs(a.pose!.point[2] - b.pose!.point[2]) > tolerances.step
}

/** A lane that merely tapers meets the next at an angle too, and no refit of the reference line mends that. */
export function headingRepairs(boundary: RoadBoundary, { tolerances }: Scene): Fix[] {
  const { a, b } = boundary
  return turnBetween(a, a.pose!.hdg, b, b.pose!.hdg) > tolerances.kink / 2
    ? boundaryRepairs(boundary, { plan: true, height: false })
    : []
}

export function movementRepairs({ roadEnd, lanes }: Stranded, scene: Scene): Fix[] {
  const junction = linkedJunction(roadEnd.link)
  if (junction === undefined || scene.junction(junction)?.type !== 'default') return []
  const action: ActionCall = {
    action: 'add-missing-movements',
    junction,
    arm: endRef(roadEnd),
    lanes: lanes.map(({ lane }) => lane),
  }
  return [
    {
      title: `Add the missing movement${lanes.length > 1 ? 's' : ''} to junction ${junction}`,
      safe: false,
      actions: [action],
    },
  ]
}
