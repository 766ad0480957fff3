/** The standard's names for the rules that several of ours can violate. */
export const ASAM = {
  defined: 'ids.only_ref_defined_ids',
  bothSides: 'road.linkage.both_sides_consistency',
  contactPoint: 'road.geometry.contact_point',
  laneLinks: 'road.lane.link.lanes_across_lane_sections',
  laneGap: 'lane_smoothness.contact_point_no_horizontal_gaps',
  smoothFit: 'junctions.connection.smooth_fit',
  oneLink: 'junctions.connection.one_link_to_incoming',
} as const
