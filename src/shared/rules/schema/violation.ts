import type { AttributeSpec, ValueSpec } from '../../catalogue'
import type { XmlNode } from '../../xml/node'

export type AssertionName =
  | 'length-on-permanent-layer'
  | 'border-with-offset'
  | 'surface-with-profile'
  | 'object-size'
  | 'object-type'
  | 'corner-references'
  | 'markings-twice'
  | 'multi-board'

/** What is wrong. `node` is the element at fault; for what is missing, the element that lacks it. */
export type Fault = {
  node: XmlNode
  /** The revision's XSD lets this pass, although no reader can make sense of it. */
  beyondSchema?: true
} & (
  | {
      kind: 'unknown-element' | 'unknown-attribute'
      name: string
      allowed: string[]
      /** A required name that is absent and resembles this one. It is not reported as missing too. */
      meant?: string
    }
  | {
      kind: 'element-not-in-revision' | 'attribute-not-in-revision'
      name: string
      /** The revisions that have it here, ascending. */
      revisions: number[]
    }
  | {
      /** From 1.8: the name belongs to another `type` of junction, connection or boundary segment. */
      kind: 'element-not-for-type' | 'attribute-not-for-type'
      name: string
      type: string
    }
  | { kind: 'missing-attribute'; name: string; spec: AttributeSpec }
  | {
      kind: 'missing-element'
      /** Any one of these would do. */
      names: string[]
      min: number
      count: number
    }
  | {
      kind: 'bad-value'
      /** The attribute; absent where the element's text is at fault. */
      name?: string
      value: string
      /** A clause such as "must be a number". */
      problem: string
      spec: ValueSpec
      /** The revisions that list this very word, if any. */
      revisions: number[]
    }
  | { kind: 'unexpected-text'; text: string }
  | {
      /** Reported once for each name, on the first element that has to move. */
      kind: 'out-of-order'
      belongs: 'before' | 'after'
      sibling: XmlNode
      /** How many elements of this name have to move. */
      count: number
    }
  | { kind: 'too-many'; max: number; count: number }
  | { kind: 'excluded'; sibling: XmlNode }
  | {
      /** One of the conditions across attributes and children that came with 1.8. */
      kind: 'assertion'
      assertion: AssertionName
      /** A clause that follows the element's name. */
      problem: string
      /** The attribute at fault, if it is one. */
      name?: string
    }
)

export type Violation = Fault & {
  /** The names from below the root down to `node`, as `elementAt` takes them. */
  path: string[]
}

/** Takes a fault of the element in hand, or of one below it at the given names. */
export type Report = (fault: Fault, ...below: string[]) => void
