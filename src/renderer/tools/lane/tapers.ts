// The Pocket, Acceleration and Drop modes.
import { placesAlong } from '../../../shared/actions/lane/new-lane'
import { rowsOf } from '../../../shared/actions/lane/renumber'
import { laneOnward } from '../../../shared/actions/lane/rows'
import { directionBeside, drivesTowards, type Lane } from '../../../shared/model/lanes'
import type { Editor } from '../../editor/editor'
import { laneArea, placedRoad } from '../../viewport/road-figures'
import type { Plan, Pointing } from '../pointing'
import { laneAt, lineAcross, sectionAt, type PointOnRoad } from '../point-on-road'
import { courseOf, edgesOf, newLaneFigures } from './figures'
import { laneOptions, laneToolOf } from './state'
import { idBeside, REACH } from './whole-lanes'

/** 1 where the traffic of a lane drives along s, and otherwise -1. */
const wayOf = ({ road }: PointOnRoad, { id, direction }: Pick<Lane, 'id' | 'direction'>): number =>
  drivesTowards({ id, direction: direction === 'both' ? 'standard' : direction }, road.rule, 'end') ? 1 : -1

/** A click runs the lane to the end that its traffic drives to (`ahead` is 1) or comes from (-1). */
function taperedLane(
  editor: Editor,
  label: string,
  ahead: number,
  at: PointOnRoad,
  began: PointOnRoad | undefined,
): Plan | undefined {
  const [{ road, key }, { type }, anchor] = [at, laneToolOf(editor).getState(), began ?? at]
  const id = idBeside(anchor, type)
  if (!id) return undefined
  const toEnd = wayOf(at, { id, direction: directionBeside(sectionAt(road, anchor.s), id) }) * ahead > 0
  const origin = began?.s ?? (toEnd ? road.length : 0)
  const [from, to] = [Math.min(origin, at.s), Math.max(origin, at.s)]
  if (from === to) return undefined
  const rows = rowsOf(road)
  const rowAt = (s: number): (typeof rows)[number] => rows[road.sections.indexOf(sectionAt(road, s))]!
  const lane = placesAlong(rows, rowAt(anchor.s), id).get(rowAt(from))!
  // A short lane keeps some of its length at full width.
  const room = (to - from) / (from > 0 && to < road.length ? 3 : 2)
  const taper = Math.min(laneOptions.getState().taper, room)
  return {
    label,
    call: { action: 'add-tapered-lane', road: road.id, lane, type, from, to, taper },
    refusal: road.junction && 'This road lies inside a junction. Add the lane to one of its arms.',
    figures: (after) => newLaneFigures(after, { ...at, s: Math.max(0, from) }, lane),
    length: { label: 'Length', origin, way: began ? Math.sign(at.s - origin) : toEnd ? -1 : 1 },
    select: () => [{ key, path: '' }],
  }
}

export const pocket: Pointing = {
  hints: [
    ['Click', 'where the pocket opens, by the edge that it lies on'],
    ['Drag', 'a lay-by'],
  ],
  reach: REACH,
  drags: true,
  plan: (editor, at, from) => taperedLane(editor, 'Add pocket', 1, at, from),
}

export const acceleration: Pointing = {
  hints: [
    ['Click', 'where the added lane has closed'],
    ['Drag', 'its whole stretch'],
  ],
  reach: REACH,
  drags: true,
  plan: (editor, at, from) => taperedLane(editor, 'Add acceleration lane', -1, at, from),
}

export const drop: Pointing = {
  hints: [
    ['Click', 'where the lane has closed'],
    ['Drag', 'along its taper'],
  ],
  reach: 0,
  drags: true,
  plan(_, at, began) {
    const { road, key, s } = at
    const picked = laneAt(began ?? at)?.lane
    if (!picked) return undefined
    const way = began ? Math.sign(s - began.s) : wayOf(at, picked)
    const rows = rowsOf(road)
    const [first, last] = [sectionAt(road, (began ?? at).s), sectionAt(road, s - way * 0.001)]
    const [, lane] = laneOnward(rows, road.sections.indexOf(first), picked, way > 0 ? 'end' : 'start').find(
      ([{ section }]) => section === last,
    ) ?? [undefined, picked]
    const room = way > 0 ? s : road.length - s
    const taper = began ? Math.abs(s - began.s) : Math.min(laneOptions.getState().taper, room)
    if (!room) return undefined
    const towards = way > 0 ? 'end' : 'start'
    const [from, to] = way > 0 ? [s - taper, road.length] : [0, s + taper]
    return {
      label: 'Drop lane',
      call: { action: 'drop-lane', road: road.id, lane: lane.id, s, taper, towards },
      figures(after) {
        const changed = after && placedRoad(after, key)
        const within = (each: { s: number; end: number }): boolean => each.end > from && each.s < to
        return [
          ...courseOf(road, first, picked)
            .filter(([section]) => within(section))
            .map(([section, each]) =>
              laneArea(road, section, each, 'related', Math.max(from, section.s), Math.min(to, section.end)),
            ),
          ...(changed ? [...edgesOf(changed, changed.sections.filter(within)), lineAcross(road, s, 'guide')] : []),
        ]
      },
      length: began && { label: 'Taper', origin: began.s, way },
      select: () => [{ key, path: '' }],
    }
  },
}
