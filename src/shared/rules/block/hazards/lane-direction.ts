import { FIRST_RULE_REVISION } from '../../../catalogue/revisions'
import { isDrivable } from '../../../model/lanes'
import { lanesIn } from './contents'
import { hazard, type Mend } from './hazard'

export const laneDirection = hazard({
  name: 'lane-direction',
  title: 'A lane that does not run as its side does',
  help: "Readers take a lane's direction from its side and the road's rule. They read neither the `direction` of 1.8 nor RoadRunner's `travelDir`. Where all lanes of a road are reversed, the other rule says the same.",
  severity: 'error',
  *find(subject) {
    const lanes = lanesIn(subject).filter(({ type }) => isDrivable(type) && type !== 'bidirectional')
    const oneWay = lanes.filter(({ direction }) => direction !== 'both')
    const rule = subject.road?.rule === 'LHT' ? 'RHT' : 'LHT'
    const keepsOtherSide = oneWay.every(({ direction }) => direction === 'reversed')
    const hasRule = subject.revision >= FIRST_RULE_REVISION
    const advice = keepsOtherSide && !hasRule ? ', and a rule that says so needs OpenDRIVE 1.5' : ''
    const mend: Mend = {
      title: `Say that with rule="${rule}"`,
      values: { direction: undefined },
      call: () => subject.set(subject.root, { rule }),
    }
    for (const { node, direction } of lanes) {
      if (direction === 'standard') continue
      const fact = direction === 'both' ? 'carries traffic both ways' : `runs against the traffic of its side${advice}`
      yield {
        variant: direction,
        node,
        attribute: node.attrs.direction && 'direction',
        fact,
        mend: keepsOtherSide && hasRule && direction === 'reversed' ? mend : undefined,
      }
    }
  },
})
