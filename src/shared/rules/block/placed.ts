import { child, type XmlNode } from '../../xml/node'

/** What stands in a road's `<objects>` or `<signals>`. */
export function placedIn({ root }: { root: XmlNode }, holder: 'objects' | 'signals'): XmlNode[] {
  return (root.name === 'road' && child(root, holder)?.children) || []
}
