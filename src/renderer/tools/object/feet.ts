import type { Block } from '../../../shared/document/block'
import { surfacePoint } from '../../../shared/geometry/station'
import { memoised } from '../../../shared/memo'
import { roadOf } from '../../../shared/model/lookup'
import { readSignals } from '../../../shared/model/signals'
import type { Editor } from '../../editor/editor'
import type { Figure } from '../../viewport/figures'
import { seenRoads } from '../../viewport/overlays/seen'
import { viewOf } from '../../viewport/view'

/** Metres in a pixel beyond which the dots would crowd the roads. */
const COARSEST = 1

const feetOn = memoised((block: Block): Figure[] => {
  const road = /[<:]signal\s/.test(block.text) ? roadOf(block) : undefined
  if (!road?.geometries.length) return []
  return readSignals(road.node).map(({ s, t }) => ({
    kind: 'dot',
    point: surfacePoint(road, s, t),
    ink: 'related',
    radius: 3.5,
  }))
})

/** A sign seen from above is a speck, so the top view marks where each stands. */
export function signalFeet(editor: Editor): Figure[] {
  const camera = viewOf(editor).panes.main
  if (!camera.top) return []
  return seenRoads(editor, camera).flatMap(({ block, scale }) => (scale <= COARSEST ? feetOn(block) : []))
}
