import { isDrivable } from '../../../shared/model/lanes'
import { isPaving, NO_TRAFFIC, PAVING, type ColourMode } from './mode'

export const direction: ColourMode = {
  id: 'direction',
  label: 'Driving Direction',
  swatches: [
    { label: 'Along s', colour: '#3a78bd' },
    { label: 'Against s', colour: '#dd8a36' },
    { label: 'Both ways', colour: '#c9a8e0' },
    NO_TRAFFIC,
    PAVING,
  ],
  swatchOf(lane) {
    if (isPaving(lane)) return 4
    if (!isDrivable(lane.type)) return 3
    return lane.type === 'bidirectional' ? 2 : [1, -1, 0].indexOf(lane.direction)
  },
}
