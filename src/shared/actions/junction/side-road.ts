// The ordinary roads that come with a junction (a ramp, a ring, a driveway) are made like one of its arms.
import { usualKerb, type Arm, type ArmLane, type Hand } from '../layout/arm'
import { tidy } from '../layout/course'
import { laneSpecOf, type CrossSection, type LaneSpec } from '../records/cross-section'
import type { NewRoad } from '../records/new-road'

/** The traffic rule of a new road whose traffic keeps to the same side as an arm's. */
export function trafficOf({ model, kerb }: Arm): Pick<NewRoad, 'rule' | 'reversed'> {
  return { rule: model.rule, reversed: () => kerb !== usualKerb(model) }
}

/** A one-way cross-section whose traffic runs along s. */
export function oneWay(kerb: Hand, lanes: LaneSpec[], beyond: LaneSpec[] = []): CrossSection {
  return { left: kerb === 'left' ? lanes : beyond, right: kerb === 'left' ? beyond : lanes, center: { type: 'solid' } }
}

export function lanesLike(arm: Arm, lanes: ArmLane[]): LaneSpec[] {
  return lanes.map(({ lane, width }) => laneSpecOf(lane, arm.s, tidy(width)))
}
