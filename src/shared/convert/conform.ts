// What no rewrite has a better answer for is settled by the catalogue alone: the checker's own validation says what
// the revision objects to, and each kind of objection has one remedy. A value that gives a road its shape is never
// guessed at or hidden. If it is wrong, it stays wrong, and is listed.
import { sortedByName } from '../actions/schema-order'
import { drop, walk } from '../actions/tree'
import { attributesOf, childOrder, elementAt, valueProblem } from '../catalogue'
import { schemaAt } from '../diff/schema'
import { isTrue } from '../model/reader'
import { hasDecimalComma, isStructural, type Of } from '../rules/block/schema/violations'
import { nearestWord } from '../rules/nearest'
import { validate, type Violation } from '../rules/schema/validate'
import { children, detached, element, toNumber, type XmlNode } from '../xml/node'
import type { Rewriting } from './kept/rewriting'
import { requiredValue } from './required-values'

/** One remedy can call for another: without its last corner an outline goes, and then its holder. */
const MOST_ROUNDS = 6
/** Metres. So little below zero is an exporter's rounding. */
const ROUNDING = 1e-3
/** These stay on the map even with a fault. */
const ITEMS = new Set(['signal', 'object', 'header'])
/** A revision that requires all that an element cannot do without, and no more. Those before 1.5 require nothing. */
const DISCERNING_REVISION = 7
const ENTITY = /&[^\s&;]+;/

interface Scene {
  rewriting: Rewriting
  parents: Map<XmlNode, XmlNode>
}

export function conformToCatalogue(rewriting: Rewriting): void {
  const { root, terms } = rewriting
  for (let round = 0; !rewriting.isKeptWhole; round++) {
    const violations = validate(root, terms.to)
    if (!violations.length) return
    const parents = new Map<XmlNode, XmlNode>()
    const note = (node: XmlNode): void => node.children.forEach((each) => parents.set(each, node))
    note(root)
    walk(root, note)
    const left = round < MOST_ROUNDS ? violations.filter((each) => !remedy(each, { rewriting, parents })) : violations
    if (left.length < violations.length) continue
    for (const each of left) rewriting.leave(`${wordsFor(each)} is not valid in OpenDRIVE 1.${terms.to}.`)
    return
  }
}

function wordsFor(violation: Violation): string {
  const { node, kind } = violation
  if (kind === 'missing-attribute') return `<${node.name}> without ${violation.name}`
  if (kind === 'missing-element') return `<${node.name}> without <${violation.names[0]}>`
  const name = 'name' in violation && violation.name !== node.name ? violation.name : undefined
  return name ? `The ${name} of <${node.name}>` : `A <${node.name}>`
}

/** Returns whether it changed anything. */
function remedy(violation: Violation, scene: Scene): boolean {
  const { node, path } = violation
  const { rewriting, parents } = scene
  const parent = parents.get(node)!
  switch (violation.kind) {
    case 'unknown-attribute':
      // A misspelling is for the checker to point out.
      return !violation.meant && rewriting.setAttribute(node, violation.name, undefined)
    case 'unknown-element':
      return !violation.meant && keep(node, scene)
    case 'attribute-not-in-revision':
    case 'attribute-not-for-type': {
      const { name } = violation
      const usual = schemaAt(...path).attributes.get(name)?.default
      return node.attrs[name] === usual ? delete node.attrs[name] : rewriting.setAttribute(node, name, undefined)
    }
    case 'element-not-in-revision':
    case 'element-not-for-type':
      return keep(node, scene)
    case 'missing-attribute':
      return supply(violation, violation.name, scene)
    case 'bad-value':
      return mendValue(violation, scene)
    case 'missing-element': {
      // An empty side says that a single-sided section has no lanes there.
      const isBare = !node.children.length && !Object.keys(node.attrs).length && !isTrue(parent?.attrs.singleSide)
      if (isEssential(violation) || node.name === 'center') return false
      if (!isBare || !parent || rewriting.isNoted(node)) return !/^(left|right)$/.test(node.name) && keep(node, scene)
      drop(parent, (each) => each === node)
      return true
    }
    case 'too-many':
      return !isEssential(violation) && rewriting.replace(parent, children(parent, node.name).slice(violation.max))
    case 'excluded':
      // A lane's widths override its borders.
      return (
        (node.name === 'border' || !isEssential(violation)) && rewriting.replace(parent, children(parent, node.name))
      )
    case 'out-of-order':
      parent.children = sortedByName(parent.children, childOrder(path.slice(0, -1), rewriting.terms.to))
      return true
    case 'unexpected-text':
      return node.name === 'userData' && !!parent && rewriting.replace(parent, [node], [withTextAsChild(node)])
    case 'assertion':
      return violation.assertion === 'corner-references' && keep(node, scene)
  }
}

