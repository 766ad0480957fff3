import { isDrivable, type Lane } from '../../../model/lanes'
import { quoted } from '../../words'
import { lanesIn } from './contents'
import { hazard, original, type Mend } from './hazard'

/** The plainer type that carries the same traffic. */
const PLAINER = new Map([
  ...'entry exit onRamp offRamp connectingRamp slipLane mwyEntry mwyExit'
    .split(' ')
    .map((type) => [type, 'driving'] as const),
  ['walking', 'sidewalk'],
  ['stop', 'shoulder'],
  ['curb', 'border'],
])
/** As these, a lane would be open to other traffic than it is. */
const NEAREST = new Map([
  ...'bus taxi HOV bidirectional'.split(' ').map((type) => [type, 'driving'] as const),
  ['shared', 'sidewalk'],
])
const BY_LOWER_CASE = new Map(
  ['driving', ...PLAINER.keys(), ...NEAREST.keys()].map((type) => [type.toLowerCase(), type]),
)

export const laneType = hazard({
  name: 'lane-type',
  title: 'A type of lane that a reader treats otherwise',
  help: 'Each reader knows some of the types, and drives on some of those. Where a plainer type carries the same traffic, the fix writes that one, and keeps the old in user data.',
  severity: 'error',
  *find(subject, minds) {
    const lanes = lanesIn(subject)
    const hasOneWay = lanes.some(({ type }) => isDrivable(type) && type !== 'bidirectional')
    for (const lane of lanes) {
      const { node, type } = lane
      const spelt = BY_LOWER_CASE.get(type.toLowerCase()) ?? type
      const variant =
        spelt !== type && isDrivable(spelt)
          ? 'wrong-case'
          : type === 'bidirectional' && !hasOneWay
            ? 'only-bidirectional'
            : type
      if (!minds(variant)) continue
      const mend = spelt === type ? retyped(lane) : { title: `Set type="${spelt}"`, values: { type: spelt } }
      const alone = variant === 'only-bidirectional' ? ', and the road has no other for traffic' : ''
      yield { variant, node, attribute: 'type', fact: `is of type ${quoted(type)}${alone}`, mend }
    }
  },
})

function retyped({ node, type }: Lane): Mend | undefined {
  const other = PLAINER.get(type) ?? NEAREST.get(type)
  if (!other) return undefined
  return {
    title: `Set type="${other}"`,
    choice: !PLAINER.has(type),
    values: { type: other },
    add: original(node, 'type'),
  }
}
