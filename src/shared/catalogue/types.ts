// A revision is the minor number: 4 stands for OpenDRIVE 1.4.

export type IdKind = 'road' | 'junction' | 'signal' | 'object' | 'controller' | 'lane'

/** What an attribute, or an element's text, may hold. */
export interface ValueSpec {
  type: 'number' | 'integer' | 'enum' | 'boolean' | 'text'
  unit?: string
  /** All values of an enum or boolean; for a number, the words that may stand in its place. */
  values?: readonly string[]
  /** Those of `values` that new maps should avoid. */
  deprecatedValues?: readonly string[]
  min?: number
  max?: number
  /** An exclusive lower limit. */
  above?: number
  /** The spelling demanded of text or a number, and the same in words. */
  format?: { pattern: RegExp; description: string }
  /** The revision's schema takes any text here. The rest of this spec then says what readers understand. */
  lax?: boolean
  refersTo?: IdKind
}

export interface AttributeSpec extends ValueSpec {
  name: string
  required: boolean
  help: string
  /** What applies when the attribute is left out. */
  default?: string
  /** A sibling attribute whose value names the kind referred to, overriding `refersTo`. */
  refersBy?: string
  deprecated?: boolean
}

export interface ChildSpec {
  name: string
  element: ElementSpec
  min: number
  /** Infinity where there is no limit. */
  max: number
  /** Children stand in ascending rank. Those of equal rank may mingle. */
  rank: number
  /** Where one of these is present, this child may be absent whatever `min` says. */
  alternatives?: readonly string[]
  /** Names that may not stand beside this child. */
  rivals?: readonly string[]
  /** The schema lets it be absent, although the element means nothing without it. */
  lax?: boolean
}

/**
 * From 1.8, a few elements change their content with their `type`: that is their variant.
 * Without a variant, a lookup gives what any of them allows.
 */
export type Resolve<T> = (revision: number, variant?: string) => T

export interface ElementSpec {
  name: string
  help: string
  /** The revisions that have it, ascending. */
  revisions: readonly number[]
  deprecatedSince?: number
  /** The text that it may hold, if any. */
  text: Resolve<ValueSpec | undefined>
  /** From this revision, its children are not the standard's business. */
  openSince?: number
  variant?: (type: string | undefined, parentVariant: string | undefined) => string | undefined
  /** Read these two through `attributesOf` and `childrenOf`. */
  attributes: Resolve<AttributeSpec[]>
  children: Resolve<ChildSpec[]>
}
