import { ground } from './ground'
import type { LayerKind } from './layer'
import { marks } from './marks'
import { roads } from './roads'

export const LAYERS: LayerKind[] = [ground, roads, marks]
