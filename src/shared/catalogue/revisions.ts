// The minor revisions that brought what actions write: 4 is OpenDRIVE 1.4.
export const FIRST_LANE_OFFSET_REVISION = 3
export const FIRST_GROUP_REVISION = 4
export const FIRST_PARAM_POLY3_REVISION = 4
export const FIRST_SPEED_UNIT_REVISION = 4
export const FIRST_OUTLINES_REVISION = 5
export const FIRST_MULTIPLE_LINKS_REVISION = 5
export const FIRST_RULE_REVISION = 5
export const FIRST_VIRTUAL_REVISION = 5
export const FIRST_DIRECT_REVISION = 7
export const FIRST_LANE_DIRECTION_REVISION = 8
