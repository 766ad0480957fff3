// A path leads from a block's root to an element: "lanes/laneSection[1]/right/lane". The index counts siblings of the
// same name from 0, and 0 is left out, so that a path outlives the coming and going of other kinds of sibling.
import type { XmlNode } from './node'

export function step(name: string, index: number): string {
  return index ? `${name}[${index}]` : name
}

export function joinPath(first: string, second: string): string {
  return first && second ? `${first}/${second}` : first || second
}

export function parentPath(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** The root and each element on the way, as far as the path can be followed. */
export function follow(root: XmlNode, path: string): XmlNode[] {
  const trail = [root]
  for (const part of path ? path.split('/') : []) {
    const [, name, index = 0] = /^(.*?)(?:\[(\d+)\])?$/s.exec(part)!
    const next = nthNamed(trail.at(-1)!, name!, Number(index))
    if (!next) break
    trail.push(next)
  }
  return trail
}

function nthNamed({ children }: XmlNode, name: string, index: number): XmlNode | undefined {
  for (let i = 0, seen = 0; i < children.length; i++)
    if (children[i]!.name === name && seen++ === index) return children[i]
  return undefined
}

export function nodeAt(root: XmlNode, path: string): XmlNode | undefined {
  return follow(root, path)[path ? path.split('/').length : 0]
}

/** The root and each element that holds the character at `offset`, outermost first. */
export function trailAt(root: XmlNode, offset: number): XmlNode[] {
  const trail: XmlNode[] = []
  for (let node: XmlNode | undefined = root; node;) {
    trail.push(node)
    node = childAt(node, offset)
  }
  return trail
}

function childAt({ children }: XmlNode, offset: number): XmlNode | undefined {
  for (let i = 0; i < children.length; i++)
    if (children[i]!.start <= offset && offset < children[i]!.end) return children[i]
  return undefined
}

/** A path that has been spelt, and those one step longer. A city has the same few in every road. */
interface Spelt {
  path: string
  name: string
  index: number
  longer: Spelt[]
}

/** So many are kept from each path on, and all are forgotten when so many have been made. */
const [MOST_LONGER, MOST_SPELT] = [32, 4096]
const EMPTY: Spelt = { path: '', name: '', index: 0, longer: [] }
let spelt = 0

/** With the search for the node in the same loop, V8 compiled this anew at every key in a long road. */
function indexAmongNamesakes(siblings: XmlNode[], node: XmlNode): number {
  let index = 0
  for (let i = siblings.indexOf(node) - 1; i >= 0; i--) if (siblings[i]!.name === node.name) index++
  return index
}

function onward(from: Spelt, parent: XmlNode, node: XmlNode): Spelt {
  const { name } = node
  const index = indexAmongNamesakes(parent.children, node)
  const { longer } = from
  for (let i = 0; i < longer.length; i++) if (longer[i]!.index === index && longer[i]!.name === name) return longer[i]!
  const made: Spelt = { path: joinPath(from.path, step(name, index)), name, index, longer: [] }
  if (longer.length < MOST_LONGER) longer.push(made)
  if (++spelt % MOST_SPELT === 0) EMPTY.longer = []
  return made
}

export function pathOfTrail(trail: XmlNode[]): string {
  let way = EMPTY
  for (let depth = 1; depth < trail.length; depth++) way = onward(way, trail[depth - 1]!, trail[depth]!)
  return way.path
}

export function pathTo(root: XmlNode, node: XmlNode): string {
  let way = EMPTY
  for (let parent = root, next = childAt(root, node.start); next; next = childAt((parent = next), node.start))
    way = onward(way, parent, next)
  return way.path
}
