import { define, either, must, one, some, type Attribute, type Place } from './build'
import { extras, leafExtras } from './extras'
import type { ElementSpec } from './types'
import { cubic, curvature, extent, metres, number, oneOf, radians, startS, worldPosition } from './values'

const terms = (axis: 'U' | 'V', direction: string): Attribute[] =>
  ['constant', 'linear', 'quadratic', 'cubic'].map((degree, power) =>
    must(
      `${'abcd'[power]}${axis}`,
      power === 0 ? metres : number,
      `The ${degree} term of ${axis.toLowerCase()}(p), which runs ${direction}.`,
    ),
  )

/** The shapes that reference lines and curved outlines share. */
export function curves(children: Place[]): Record<'line' | 'arc' | 'paramPoly3', ElementSpec> {
  return {
    line: define('line', 'A straight piece.', { children }),
    arc: define('arc', 'A piece of a circle.', {
      attributes: [must('curvature', curvature, 'One over the radius; positive turns left.')],
      children,
    }),
    paramPoly3: define('paramPoly3', 'A free curve whose local u and v are both cubics in a parameter p.', {
      in: '4+',
      attributes: [
        ...terms('U', 'along the start heading'),
        ...terms('V', 'to the left of the start heading'),
        must('pRange', oneOf(['arcLength', 'normalized']), 'Whether p runs from 0 to the length, or from 0 to 1.', {
          default: 'normalized',
        }),
      ],
      children,
    }),
  }
}

const { line, arc, paramPoly3 } = curves(leafExtras())

const spiral = define('spiral', 'A clothoid: its curvature changes evenly, to ease into or out of a bend.', {
  attributes: [
    must('curvStart', curvature, 'The curvature at its start; positive turns left.'),
    must('curvEnd', curvature, 'The curvature at its end; positive turns left.'),
  ],
  children: leafExtras(),
})

const poly3 = define('poly3', 'A curve whose sideways offset v is a cubic in the distance u along the start heading.', {
  deprecatedSince: 6,
  attributes: cubic('sideways offset', 'm', 'u'),
  children: leafExtras(),
})

// The schemas offer the additions in place of a shape, not beside it, and so also pass an empty geometry.
const additions: Place = (revision) => extras().flatMap((place) => place(revision))
const shape: Place = (revision) =>
  either(
    ...[line, arc, spiral, paramPoly3, poly3].map(one),
    additions,
  )(revision).map((each) => ({ ...each, lax: true }))

const geometry = define('geometry', 'One segment of the reference line: a start pose, a length and one shape.', {
  attributes: [
    startS,
    ...worldPosition.slice(0, 2),
    must('hdg', radians, 'The heading at its start, counter-clockwise from east.'),
    must('length', extent, 'Its length along the curve, in plan.'),
  ],
  children: [shape],
})

export const planView = define('planView', 'The reference line seen from above, as a chain of segments.', {
  children: [some(geometry), ...extras('5+')],
})
