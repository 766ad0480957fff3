import { GEOMETRY_REMEDIES } from './geometry/list'
import { missingConnections, staleConnections } from './links/connections'
import { duplicateIds } from './links/duplicate-ids'
import { laneLinks } from './links/lane-links'
import { parentJunctions } from './links/parent-junction'
import { roadLinks } from './links/road-links'
import { sectionLinks } from './links/section-links'
import { sharedEnd } from './links/shared-end'
import { splitJunction } from './links/split-junction'
import { trafficRule } from './links/traffic-rule'
import { wayOn } from './links/way-on'
import type { Remedy } from './remedy'
import { byPosition } from './values/by-position'
import { copies } from './values/copies'
import { curves } from './values/curves'
import { laneValues, widths } from './values/lanes'
import { offered } from './values/offered'
import { records } from './values/records'
import { spellings } from './values/spellings'
import { validities } from './values/validities'

/** Within a stage, the earlier remedy has the first turn. */
export const REMEDIES: readonly Remedy[] = [
  spellings,
  copies,
  byPosition,
  records,
  curves,
  widths,
  laneValues,
  offered,
  validities,
  duplicateIds,
  parentJunctions,
  splitJunction,
  roadLinks,
  sharedEnd,
  staleConnections,
  missingConnections,
  sectionLinks,
  laneLinks,
  trafficRule,
  wayOn,
  ...GEOMETRY_REMEDIES,
]
