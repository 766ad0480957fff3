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
import type { BlockRule } from './rule'
import { badValue } from './schema/bad-value'
import { decimalComma } from './schema/decimal-comma'
import { elementOrder } from './schema/element-order'
import { missingElement } from './schema/missing-element'
import { missingValue } from './schema/missing-value'
import { notAllowedHere } from './schema/not-allowed-here'
import { notInRevision } from './schema/not-in-revision'
import { schemaCondition } from './schema/schema-condition'
import { unknownName } from './schema/unknown-name'

export const BLOCK_RULES: readonly BlockRule[] = [
  // Names and values
  badValue,
  decimalComma,
  elementOrder,
  missingElement,
  missingValue,
  notAllowedHere,
  notInRevision,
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
]
