// Its loading, routing graph and mesh were run. It has no releases, so its version is a commit.
import { ANY, each, error, warning, type Target } from './target'

const THROWS = error('throws on loading')
const DROPS_SEGMENT = error('drops the segment')
const IGNORES = warning('ignores this')

export const libOpenDrive: Target<'libopendrive'> = {
  name: 'libopendrive',
  title: 'libOpenDRIVE',
  version: 'c3a5c8c',
  outcomes: {
    // The file
    'file-storage': { gzip: error('reads an empty map') },
    'geo-reference': each('offset turned-offset', IGNORES),

    // Ids and links
    'duplicate-id': {
      connection: error('merges it into the first, so that the turn is lost'),
      ...each('signal object', warning('adds a suffix to the id')),
    },
    'junction-kind': {
      direct: error('finds no route through it'),
      'virtual-connection': error('skips the connection'),
      virtual: error("joins it at the main road's start"),
    },
    'connection-dangling': { [ANY]: error('skips the connection') },
    'connection-missing': { unused: error('loses the turn') },
    'connection-mismatch': { 'no-contact-point': error('takes the start, whichever end is meant') },
    'lane-link-one-way': { 'connecting-road': error('loses an edge of its routing graph') },
    'lane-link-missing': { 'connecting-road': error('loses an edge of its routing graph') },
    'several-lane-links': { [ANY]: warning('follows only the first link') },
    'loop-road': { [ANY]: error('routes every connection from the far end') },

    // Geometry
    'simpler-shape': { arc: error('makes a mesh of NaN') },
    'awkward-shape': { poly3: DROPS_SEGMENT },
    'note-in-the-way': { 'before-shape': DROPS_SEGMENT },
    'missing-element': each('planView geometry', error('makes a mesh of NaN')),

    // Lanes
    'no-centre-lane': { [ANY]: THROWS },
    'lane-ids': { gap: THROWS },
    'lane-border': { [ANY]: error('gives the lane no width') },
    'single-side': { [ANY]: error('ends the lanes of the other side') },
    'temporary-lanes': { first: error('takes the roadworks for the only lanes'), second: IGNORES },
    'left-hand-rule': { [ANY]: error('routes against the traffic') },
    'lane-direction': {
      reversed: error('routes against the traffic'),
      both: warning('routes along the lane only one way'),
    },
    'road-mark': each('bare-broken bare-pattern bare-none', warning('gives one unbroken strip, with its keyword')),

    // Signals and objects
    'signal-off-road': { before: warning("puts it at the road's start") },

    'unread-content': {
      ...each('shape crossSectionSurface', warning('leaves it out of the surface')),
      ...each('explicit sway marking signalReference controller speed', IGNORES),
    },
  },
}
