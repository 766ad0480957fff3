import { accessMix } from './lanes/access-mix'
import { beyondEnd } from './lanes/beyond-end'
import { borderMix } from './lanes/border-mix'
import { borderOverlap } from './lanes/border-overlap'
import { centreLane } from './lanes/centre-lane'
import { emptySection } from './lanes/empty-section'
import { laneFold } from './lanes/lane-fold'
import { laneIds } from './lanes/lane-ids'
import { laneLayers } from './lanes/lane-layers'
import { levelSide } from './lanes/level-side'
import { negativeWidth } from './lanes/negative-width'
import { recordOrder } from './lanes/record-order'
import { redundantRecord } from './lanes/redundant-record'
import { sectionStart } from './lanes/section-start'
import { shapeCoverage } from './lanes/shape-coverage'
import { widthStart } from './lanes/width-start'
import { absurdSize } from './plan-view/absurd-size'
import { curveLength } from './plan-view/curve-length'
import { curveStart } from './plan-view/curve-start'
import { emptySegment } from './plan-view/empty-segment'
import { headingInDegrees } from './plan-view/heading-in-degrees'
import { roadLength } from './plan-view/road-length'
import { segmentGap } from './plan-view/segment-gap'
import { segmentKink } from './plan-view/segment-kink'
import { segmentOrder } from './plan-view/segment-order'
import { segmentS } from './plan-view/segment-s'
import { simplerShape } from './plan-view/simpler-shape'
import { objectSize } from './roadside/object-size'
import { outlineCorners } from './roadside/outline-corners'
import { signalLanes } from './roadside/signal-lanes'
import { signalType } from './roadside/signal-type'
import { standsInLane } from './roadside/stands-in-lane'
import { validityLaneMissing } from './roadside/validity-lane-missing'
import { validityRange } from './roadside/validity-range'
import type { BlockRule } from './rule'
import { badValue } from './schema/bad-value'
import { decimalComma } from './schema/decimal-comma'
import { elementOrder } from './schema/element-order'
import { missingElement } from './schema/missing-element'
import { missingValue } from './schema/missing-value'
import { notAllowedHere } from './schema/not-allowed-here'
import { notInRevision } from './schema/not-in-revision'
import { revision } from './schema/revision'
import { schemaCondition } from './schema/schema-condition'
import { unknownName } from './schema/unknown-name'
import { profileStep } from './sections/profile-step'
import { sectionGap } from './sections/section-gap'
import { sectionLinkLevel } from './sections/section-link-level'
import { sectionLinkMissing } from './sections/section-link-missing'
import { sectionLinkNoWidth } from './sections/section-link-no-width'
import { sectionLinkOneWay } from './sections/section-link-one-way'
import { sectionLinkWrong } from './sections/section-link-wrong'
import { apolloDialect } from './unread/apollo-dialect'
import { includeNotRead } from './unread/include-not-read'

export const BLOCK_RULES: readonly BlockRule[] = [
  // What is not read
  apolloDialect,
  includeNotRead,
  // Names and values
  badValue,
  decimalComma,
  elementOrder,
  missingElement,
  missingValue,
  notAllowedHere,
  notInRevision,
  revision,
  schemaCondition,
  unknownName,
  // The reference line
  absurdSize,
  curveLength,
  curveStart,
  emptySegment,
  headingInDegrees,
  roadLength,
  segmentGap,
  segmentKink,
  segmentOrder,
  segmentS,
  simplerShape,
  // Lanes and records
  accessMix,
  beyondEnd,
  borderMix,
  borderOverlap,
  centreLane,
  emptySection,
  laneFold,
  laneIds,
  laneLayers,
  levelSide,
  negativeWidth,
  recordOrder,
  redundantRecord,
  sectionStart,
  shapeCoverage,
  widthStart,
  // Continuity along a road
  profileStep,
  sectionGap,
  sectionLinkLevel,
  sectionLinkMissing,
  sectionLinkNoWidth,
  sectionLinkOneWay,
  sectionLinkWrong,
  // Objects and signals
  objectSize,
  outlineCorners,
  signalLanes,
  standsInLane,
  signalType,
  validityLaneMissing,
  validityRange,
]
