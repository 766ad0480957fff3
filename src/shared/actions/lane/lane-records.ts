// Marks, speed limits and kerb heights, for a whole section or a stretch of it.
import { z } from 'zod'
import { NEAR_S } from '../../geometry/pieces'
import { Refusal } from '../../refusal'
import { children, detached, element, type AttributeValues } from '../../xml/node'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { mark, markValues } from '../records/cross-section'
import { blankRecord, cropRun } from '../records/records'
import { speed, speedValues } from '../records/speeds'
import { drop, numberOf, put, remap, reworkRoad, setChildren } from '../tree'
import { findLane, findSection, laneRef } from './find-lane'

const stretch = {
  ...laneRef,
  from: z.number().optional().describe("The s at which it starts. Without it, the section's start."),
  to: z.number().optional().describe("The s at which what held before holds again. Without it, the section's end."),
}

export const setLaneMark = defineAction({
  name: 'set-lane-mark',
  help: "Paints a lane's outer edge. Lane 0 carries the centre line.",
  parameters: { ...stretch, ...mark.shape },
  movesNothing: true,
  run: (edit, given) => setRecord(edit, given, 'roadMark', markValues(given, edit.revision)),
})

export const setLaneSpeed = defineAction({
  name: 'set-lane-speed',
  help: "Sets a lane's speed limit.",
  parameters: {
    ...stretch,
    max: z
      .number()
      .nonnegative()
      .nullable()
      .describe("The limit. With null, the lane has none of its own and the road's holds."),
    unit: speed.shape.unit.default('km/h').describe('The unit of the limit.'),
  },
  movesNothing: true,
  run(edit, { max, unit, ...given }) {
    setRecord(edit, given, 'speed', max === null ? undefined : speedValues({ max, unit }, edit.revision))
  },
})

export const setLaneHeight = defineAction({
  name: 'set-lane-height',
  help: 'Raises a lane above the road through its section, as a pavement behind a kerb.',
  parameters: {
    ...laneRef,
    height: z.number().describe('Metres. With 0, the lane lies on the road.'),
    inner: z.number().optional().describe('The height at its inner edge, where that differs, as on a dropped kerb.'),
  },
  movesNothing: true,
  run(edit, { height, inner = height, ...given }) {
    if (edit.revision < 2) throw new Refusal('OpenDRIVE 1.1 has no lane height.')
    setRecord(edit, given, 'height', height || inner ? { inner, outer: height } : undefined)
  },
})

function setRecord(
  edit: Edit,
  given: z.infer<z.ZodObject<typeof stretch>>,
  name: string,
  values: AttributeValues | undefined,
): void {
  reworkRoad(edit, given.road, (road) => {
    const section = findSection(road, given.section)
    const lane =
      (!given.lane && name === 'roadMark' && section.center) || findLane(road, given.section, given.lane).lane
    const { from = section.s, to = section.end } = given
    if (!(from > section.s - NEAR_S && to < section.end + NEAR_S && from < to))
      throw new Refusal(
        `s=${from} to ${to} is no stretch of section ${given.section}, which runs from ${section.s.toFixed(2)} to ${section.end.toFixed(2)}.`,
      )
    const [start, end, { node }] = [Math.max(0, from - lane.s), to - lane.s, lane]
    if (!values && start > NEAR_S)
      throw new Refusal(`A lane's ${name} holds to the end of its section. Split the section at s=${from} first.`)
    const reused = start < NEAR_S ? children(node, name)[0] : undefined
    const rest = detached(node)
    cropRun(rest, name, 'sOffset', end, Infinity)
    const later = to < section.end - NEAR_S ? children(rest, name) : []
    for (const each of later) remap(each, ['sOffset'], (offset) => offset + end)
    const record = values && put(reused ?? element(name), { sOffset: start, ...values })
    const isEnded = later.some((each) => Math.abs(numberOf(each, 'sOffset') - end) < NEAR_S)
    if (record && to < section.end - NEAR_S && !isEnded) {
      const blank = blankRecord(record)
      if (!blank)
        throw new Refusal(`A lane's ${name} holds to the end of its section. Split the section at s=${to} first.`)
      later.unshift(put(blank, { sOffset: end }))
    }
    // Lines that are spelled out would override the new type.
    drop(record, (each) => each.name === 'type' || each.name === 'explicit')
    if (start >= NEAR_S) cropRun(node, name, 'sOffset', 0, start)
    setChildren(node, name, [...(start < NEAR_S ? [] : children(node, name)), ...(record ? [record] : []), ...later])
  })
}
