import { ZEBRA } from '../../mesh/furniture/markings'
import { element, type XmlNode } from '../../xml/node'

/** Metres by which the paint lies above the road. */
const LIFT = 0.01

/** The stripes of a crosswalk, centred on the line between two corners of its outline. */
export function zebraMarking(corners: (string | number)[], width: number, revision: number): XmlNode {
  const [painted, period] = ZEBRA
  return element(
    'marking',
    {
      // 1.5 demands a side even with corners, which 1.8 forbids.
      side: revision === 5 ? 'front' : undefined,
      weight: 'standard',
      width,
      color: 'white',
      zOffset: LIFT,
      spaceLength: period - painted,
      lineLength: painted,
      startOffset: 0,
      stopOffset: 0,
    },
    corners.map((id) => element('cornerReference', { id })),
  )
}
