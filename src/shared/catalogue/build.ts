// The small language in which the catalogue is written.
import type { AttributeSpec, ChildSpec, ElementSpec, Resolve, ValueSpec } from './types'

export const REVISIONS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9]

/** Revisions as text: '5', '1-4', '8+', or several of those with spaces between. */
export type Revisions = string
export type Varying<T> = T | Resolve<T>
export type Attribute = Resolve<AttributeSpec[]>
/** One place in an element's order, with the children that may stand there. */
export type Place = Resolve<Omit<ChildSpec, 'rank'>[]>

export function holds(revisions: Revisions, revision: number): boolean {
  return revisions.split(' ').some((part) => {
    const [first, last = first] = part.replace('+', '-Infinity').split('-')
    return revision >= Number(first) && revision <= Number(last)
  })
}

export function resolve<T>(value: Varying<T>, revision: number, variant?: string): T {
  return typeof value === 'function' ? (value as Resolve<T>)(revision, variant) : value
}

/** Each value holds from its revision until the next one's. The first also covers all that is earlier. */
export function from<T>(steps: Record<number, Varying<T>>): Resolve<T> {
  const starts = Object.keys(steps).map(Number)
  return (revision, variant) =>
    resolve(steps[starts.findLast((start) => start <= revision) ?? starts[0]!]!, revision, variant)
}

/** Attributes or places that exist in some revisions only. */
export function during<T>(revisions: Revisions, ...parts: Resolve<T[]>[]): Resolve<T[]> {
  return (revision, variant) => (holds(revisions, revision) ? parts.flatMap((part) => part(revision, variant)) : [])
}

/** Attributes or places that exist in some variants only. */
export function within<T>(variants: string[], ...parts: Resolve<T[]>[]): Resolve<T[]> {
  return (revision, variant) =>
    variant === undefined || variants.includes(variant) ? parts.flatMap((part) => part(revision, variant)) : []
}

interface AttributeOptions extends Pick<AttributeSpec, 'default' | 'refersBy'> {
  in?: Revisions
  required?: Revisions
  deprecated?: Revisions
}

export function may(name: string, value: Varying<ValueSpec>, help: string, options: AttributeOptions = {}): Attribute {
  const { in: revisions = '1+', required = '0', deprecated = '0', ...rest } = options
  return during(revisions, (revision, variant) => [
    {
      name,
      help,
      required: holds(required, revision),
      ...resolve(value, revision, variant),
      ...(holds(deprecated, revision) && { deprecated: true }),
      ...rest,
    },
  ])
}

/** An attribute that is required from 1.5. Earlier schemas require nothing. */
export function must(name: string, value: Varying<ValueSpec>, help: string, options?: AttributeOptions): Attribute {
  return may(name, value, help, { required: '5+', ...options })
}

export function times(min: number, max: number, element: ElementSpec): Place {
  return (revision) => (element.revisions.includes(revision) ? [{ name: element.name, element, min, max }] : [])
}

export const one = (element: ElementSpec): Place => times(1, 1, element)
export const optional = (element: ElementSpec): Place => times(0, 1, element)
export const any = (element: ElementSpec): Place => times(0, Infinity, element)
export const some = (element: ElementSpec): Place => times(1, Infinity, element)

function choice(places: Place[], exclusive: boolean): Place {
  return (revision, variant) => {
    const branches = places.map((place) => place(revision, variant))
    return branches.flatMap((branch) => {
      const others = branches.filter((each) => each !== branch).flat()
      const alternatives = others.filter((other) => other.min > 0).map((other) => other.name)
      const rivals = exclusive ? others.map((other) => other.name) : []
      return branch.map((child) => ({ ...child, alternatives, rivals }))
    })
  }
}

/** Only one of these may be used. */
export const either = (...places: Place[]): Place => choice(places, true)
/** Any of these, in any order. */
export const mixed = (...places: Place[]): Place => choice(places, false)

interface Definition extends Pick<ElementSpec, 'deprecatedSince' | 'openSince' | 'variant'> {
  in?: Revisions
  text?: Varying<ValueSpec | undefined>
  attributes?: Attribute[]
  children?: Place[]
}

export function define(name: string, help: string, definition: Definition = {}): ElementSpec {
  const { in: stated = '1+', attributes = [], children = [], text, ...rest } = definition
  return {
    name,
    help,
    revisions: REVISIONS.filter((revision) => holds(stated, revision)),
    ...rest,
    text: (revision) => resolve(text, revision),
    attributes: (revision, variant) => attributes.flatMap((attribute) => attribute(revision, variant)),
    children: (revision, variant) =>
      children.flatMap((place, rank) => place(revision, variant).map((child) => ({ ...child, rank }))),
  }
}
