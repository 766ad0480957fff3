import { byType, isPaving, PAVING, type ColourMode } from './mode'

const GROUPS = [
  { label: 'Driving', types: 'driving bidirectional', colour: '#3f76b5' },
  {
    label: 'Entry, exit, ramp',
    types: 'entry exit onRamp offRamp connectingRamp slipLane mwyEntry mwyExit',
    colour: '#7cc4ea',
  },
  { label: 'Bus, taxi, HOV', types: 'bus taxi HOV', colour: '#5b3f9e' },
  { label: 'Biking', types: 'biking', colour: '#c4561d' },
  { label: 'Parking', types: 'parking', colour: '#cf8fbd' },
  { label: 'Shoulder, stop', types: 'shoulder stop', colour: '#4fb3a0' },
  { label: 'Restricted, works', types: 'restricted roadWorks', colour: '#e8a020' },
  { label: 'Tram, rail', types: 'tram rail', colour: '#6b2848' },
  { label: 'Walking', types: 'sidewalk walking shared', colour: '#dccb8e' },
  { label: 'Border, curb', types: 'border curb', colour: '#9aa0a8' },
  { label: 'Median', types: 'median', colour: '#1f5e52' },
]
const groupOf = byType(GROUPS)

export const laneType: ColourMode = {
  id: 'lane-type',
  label: 'Lane Type',
  swatches: [...GROUPS, { label: 'None, other', colour: '#31363e', light: '#c3c7cc' }, PAVING],
  swatchOf: (lane) => (isPaving(lane) ? GROUPS.length + 1 : groupOf(lane)),
}
