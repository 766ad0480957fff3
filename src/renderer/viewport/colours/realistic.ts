import { byType, type ColourMode, type Swatch } from './mode'

const GROUPS: (Swatch & { types: string })[] = [
  {
    label: 'Asphalt',
    types:
      'driving bidirectional entry exit onRamp offRamp connectingRamp slipLane mwyEntry mwyExit bus taxi HOV shoulder stop',
    colour: '#4f555f',
    light: '#5d626a',
    texture: 'grain',
  },
  {
    label: 'Parking',
    types: 'parking restricted roadWorks',
    colour: '#5a606a',
    light: '#6b7077',
    texture: 'grain',
  },
  { label: 'Cycle lane', types: 'biking', colour: '#825753', light: '#a06a62', texture: 'grain' },
  { label: 'Track', types: 'tram rail', colour: '#67605a', light: '#857d75', texture: 'grain' },
  { label: 'Kerb', types: 'curb', colour: '#a9acb1', light: '#d2d1cc' },
  { label: 'Pavement', types: 'sidewalk walking shared', colour: '#888c92', light: '#bdbcb7', texture: 'slabs' },
  { label: 'Border', types: 'border', colour: '#696e76', light: '#8f9295', texture: 'grain' },
  { label: 'Median', types: 'median', colour: '#546b4b', light: '#93ab7e', texture: 'grain' },
]
const KERB = GROUPS.findIndex(({ types }) => types === 'curb')
const groupOf = byType(GROUPS)

export const realistic: ColourMode = {
  id: 'realistic',
  label: 'Realistic',
  swatches: [...GROUPS, { label: 'Other', colour: '#454e4b', light: '#bfc6b6', texture: 'grain' }],
  swatchOf(lane, _, { junction }) {
    if (lane.kerb) return KERB
    // Exporters fill a junction with shoulders and lanes of no type, and it should read as one paved area.
    return junction !== undefined && ['none', 'shoulder'].includes(lane.type) ? 0 : groupOf(lane)
  },
}
