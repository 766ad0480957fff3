// Where notes stand. Many elements take no user data in some revision, and esmini reads any sibling of a <geometry> or
// an <elevation> as one more record. So a note stands in the nearest of a few elements that every reader expects it in.
import type { XmlNode } from '../../xml/node'
import type { Rewriting } from './rewriting'

const HOSTS = new Set(['laneSection', 'object', 'signal'])
/** Attributes that say where on a road something is, or which lane it means. */
const PLACING = ['s', 't', 'sOffset', 'sStart', 'fromLane']

/** Whether an element below the top level holds the notes on what is in it. */
export function isHost({ name }: XmlNode, parent: XmlNode): boolean {
  return HOSTS.has(name) || (name === 'lane' && parent.name !== 'center')
}

const isPlaced = ({ attrs, children }: XmlNode): boolean =>
  PLACING.some((name) => attrs[name] !== undefined) || children.some(isPlaced)

/** The `context` of a note on `subjects` at a path. A path leads by position, which turning a road round changes. */
export function contextOf({ root, terms }: Rewriting, path: string, subjects: XmlNode[]): string | undefined {
  const dependsOnRoad = root.name === 'road' && (path !== '' || subjects.some(isPlaced))
  return terms.map.contextOf(dependsOnRoad ? root.attrs.id : undefined, subjects)
}

/** An attribute by itself, as a subject for `contextOf`. Its element's name only matters to an id, which is its own. */
export function attributeAlone(name: string, value: string | undefined): XmlNode {
  return { name: '', attrs: { [name]: value }, children: [], start: -1, end: -1 }
}
