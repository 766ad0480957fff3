import { furniture } from '../furniture/furniture'
import { ghost } from '../../changes/ghost-layer'
import { cars } from '../../drive/cars-layer'
import { traceImage } from '../../trace/layer'
import { ground } from './ground'
import type { LayerKind } from './layer'
import { marks } from './marks'
import { roads } from './roads'
import { shadows } from './shadows'

export const LAYERS: LayerKind[] = [ground, traceImage, shadows, roads, marks, furniture, cars, ghost]
