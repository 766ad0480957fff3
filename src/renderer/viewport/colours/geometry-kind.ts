import { SHAPE_KINDS } from '../../../shared/model/plan-view'
import { isPaving, PAVING, type ColourMode } from './mode'

const COLOURS = { line: '#3f76b5', arc: '#dd8a36', spiral: '#6fcfc0', poly3: '#e3d678', paramPoly3: '#8a4a9e' }

export const geometryKind: ColourMode = {
  id: 'geometry-kind',
  label: 'Geometry Kind',
  swatches: [...SHAPE_KINDS.map((label) => ({ label, colour: COLOURS[label] })), PAVING],
  swatchOf: (lane, kind) => (isPaving(lane) ? SHAPE_KINDS.length : kind),
}
