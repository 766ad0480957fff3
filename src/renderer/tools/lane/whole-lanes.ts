// The Add, Remove and Sections modes.
import { surfacePoint } from '../../../shared/geometry/station'
import { isDrivable } from '../../../shared/model/lanes'
import type { Figure } from '../../viewport/figures'
import { roadArea } from '../../viewport/road-figures'
import type { Pointing } from '../pointing'
import { laneAt, lineAcross, sectionAt, type PointOnRoad } from '../point-on-road'
import { areasOf, courseOf, newLaneFigures } from './figures'
import { laneToolOf } from './state'

/** Metres beside a road from which its outermost lane is still meant. */
export const REACH = 5

/** The id of a new lane at the edge nearest the point. One for traffic does not go behind a pavement or a shoulder. */
export function idBeside(pointed: PointOnRoad, type: string): number | undefined {
  const edges = laneAt(pointed)
  if (!edges) return undefined
  const { lane, inner, outer } = edges
  const [sign, across] = [Math.sign(lane.id), (pointed.t - inner) / (outer - inner)]
  // Beyond the centre of a road that has lanes on one side only.
  if (across < 0) return -sign
  const side = sectionAt(pointed.road, pointed.s)[sign > 0 ? 'left' : 'right']
  const lastDriven = side.findLastIndex((each) => isDrivable(each.type)) + 1
  const place = Math.abs(lane.id) + (across > 0.5 ? 1 : 0)
  return sign * (isDrivable(type) && lastDriven ? Math.min(place, lastDriven + 1) : place)
}

export const add: Pointing = {
  hints: [['Click', 'add a lane at the nearest edge']],
  reach: REACH,
  plan(editor, at) {
    const { type, only } = laneToolOf(editor).getState()
    const [lane, section] = [idBeside(at, type), sectionAt(at.road, at.s)]
    if (!lane) return undefined
    return {
      label: 'Add lane',
      call: { action: 'add-lane', road: at.road.id, section: section.index, lane, type, only },
      figures: (after) => newLaneFigures(after, { ...at, s: (section.s + section.end) / 2 }, lane),
      anywhere: true,
      // The lanes are renumbered, so a selected one would become another.
      select: () => [{ key: at.key, path: '' }],
    }
  },
}

export const remove: Pointing = {
  hints: [['Click', 'remove the lane']],
  reach: 0,
  plan(editor, at) {
    const { road, key } = at
    const [lane, section, { only }] = [laneAt(at)?.lane, sectionAt(road, at.s), laneToolOf(editor).getState()]
    return (
      lane && {
        label: 'Remove lane',
        call: { action: 'remove-lane', road: road.id, section: section.index, lane: lane.id, only },
        figures: () => areasOf(road, courseOf(road, section, lane, only), 'related'),
        anywhere: true,
        select: () => [{ key, path: '' }],
      }
    )
  },
}

export const sections: Pointing = {
  hints: [
    ['Click', 'split the section'],
    ['Click a boundary', 'merge'],
  ],
  reach: REACH,
  plan(_, { road, key, s }) {
    const boundaries = road.sections.slice(1).map((section): Figure => lineAcross(road, section.s, 'selected'))
    const next = road.sections.findIndex((section, i) => i > 0 && section.s === s)
    const select = (): { key: number; path: string }[] => [{ key, path: '' }]
    if (next < 0) {
      return {
        label: 'Split section',
        call: { action: 'split-section', road: road.id, s },
        figures: (after) => [...boundaries, ...(after ? [lineAcross(road, s, 'guide', 3)] : [])],
        select,
      }
    }
    const [earlier, later] = [road.sections[next - 1]!, road.sections[next]!]
    return {
      label: 'Merge sections',
      call: { action: 'merge-sections', road: road.id, section: earlier.index },
      figures: () => [
        roadArea(road, 'related', earlier.s, later.end),
        ...boundaries,
        lineAcross(road, s, 'related', 4),
        { kind: 'label', point: surfacePoint(road, s, 0), text: 'Merge', raise: 24 },
      ],
      anywhere: true,
      select,
    }
  },
}
