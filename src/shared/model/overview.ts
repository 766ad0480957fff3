import { startTagValue } from '../document/block'
import { blocksNamed, headerValue, type MapDocument } from '../document/document'
import { toNumber } from '../xml/node'
import { roadOf } from './lookup'
import { unreadIn } from './unread'

export function overviewOf(doc: MapDocument): {
  name: string
  revision: string | null
  roads: number
  junctions: number
  length: number
  unread: string[]
} {
  const [major, minor] = ['revMajor', 'revMinor'].map((name) => toNumber(headerValue(doc, name)))
  const roads = blocksNamed(doc, 'road')
  const lengths = roads.map((road) => {
    const stated = toNumber(startTagValue(road.text, 'length'))
    return stated >= 0 ? stated : (roadOf(road)?.length ?? 0)
  })
  return {
    name: headerValue(doc, 'name') ?? '',
    revision: Number.isNaN(major! + minor!) ? null : `${major}.${minor}`,
    roads: roads.length,
    junctions: blocksNamed(doc, 'junction').length,
    length: lengths.reduce((sum, length) => sum + length, 0),
    unread: unreadIn(doc),
  }
}
