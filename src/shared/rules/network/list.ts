import { boundaryOpen } from './boundary-open'
import { connectingRoadLoose } from './connecting-road-loose'
import { connectionBackward } from './connection-backward'
import { connectionDangling } from './connection-dangling'
import { connectionFromInside } from './connection-from-inside'
import { connectionIncomplete } from './connection-incomplete'
import { connectionLaneMissing } from './connection-lane-missing'
import { connectionMismatch } from './connection-mismatch'
import { connectionMissing } from './connection-missing'
import { connectionRepeated } from './connection-repeated'
import { connectionRoadKind } from './connection-road-kind'
import { directJunctionShape } from './direct-junction-shape'
import { directLinkElsewhere } from './direct-link-elsewhere'
import { duplicateId } from './duplicate-id'
import { endsNotLinked } from './ends-not-linked'
import { idClash } from './id-clash'
import { idleSignal } from './idle-signal'
import { island } from './island'
import { junctionBeforeRoad } from './junction-before-road'
import { junctionNeeded } from './junction-needed'
import { junctionTooFewRoads } from './junction-too-few-roads'
import { laneGap } from './lane-gap'
import { laneKink } from './lane-kink'
import { laneLinkDangling } from './lane-link-dangling'
import { laneLinkLevel } from './lane-link-level'
import { laneLinkMissing } from './lane-link-missing'
import { laneLinkNoWidth } from './lane-link-no-width'
import { laneLinkOneWay } from './lane-link-one-way'
import { laneLinkOpposed } from './lane-link-opposed'
import { laneLinkStray } from './lane-link-stray'
import { laneLinkWrong } from './lane-link-wrong'
import { laneNoExit } from './lane-no-exit'
import { laneStep } from './lane-step'
import { laneUnreachable } from './lane-unreachable'
import { linkedRoadsApart } from './linked-roads-apart'
import { referenceDangling } from './reference-dangling'
import { roadJunctionWrong } from './road-junction-wrong'
import { roadLinkContactPoint } from './road-link-contact-point'
import { roadLinkDangling } from './road-link-dangling'
import { roadLinkOneWay } from './road-link-one-way'
import { roadLinkWrong } from './road-link-wrong'
import { roadOverlap } from './road-overlap'
import type { NetworkRule } from './rule'
import { virtualJunctionMismatch } from './virtual-junction-mismatch'

/** Causes come before what can follow from them, which is the order in which fixes are applied. */
export const NETWORK_RULES: readonly NetworkRule[] = [
  duplicateId,
  referenceDangling,
  roadJunctionWrong,
  roadLinkDangling,
  roadLinkContactPoint,
  roadLinkWrong,
  roadLinkOneWay,
  junctionNeeded,
  endsNotLinked,
  connectingRoadLoose,
  connectionRoadKind,
  connectionDangling,
  connectionIncomplete,
  connectionMismatch,
  directLinkElsewhere,
  connectionFromInside,
  connectionRepeated,
  virtualJunctionMismatch,
  laneLinkDangling,
  laneLinkWrong,
  laneLinkOneWay,
  laneLinkMissing,
  laneLinkOpposed,
  laneLinkNoWidth,
  laneLinkLevel,
  laneLinkStray,
  connectionMissing,
  connectionLaneMissing,
  connectionBackward,
  directJunctionShape,
  junctionTooFewRoads,
  boundaryOpen,
  laneGap,
  laneStep,
  laneKink,
  linkedRoadsApart,
  roadOverlap,
  laneNoExit,
  laneUnreachable,
  island,
  // Only for targets
  idClash,
  junctionBeforeRoad,
  idleSignal,
]
