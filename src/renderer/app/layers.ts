import { furniture } from '../viewport/furniture/furniture'
import { ghost } from '../features/changes/ghost-layer'
import { cars } from '../features/drive/cars-layer'
import { traceImage } from '../features/trace/layer'
import { ground } from '../viewport/layers/ground'
import type { LayerKind } from '../viewport/layer'
import { marks } from '../viewport/layers/marks'
import { roads } from '../viewport/layers/roads'
import { shadows } from '../viewport/layers/shadows'

export const LAYERS: LayerKind[] = [ground, traceImage, shadows, roads, marks, furniture, cars, ghost]
