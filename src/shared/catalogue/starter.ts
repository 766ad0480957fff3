import { attributesOf, childrenOf, type AttributeSpec, type ElementSpec } from '.'

/** The least XML that makes a complete element: what it requires, with neutral values. */
export function starterXml(spec: ElementSpec, revision: number): string {
  const values = attributesOf(spec, revision).filter(({ required }) => required)
  const tag = [spec.name, ...values.map((attribute) => `${attribute.name}="${starterValue(attribute)}"`)].join(' ')
  const needed = childrenOf(spec, revision).filter(({ min }) => min > 0)
  const chosen = needed.filter(
    ({ alternatives }, i) => !needed.slice(0, i).some(({ name }) => alternatives?.includes(name)),
  )
  const content = chosen.map(({ element, min }) => starterXml(element, revision).repeat(min)).join('')
  return content ? `<${tag}>${content}</${spec.name}>` : `<${tag}/>`
}

export function starterValue({ type, values, min = 0, above, default: otherwise }: AttributeSpec): string {
  if (otherwise !== undefined) return otherwise
  if (type === 'number' || type === 'integer') return String(above === undefined ? Math.max(0, min) : above + 1)
  return type === 'boolean' ? 'false' : (values?.[0] ?? '')
}
