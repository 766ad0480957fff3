// The fixes that need new geometry. None is safe, since the file does not say which side is right.
import type { ActionCall, Fix } from '../../finding'
import { linkedJunction } from '../../model/road'
import type { Tip } from '../../network/network'
import { endRef } from './joint-report'
import { turnBetween } from './measure'
import type { Scene } from './rule'
import type { Seam } from './seam'
import type { Stranded } from './stranded'

/** What is wrong where two roads meet: their place or heading in plan, their height or slope, or both. */
export function seamRepairs(seam: Seam, misfit: { plan: boolean; height: boolean }): Fix[] {
  const { kind, a, b } = seam
  if (kind === 'junction') {
    const actions: ActionCall[] = [{ action: 'refit-connecting-road', road: a.road.id }]
    return [{ title: `Refit connecting road ${a.road.id}`, safe: false, actions }]
  }
  const names = (['close-gap', 'level-step'] as const).filter((name) =>
    name === 'close-gap' ? misfit.plan : misfit.height,
  )
  const yielding = (own: Tip, other: Tip): Fix => ({
    title: `${misfit.plan ? 'Refit' : 'Level'} the ${own.end} of road ${own.road.id} to meet road ${other.road.id}`,
    safe: false,
    actions: [
      ...names.map((action): ActionCall => ({ action, ...endRef(own), to: endRef(other) })),
      ...(seam.claims.length
        ? []
        : [{ action: 'link-roads', from: endRef(own), to: endRef(other) } satisfies ActionCall]),
    ],
  })
  return names.length ? [yielding(b, a), yielding(a, b)] : []
}

export function differInHeight({ a, b }: Seam, { tolerances }: Scene): boolean {
  return Math.abs(a.pose!.point[2] - b.pose!.point[2]) > tolerances.step
}

/** A lane that merely tapers meets the next at an angle too, and no refit of the reference line mends that. */
export function headingRepairs(seam: Seam, { tolerances }: Scene): Fix[] {
  const { a, b } = seam
  return turnBetween(a, a.pose!.hdg, b, b.pose!.hdg) > tolerances.kink / 2
    ? seamRepairs(seam, { plan: true, height: false })
    : []
}

export function movementRepairs({ tip, lanes }: Stranded, scene: Scene): Fix[] {
  const junction = linkedJunction(tip.link)
  if (junction === undefined || scene.junction(junction)?.type !== 'default') return []
  const action: ActionCall = {
    action: 'add-missing-movements',
    junction,
    arm: endRef(tip),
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
