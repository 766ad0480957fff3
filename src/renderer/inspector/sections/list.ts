import { attributes } from './attributes'
import { connection } from './connection'
import { connections } from './connections'
import { contents } from './contents'
import { laneLinks } from './lane-links'
import { laneWidth } from './lane-width'
import { roadLinks } from './road-links'
import { laneOverview, referenceLine } from './road-parts'
import type { Section } from './section'
import { segment } from './segment'

/** From top to bottom. */
export const SECTIONS: readonly Section[] = [
  segment,
  roadLinks,
  referenceLine,
  laneOverview,
  laneWidth,
  laneLinks,
  connection,
  connections,
  attributes,
  contents,
]