const isEssential = (violation: Violation): boolean => isStructural(violation) || ITEMS.has(violation.node.name)

function keep(node: XmlNode, { rewriting, parents }: Scene): boolean {
  if (node === rewriting.root) return (rewriting.isKeptWhole = true)
  return rewriting.replace(parents.get(node)!, [node])
}

/** From 1.5, user data holds elements and no text. */
function withTextAsChild({ attrs, text, isMarkup, children: inside }: XmlNode): XmlNode {
  return element('userData', attrs, [{ ...element('text'), text, isMarkup }, ...inside.map(detached)])
}

/** Gives an attribute the value that says least, or else keeps the element that cannot do without one. */
function supply(violation: Violation, name: string, scene: Scene): boolean {
  const { node } = violation
  const { rewriting, parents } = scene
  const supplied = requiredValue(violation, name, (each) => parents.get(each))
  if (!supplied) return !isEssential(violation) && keep(node, scene)
  const isSame = !supplied.isGuess && node.attrs[name] === undefined
  if (!isSame || rewriting.originOf(node, name)) return rewriting.setAttribute(node, name, supplied.value)
  node.attrs[name] = supplied.value
  return true
}

function mendValue(violation: Of<'bad-value'>, scene: Scene): boolean {
  const { node, name, value, spec, path } = violation
  const { rewriting } = scene
  if (!name) return keep(node, scene)
  const respelt = otherSpelling(violation)
  if (respelt !== undefined) return !!(node.attrs[name] = respelt)
  if (ENTITY.test(value) || (spec.type === 'number' && hasDecimalComma(value))) return false

  const number = toNumber(value)
  const isNeeded = [rewriting.terms.to, DISCERNING_REVISION].some((revision) =>
    attributesOf(elementAt(path)!, revision).some((each) => each.name === name && each.required),
  )
  const isStation = /^(s|sOffset|sStart)$/.test(name) && !isStructural(violation)
  if (spec.min === 0 && number < 0 && (number > -ROUNDING || isStation)) return rewriting.setAttribute(node, name, '0')
  if (isStructural(violation) && !isIdle(violation) && name !== 'type') return false
  if (isNeeded) return (spec.type !== 'number' || !Number.isNaN(number)) && supply(violation, name, scene)
  // Without its unit, a figure would be read in another.
  if (name === 'unit' && !isEssential(violation)) return keep(node, scene)
  return node.name !== 'junction' && rewriting.setAttribute(node, name, undefined)
}

/** The same value as the revision spells it. */
function otherSpelling({ value, spec, revisions }: Of<'bad-value'>): string | undefined {
  const nearest = revisions.length ? undefined : nearestWord(value, spec.values ?? [])
  const flag = /^\s*[01]\s*$/.test(value) && spec.values?.includes('true') ? String(Number(value) === 1) : undefined
  const whole = spec.type === 'integer' ? String(toNumber(value)) : undefined
  return [flag, nearest?.sure ? nearest.word : undefined, whole].find((each) => each && !valueProblem(spec, each))
}

/** No reader takes notice of such a value. */
function isIdle({ node, name }: Of<'bad-value'>): boolean {
  return name === 'level' || (name === 'contactPoint' && node.attrs.elementType === 'junction')
}
