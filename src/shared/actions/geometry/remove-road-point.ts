import { defineAction } from '../action'
import { findPoint, pointRef } from './handles'
import { fitFree, reshape, roadSpans, withCorners } from './reshape'

export const removeRoadPoint = defineAction({
  name: 'remove-road-point',
  help: "Removes one of a road's points. The road then runs between those beside it.",
  parameters: pointRef,
  run(edit, { road: id, index }) {
    const { road, spans } = roadSpans(edit, id)
    const { kind, at } = findPoint(road, spans, index)
    if (kind === 'corner') return reshape(edit, road, spans, withCorners(spans, at, []))
    const [before, after] = [spans[at - 1]!, spans[at]!]
    const segments = fitFree(before.kind === 'free' ? before : after, before.from, after.to)
    reshape(edit, road, spans, { first: at - 1, last: at, segments })
  },
})
