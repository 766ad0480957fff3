import { access } from './access'
import { country } from './country'
import { emptyShapes } from './empty-shapes'
import { explicitLines } from './explicit-lines'
import { headerOffset } from './header-offset'
import { headerVersion } from './header-version'
import { junctionKinds } from './junction-kinds'
import { laneBorders } from './lane-borders'
import { laneDirection } from './lane-direction'
import { laneLayers } from './lane-layers'
import { laneLinks } from './lane-links'
import { lateralShape } from './lateral-shape'
import { markings } from './markings'
import { objectConditions } from './object-conditions'
import { oldNames } from './old-names'
import { outlines } from './outlines'
import { repeats } from './repeats'
import type { Rewrite } from './rewrite'
import { roadSpeed } from './road-speed'
import { trafficRule } from './traffic-rule'
import { uniqueIds } from './unique-ids'
import { words } from './words'
import { worldCorners } from './world-corners'

/** Their actions run in this order, and so do their visits to one element. */
export const REWRITES: readonly Rewrite[] = [
  oldNames,
  headerVersion,
  headerOffset,
  junctionKinds,
  laneDirection,
  trafficRule,
  laneBorders,
  laneLayers,
  laneLinks,
  lateralShape,
  emptyShapes,
  roadSpeed,
  access,
  explicitLines,
  repeats,
  worldCorners,
  outlines,
  markings,
  objectConditions,
  country,
  uniqueIds,
  words,
]
