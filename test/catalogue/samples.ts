// Seeded maps that wander over the whole catalogue, and single mistakes to make in them.
import {
  attributesOf,
  childrenOf,
  elementAt,
  REVISIONS,
  valueProblem,
  variantOf,
  type ValueSpec,
} from '../../src/shared/catalogue'
import { escapeAttribute, escapeText } from '../../src/shared/xml/escape'
import { detached, element, type XmlNode } from '../../src/shared/xml/node'
import { seeded } from '../support/seeded'

// None has spaces around it: xmllint 2.9 wrongly refuses those in an xs:int.
const VALUES = [
  '0',
  '1',
  '-1',
  '5',
  '0.5',
  '-2.5',
  '1.00',
  '1e2',
  '5000000000',
  '1,5',
  '',
  'INF',
  'DE',
  'DEU',
  'true',
  'start',
  'null',
]

export function sampler(seed: number, revision: number) {
  const random = seeded(seed)
  const pick = <T>(list: readonly T[]) => list[Math.floor(random() * list.length)]!
  const good = (spec: ValueSpec) =>
    pick([...VALUES, ...(spec.values ?? [])].filter((value) => !valueProblem(spec, value)))

  /** An element with what it needs, the child that `route` leads to, and a little more. */
  function grow(spec, route: string[], parentVariant?: string): XmlNode {
    const typeSpec = attributesOf(spec, revision, parentVariant).find(({ name }) => name === 'type')
    const type = spec.variant && typeSpec ? good(typeSpec) : undefined
    const variant = variantOf(spec, revision, type, parentVariant)
    const node = element(spec.name, { type })
    for (const attribute of attributesOf(spec, revision, variant))
      if (attribute.required || random() < 0.5) node.attrs[attribute.name] ??= good(attribute)
    const text = spec.text(revision)
    if (text?.values) node.text = good(text)
    const slots = childrenOf(spec, revision, variant)
    for (const { name, element, min, max, rivals } of slots) {
      const onRoute = name === route[0]
      if (rivals?.some((rival) => rival === route[0] || node.children.some((child) => child.name === rival))) continue
      const wanted =
        onRoute || (route.length === 0 && random() < 0.3) ? Math.min(max, 1 + Math.floor(random() * 1.3)) : 0
      for (let count = 0; count < Math.max(min, wanted); count++)
        node.children.push(grow(element, onRoute && count === 0 ? route.slice(1) : wanted ? [] : [''], variant))
    }
    return node
  }

  /** Makes one change, which is often a mistake, in the element at the end of a route. */
  function mutate(map: XmlNode, route: string[]): XmlNode {
    const root = detached(map)
    const node = route.reduce(
      (parent, name) => parent?.children.find((child) => child.name === name),
      root as XmlNode | undefined,
    )
    if (!node) return root
    const spec = elementAt(route)!
    const attribute = pick(REVISIONS.flatMap((each) => attributesOf(spec, each)))
    const other = pick(REVISIONS.flatMap((each) => childrenOf(spec, each)))
    const { attrs, children } = node
    const somewhere = () => Math.floor(random() * (children.length + 1))
    const changes = [
      () => delete attrs[pick(Object.keys(attrs))],
      ...(attribute
        ? Array(3).fill(
            () => (attrs[attribute.name] = pick(attribute.values && random() < 0.7 ? attribute.values : VALUES)),
          )
        : []),
      ...(other ? [() => children.splice(somewhere(), 0, grow(other.element, ['']))] : []),
      ...(children.length > 0
        ? [
            () => children.reverse(),
            () => children.splice(somewhere() - 1, 1),
            () => (node.children = children.flatMap((child, _, all) => (child === pick(all) ? [child, child] : child))),
          ]
        : [() => children.push(element('userData', { code: 1, value: 1 }))]),
    ]
    if (random() < 0.05) node.text = 'stray'
    else pick(changes)()
    return root
  }

  return { pick, mutate, map: (route: string[]) => grow(elementAt([]), route) }
}

/** One route to each distinct element of a revision. */
export function routes(revision: number): string[][] {
  const found = new Map([[elementAt([])!, [] as string[]]])
  for (const [spec, route] of found)
    for (const { name, element } of childrenOf(spec, revision))
      if (!found.has(element)) found.set(element, [...route, name])
  return [...found.values()]
}

export function write({ name, attrs, children, text = '' }: XmlNode): string {
  const attributes = Object.entries(attrs).map(([key, value]) => ` ${key}="${escapeAttribute(value!, '"')}"`)
  return `<${name}${attributes.join('')}>${escapeText(text)}${children.map(write).join('')}</${name}>`
}
