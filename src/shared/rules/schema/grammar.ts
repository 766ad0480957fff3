// The catalogue's entry for one element, resolved for a revision and indexed by name, for the checks' inner loops.
import {
  attributesOf,
  childrenOf,
  variantOf,
  type AttributeSpec,
  type ChildSpec,
  type ElementSpec,
  type ValueSpec,
} from '../../catalogue'
import type { XmlNode } from '../../xml/node'

export interface Slot extends Omit<ChildSpec, 'lax'> {
  lax: boolean
  /** Its index in the grammar's `slots`. */
  index: number
  /** Filled on first use, for elements that have no variants. */
  grammar: Grammar | undefined
}

interface Attribute {
  spec: AttributeSpec
  required: boolean
  /** The last value that passed. Most are the same from one element to the next. */
  passed: string | undefined
}

export interface Grammar {
  element: ElementSpec
  revision: number
  variant: string | undefined
  attributes: Map<string, Attribute>
  required: AttributeSpec[]
  slots: Slot[]
  /** The slots that may not simply stay empty. */
  needed: Slot[]
  text: ValueSpec | undefined
  open: boolean
}

// The catalogue hands out one list for each element, revision and variant.
const grammars = new Map<AttributeSpec[], Grammar>()

export function grammarOf(element: ElementSpec, revision: number, variant?: string): Grammar {
  const attributes = attributesOf(element, revision, variant)
  let grammar = grammars.get(attributes)
  if (!grammar) {
    const slots = childrenOf(element, revision, variant).map(toSlot)
    grammar = {
      element,
      revision,
      variant,
      attributes: new Map(
        attributes.map((spec) => [spec.name, { spec, required: !!spec.required, passed: undefined }]),
      ),
      required: attributes.filter((attribute) => attribute.required),
      slots,
      needed: slots.filter((slot) => slot.min > 0),
      text: element.text(revision),
      open: revision >= (element.openSince ?? Infinity),
    }
    grammars.set(attributes, grammar)
  }
  return grammar
}

function toSlot({ name, element, min, max, rank, alternatives, rivals, lax = false }: ChildSpec, index: number): Slot {
  return { name, element, min, max, rank, alternatives, rivals, lax, index, grammar: undefined }
}

/** An element has few slots, and going through them is quicker than a look-up. */
export function slotOf({ slots }: Grammar, name: string): Slot | undefined {
  for (let i = 0; i < slots.length; i++) if (slots[i]!.name === name) return slots[i]
  return undefined
}

/** The grammar of a child, or undefined if the parent takes no such child. */
export function grammarBelow(parent: Grammar, child: XmlNode): Grammar | undefined {
  const slot = slotOf(parent, child.name)
  if (!slot) return undefined
  const { element } = slot
  if (!element.variant) return (slot.grammar ??= grammarOf(element, parent.revision))
  return grammarOf(element, parent.revision, variantOf(element, parent.revision, child.attrs.type, parent.variant))
}
