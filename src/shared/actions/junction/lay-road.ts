import { lengthOf } from '../../geometry/fit-poses'
import type { Knot } from '../../geometry/pieces'
import type { Segment } from '../../model/plan-view'
import { element, type XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { geometryElement } from '../records/road-element'
import { requireRoom } from '../records/room'
import { sectionElement, type CrossSection, type LaneSpec } from '../records/cross-section'
import { claimId } from '../references/references'
import { allowed } from '../tree'
import { markAt, recordAt, type Arm, type ArmLane, type Hand } from '../layout/arm'
import { ease, tidy } from '../layout/course'

export interface Laid {
  id?: string
  name: string
  kerb: Hand
  segments: Segment[]
  section: CrossSection
  elevation: Knot[]
  superelevation?: Knot[]
}

function profile(name: string, record: string, knots: Knot[]): XmlNode {
  const records = knots.slice(1).map((to, i) => {
    const { s, value, slope } = knots[i]!
    return element(record, { s, ...ease(value, to.value, to.s - s, slope, to.slope) })
  })
  return element(name, {}, knots.some(({ value, slope }) => tidy(value) || tidy(slope)) ? records : [])
}

/** Adds an ordinary road that a junction brings with it, and returns its id. */
export function layRoad(
  edit: Edit,
  { name, kerb, segments, section, elevation, superelevation, ...given }: Laid,
): string {
  const id = claimId(edit, 'road', given.id)
  const rule = kerb === 'left' ? 'LHT' : 'RHT'
  const profiles = [
    profile('elevationProfile', 'elevation', elevation),
    profile('lateralProfile', 'superelevation', superelevation ?? []),
  ]
  edit.add(
    element('road', allowed('road', edit.revision, { name, length: lengthOf(segments), id, junction: -1, rule }), [
      element(
        'planView',
        {},
        segments.map((each, i) => geometryElement(each, lengthOf(segments.slice(0, i)))),
      ),
      ...profiles.filter(({ children }) => children.length),
      element('lanes', {}, [sectionElement(section, 0, edit.revision)]),
    ]),
  )
  requireRoom(edit.road(id))
  return id
}

/** A one-way cross-section whose traffic runs along s. */
export function oneWay(kerb: Hand, lanes: LaneSpec[], beyond: LaneSpec[] = []): CrossSection {
  return { left: kerb === 'left' ? lanes : beyond, right: kerb === 'left' ? beyond : lanes, center: { type: 'solid' } }
}

/** Lanes like these of an arm, whose outer edges are on that hand. */
export function lanesLike(arm: Arm, lanes: ArmLane[], hand: Hand): LaneSpec[] {
  return lanes.map((lane) => {
    const { type, color } = markAt(arm, lane, hand)?.attrs ?? {}
    const height = Number(recordAt(arm, lane.lane, 'height')?.attrs.outer)
    return {
      type: lane.type,
      width: tidy(lane.width),
      ...(type && { mark: { type, color } }),
      ...(height ? { height } : {}),
    }
  })
}
