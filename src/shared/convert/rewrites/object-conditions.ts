// From 1.8 the schema says which sizes go together, and what each type of object may have.
import { numberOr } from '../../model/lane-records'
import { validate } from '../../rules/schema/validate'
import { child, children, element, type XmlNode } from '../../xml/node'
import type { Rewriting } from '../kept/rewriting'
import type { Rewrite } from './rewrite'

const FIRST_CONDITIONS_REVISION = 8

/** A size of 0 is one that is not stated. A box wins over a radius, as it does when the object is drawn. */
function chooseSize(object: XmlNode, rewriting: Rewriting): void {
  const [length, width, radius] = ['length', 'width', 'radius'].map((name) => numberOr(object, name, 0) > 0)
  const remove = (...names: string[]): void => names.forEach((name) => rewriting.setAttribute(object, name, undefined))
  if (radius && !(length && width)) return remove('length', 'width')
  remove('radius')
  if (!length) remove('length', 'width')
  else if (object.attrs.width === undefined) rewriting.setAttribute(object, 'width', '0')
}

function breaksItsType(object: XmlNode, revision: number): boolean {
  const road = element('road', {}, [element('objects', {}, [object])])
  return validate(road, revision).some((each) => each.kind === 'assertion' && each.assertion === 'object-type')
}

/** Paint and edgings lie either between corners or where an attribute says. */
function choosePlace(node: XmlNode, attribute: string, rewriting: Rewriting): void {
  const byAttribute = attribute === 'useCompleteOutline' && node.attrs[attribute] === 'true'
  if (byAttribute) rewriting.replace(node, children(node, 'cornerReference'))
  else if (child(node, 'cornerReference')) rewriting.setAttribute(node, attribute, undefined)
  else if (attribute === 'useCompleteOutline') node.attrs[attribute] ??= 'true'
}

export const objectConditions: Rewrite = {
  visitors: ({ to }) =>
    to >= FIRST_CONDITIONS_REVISION
      ? {
          object(node, rewriting) {
            chooseSize(node, rewriting)
            if (!breaksItsType(node, to)) return
            // An object of no type may have anything. Its subtype still says what it is.
            const { type, subtype } = node.attrs
            if (rewriting.setAttribute(node, 'type', 'none') && !subtype) rewriting.setAttribute(node, 'subtype', type)
          },
          marking: (node, rewriting) => choosePlace(node, 'side', rewriting),
          border(node, rewriting, parent) {
            if (parent.name === 'borders') choosePlace(node, 'useCompleteOutline', rewriting)
          },
        }
      : undefined,
}
