// The ids that a block gives out, and those it refers to apart from its links and connections.
import { attributesOf, childrenOf, elementAt, type ElementSpec } from '../catalogue'
import type { XmlNode } from '../xml/node'
import { joinPath, step } from '../xml/path'
import { kindNamedBy, ownedKind } from './references'

export interface Name {
  /** The element that bears the id. */
  kind: string
  id: string
  path: string
  attribute: string
}

export interface Names {
  given: Name[]
  used: Name[]
}

/** What holds no such names, or is judged with the links. */
const PASSED = new Set([
  'planView',
  'elevationProfile',
  'lateralProfile',
  'lanes',
  'link',
  'type',
  'connection',
  'userData',
])

/** Containers, which are skipped while they are empty, as most are. */
const HOLDERS = new Set(['objects', 'signals', 'surface', 'railroad'])

export function namesIn(root: XmlNode, revision: number): Names {
  const names: Names = { given: [], used: [] }
  const visit = (node: XmlNode, spec: ElementSpec, path: string): void => {
    const { id } = node.attrs
    // A sign is left out, since the schema lets a reference name only a `<signal>`.
    if (id && (!path || ownedKind(node.name) === node.name))
      names.given.push({ kind: node.name, id, path, attribute: 'id' })
    // A road's own `junction` is judged with its links.
    for (const attribute of node.name === 'road' ? [] : attributesOf(spec, revision)) {
      const kind = kindNamedBy(node, attribute)
      const value = kind && kind !== 'lane' && node.attrs[attribute.name]
      if (value) names.used.push({ kind, id: value, path, attribute: attribute.name })
    }
    let counts: Map<string, number> | undefined
    for (const child of node.children) {
      if (PASSED.has(child.name) || (!child.children.length && HOLDERS.has(child.name))) continue
      const index = (counts ??= new Map()).get(child.name) ?? 0
      counts.set(child.name, index + 1)
      const known = childrenOf(spec, revision).find(({ name }) => name === child.name)
      if (known) visit(child, known.element, joinPath(path, step(child.name, index)))
    }
  }
  const spec = topLevel(root.name)
  if (spec) visit(root, spec, '')
  return names
}

const specs = new Map<string, ElementSpec>()

function topLevel(name: string): ElementSpec | undefined {
  const spec = specs.get(name) ?? elementAt([name])
  if (spec) specs.set(name, spec)
  return spec
}
