import type { BlockRule } from '../rule'
import { awkwardShape } from './awkward-shape'
import { farFromOrigin } from './far-from-origin'
import { geoReference } from './geo-reference'
import { idCharacter } from './id-character'
import { idNotANumber } from './id-not-a-number'
import { junctionKind } from './junction-kind'
import { laneBorder } from './lane-border'
import { laneDirection } from './lane-direction'
import { laneType } from './lane-type'
import { lateRecord } from './late-record'
import { leftHandRule } from './left-hand-rule'
import { loopRoad } from './loop-road'
import { noCentreLane } from './no-centre-lane'
import { noteInTheWay } from './note-in-the-way'
import { objectName } from './object-name'
import { objectOutline } from './object-outline'
import { requiredAttribute } from './required-attribute'
import { roadMark } from './road-mark'
import { severalLaneLinks } from './several-lane-links'
import { signalAttribute } from './signal-attribute'
import { signalCatalogue } from './signal-catalogue'
import { signalOffRoad } from './signal-off-road'
import { signalPose } from './signal-pose'
import { signalValidity } from './signal-validity'
import { singleSide } from './single-side'
import { speedSource } from './speed-source'
import { temporaryLanes } from './temporary-lanes'
import { unreadContent } from './unread-content'

export const BLOCK_HAZARDS: readonly BlockRule[] = [
  geoReference,
  farFromOrigin,
  requiredAttribute,
  idNotANumber,
  idCharacter,
  junctionKind,
  loopRoad,
  severalLaneLinks,
  awkwardShape,
  noteInTheWay,
  lateRecord,
  noCentreLane,
  laneBorder,
  singleSide,
  temporaryLanes,
  leftHandRule,
  laneDirection,
  laneType,
  speedSource,
  roadMark,
  signalValidity,
  signalOffRoad,
  signalCatalogue,
  signalAttribute,
  signalPose,
  objectName,
  objectOutline,
  unreadContent,
]
