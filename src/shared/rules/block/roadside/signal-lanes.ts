import { inForce } from '../../../geometry/cubic'
import { drivesTowards, lanesOf } from '../../../model/lanes'
import { children, toNumber } from '../../../xml/node'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { placedIn } from '../placed'

const SINCE = 7
const ASAM = {
  RHT: 'road.signal.validity.right_hand_traffic_lane_ids',
  LHT: 'road.signal.validity.left_hand_traffic_lane_ids',
}

export const signalLanes: BlockRule = {
  name: 'signal-lanes',
  title: 'A signal faces away from its lanes',
  help: 'A signal with orientation "+" is for traffic along s, and one with "-" for traffic against it. Its validity names a lane that drives the other way. Before 1.7 it is only info.',
  severity: 'warning',
  asam: Object.values(ASAM),
  needs: 'roadside',
  check(subject, report) {
    const { road } = subject
    for (const signal of placedIn(subject, 'signals')) {
      const { orientation, s } = signal.attrs
      const section = (orientation === '+' || orientation === '-') && inForce(road!.sections, toNumber(s))
      if (!section) continue
      const ranges = children(signal, 'validity').map(({ attrs }) => [toNumber(attrs.fromLane), toNumber(attrs.toLane)])
      const named = lanesOf(section).filter(({ id }) =>
        ranges.some((range) => id >= Math.min(...range) && id <= Math.max(...range)),
      )
      const opposed = named.filter((lane) => !drivesTowards(lane, road!.rule, orientation === '+' ? 'end' : 'start'))
      if (!opposed[0]) continue
      const meant = opposed.length < named.length ? 'none' : orientation === '+' ? '-' : '+'
      report({
        message: `${subject.describe(signal)} is for traffic ${orientation === '+' ? 'along' : 'against'} s, but is valid for lane ${opposed[0].id}, which drives the other way.`,
        node: signal,
        attribute: 'orientation',
        ...(subject.revision < SINCE ? { severity: 'info', asam: [] } : { asam: [ASAM[road!.rule]] }),
        fixes: [fix(`Set orientation="${meant}"`, false, subject.set(signal, { orientation: meant }))],
      })
    }
  },
}
