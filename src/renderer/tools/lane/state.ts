import { createStore } from 'zustand/vanilla'
import { editorPart } from '../../editor/editor'
import { settings } from '../../host/settings'

export const MODES = {
  width: 'Width',
  offset: 'Offset',
  add: 'Add',
  remove: 'Remove',
  sections: 'Sections',
  pocket: 'Pocket',
  acceleration: 'Acceleration',
  drop: 'Drop',
}

export const laneToolOf = editorPart(() =>
  createStore(() => ({ mode: 'width' as keyof typeof MODES, type: 'driving', only: false })),
)

export const laneOptions = settings('lane-tool', { taper: 30 })
