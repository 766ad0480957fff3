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

export function pathOfTrail(trail: XmlNode[]): string {
  const steps: string[] = []
  for (let depth = 1; depth < trail.length; depth++) {
    const node = trail[depth]!
    const siblings = trail[depth - 1]!.children
    let index = 0
    for (let i = siblings.indexOf(node) - 1; i >= 0; i--) if (siblings[i]!.name === node.name) index++
    steps.push(step(node.name, index))
  }
  return steps.join('/')
}

export function pathTo(root: XmlNode, node: XmlNode): string {
  return pathOfTrail(trailAt(root, node.start))
}
