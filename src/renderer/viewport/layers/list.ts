import { furniture } from '../furniture/furniture'
import { cars } from '../../drive/cars-layer'
import { ground } from './ground'
import type { LayerKind } from './layer'
import { marks } from './marks'
import { roads } from './roads'
import { shadows } from './shadows'

export const LAYERS: LayerKind[] = [ground, shadows, roads, marks, furniture, cars]
