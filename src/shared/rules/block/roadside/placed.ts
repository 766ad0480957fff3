import { child, type XmlNode } from '../../../xml/node'
import type { Subject } from '../subject'

/** What stands in a road's `<objects>` or `<signals>`. */
export function placedIn({ road, root }: Subject, holder: 'objects' | 'signals'): XmlNode[] {
  return (road && child(root, holder)?.children) ?? []
}
