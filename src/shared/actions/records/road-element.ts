import { shapeAttributes, type Segment } from '../../model/plan-view'
import { element, type XmlNode } from '../../xml/node'
export function geometryElement(segment: Segment, s: number): XmlNode {
  const { x, y, hdg, length, shape } = segment
  return element('geometry', { s, x, y, hdg, length }, [element(shape.kind, shapeAttributes(shape))])
}
