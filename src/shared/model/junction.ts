import { children, type XmlNode } from '../xml/node'
import { asEnd, type End } from './end'
import { Reader, type Flaw } from './reader'

export interface ConnectionLaneLink {
  from: number
  to: number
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

function readConnection(node: XmlNode, index: number, read: Reader): Connection {
  const { id = '', incomingRoad, connectingRoad, linkedRoad, contactPoint } = node.attrs
  const laneLinks = children(node, 'laneLink')
    .map((link) => ({ from: read.integer(link, 'from'), to: read.integer(link, 'to'), node: link }))
    .filter(({ from, to }) => !Number.isNaN(from + to))
  return {
    index,
    id,
    incomingRoad,
    road: connectingRoad ?? linkedRoad,
    contactPoint: asEnd(contactPoint),
    laneLinks,
    node,
  }
}
