import { children, type XmlNode } from '../xml/node'
import { asEnd, type End } from './end'
import { Reader, type Flaw } from './reader'

export interface ConnectionLaneLink {
  from: number
  to: number
  /** Its place among the `<laneLink>` elements. */
  index: number
  node: XmlNode
}

export interface Connection {
  /** Its place among the `<connection>` elements. */
  index: number
  id: string
  incomingRoad: string | undefined
  /** The `connectingRoad`, or in a direct junction the `linkedRoad`. */
  road: string | undefined
  /** The end of `road` that touches the incoming road. */
  contactPoint: End | undefined
  laneLinks: ConnectionLaneLink[]
  node: XmlNode
}

export interface Junction {
  id: string
  name: string
  type: 'default' | 'direct' | 'virtual' | 'crossing'
  connections: Connection[]
  flaws: Flaw[]
  node: XmlNode
}

export function readJunction(node: XmlNode): Junction {
  const read = new Reader()
  const { name = '', type } = node.attrs
  return {
    id: read.text(node, 'id'),
    name,
    type: type === 'direct' || type === 'virtual' || type === 'crossing' ? type : 'default',
    connections: children(node, 'connection').map((connection, index) => readConnection(connection, index, read)),
    flaws: read.flaws,
    node,
  }
}

/** A connection's lane links, without those from or into the temporary layer. */
export function permanentLaneLinks({ laneLinks }: Connection): ConnectionLaneLink[] {
  return laneLinks.filter(({ node: { attrs } }) => attrs.fromLayer !== 'temporary' && attrs.toLayer !== 'temporary')
}

/** The road that a `<connection>` leads into, and the end by which it is entered. */
export function entryOf({ attrs }: XmlNode): Pick<Connection, 'road' | 'contactPoint'> {
  return { road: attrs.connectingRoad ?? attrs.linkedRoad, contactPoint: asEnd(attrs.contactPoint) }
}

function readConnection(node: XmlNode, index: number, read: Reader): Connection {
  const { id = '', incomingRoad } = node.attrs
  const laneLinks = children(node, 'laneLink')
    .map((link, at) => ({ index: at, from: read.integer(link, 'from'), to: read.integer(link, 'to'), node: link }))
    .filter(({ from, to }) => !Number.isNaN(from + to))
  return { index, id, incomingRoad, ...entryOf(node), laneLinks, node }
}
