import { isPaving, PAVING, type ColourMode } from './mode'

const COLOURS = [
  '#4477aa',
  '#d9895b',
  '#5fb5cf',
  '#b8a645',
  '#8f62ad',
  '#3f9683',
  '#cf7f9c',
  '#7f8fd6',
  '#8c6b4f',
  '#93b56a',
  '#a8455f',
]

export const road: ColourMode = {
  id: 'road',
  label: 'Road',
  swatches: [...COLOURS.map((colour) => ({ label: '', colour })), PAVING],
  note: 'One colour for each road, by its id',
  swatchOf(lane, _, { id }) {
    if (isPaving(lane)) return COLOURS.length
    let hash = 0
    for (let i = 0; i < id.length; i++) hash = (hash * 10 + id.charCodeAt(i)) % COLOURS.length
    return hash
  },
}
