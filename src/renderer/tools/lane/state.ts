import { create } from 'zustand'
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

export const useLaneTool = create(() => ({ mode: 'width' as keyof typeof MODES, type: 'driving', only: false }))

export const useLaneOptions = settings('lane-tool', { taper: 30 })
