// A road's height: along it, across it, and its fine surface.
import { any, define, during, from, may, must, one, optional, some, times, type Attribute, type Place } from './build'
import { extras, leafExtras } from './extras'
import type { ElementSpec } from './types'
import { cubic, distance, int32, keyword, metres, number, oneOf, radians, startS, text } from './values'

const elevation = define('elevation', "The reference line's height from here on, as a cubic.", {
  attributes: [startS, ...cubic('height', 'm')],
  children: leafExtras(),
})

export const elevationProfile = define('elevationProfile', 'How the road climbs and falls.', {
  children: [from({ 1: any(elevation), 4: some(elevation), 6: any(elevation) }), ...extras()],
})

const superelevation = define(
  'superelevation',
  'Banking: a roll about the reference line, positive raising the left.',
  {
    attributes: [startS, ...cubic('roll angle', 'rad')],
    children: leafExtras(),
  },
)

const crossfall = define('crossfall', 'The angle by which a side falls away from the reference line.', {
  in: '1-5',
  attributes: [
    startS,
    must('side', keyword(['left', 'right', 'both']), 'The side of the road that falls.'),
    ...cubic('fall angle', 'rad'),
  ],
  children: extras(),
})

const shape = define('shape', "One piece of the surface's height across the road; pieces at one s form a profile.", {
  in: '4+',
  attributes: [
    must('s', distance, 'Where along the road the profile lies.'),
    must('t', metres, 'Where this piece begins across the road; positive is left.'),
    ...cubic('height', 'm', 'dt'),
  ],
  children: leafExtras(),
})

const coefficients = define('coefficients', "The parent's value from here on, as a cubic along the road.", {
  attributes: [may('s', distance, 'Where along the road it takes over.'), ...cubic('value', 'm', 'ds', may)],
  children: extras(),
})

const factor = (name: string, help: string, children: Place[] = [some(coefficients), ...extras()]): Place =>
  optional(define(name, help, { children }))

const strip = define('strip', 'A band along the road whose height is a cubic across it, whatever the lanes do.', {
  attributes: [
    may('id', int32, '1 and 2 are the inner and outer strip on the left, -1 and -2 on the right.'),
    may(
      'mode',
      oneOf(['independent', 'relative']),
      "Whether an outer strip adds the height of the inner strip's edge.",
    ),
  ],
  children: [
    factor('width', 'How wide an inner strip is.'),
    factor('constant', "The strip's height at its inner edge."),
    factor('linear', "The strip's slope across the road.", [...extras(), some(coefficients)]),
    factor('quadratic', "The part of the strip's height that grows with dt²."),
    factor('cubic', "The part of the strip's height that grows with dt³."),
    ...extras(),
  ],
})

const crossSectionSurface = define('crossSectionSurface', 'The surface as strips, in place of banking and shapes.', {
  in: '8+',
  children: [
    factor('tOffset', 'Shifts all strips sideways from the reference line.'),
    one(define('surfaceStrips', 'Up to two strips on each side.', { children: [times(1, 4, strip), ...extras()] })),
    ...extras(),
  ],
})

export const lateralProfile = define('lateralProfile', 'How the road tilts and bulges from side to side.', {
  children: [any(superelevation), any(crossfall), any(shape), optional(crossSectionSurface), ...extras()],
})

export const crgFile = (attribute: typeof may): Attribute => attribute('file', text, 'The path of the OpenCRG file.')
export const zScale = may('zScale', number, "Multiplies the file's heights.", { default: '1' })

/** Before 1.8, a junction's surface lies in world coordinates, so it lacks all that places it along a road. */
export function surfaceOf(owner: 'road' | 'junction'): ElementSpec {
  const alongRoad = owner === 'road' ? '1+' : '8+'
  const modes = keyword(['attached', 'attached0', 'genuine'], { '5+': ['global'] })
  const mode = owner === 'road' ? modes : from({ 5: oneOf(['global']), 8: modes })
  const crg = define('CRG', 'Lays measured surface data from an OpenCRG file on it.', {
    attributes: [
      crgFile(must),
      during(
        alongRoad,
        must('sStart', distance, 'Where the data begins along the reference line.'),
        must('sEnd', distance, 'Where the data ends along the reference line.'),
        must('orientation', keyword(['same', 'opposite']), 'Whether the data runs with s or against it.'),
      ),
      must('mode', mode, "How the file's own line and heights are combined with the road's."),
      may('purpose', oneOf(['elevation', 'friction']), "What the file's values mean.", {
        in: '4+',
        default: 'elevation',
      }),
      during(
        alongRoad,
        may('sOffset', metres, 'Shifts the data along the road.', { default: '0' }),
        may('tOffset', metres, 'Shifts the data to the left.', { default: '0' }),
        may('hOffset', radians, 'Turns the data counter-clockwise.', { default: '0' }),
        may('xOffset', metres, 'Shifts the data east, in global mode.', { in: '9+', default: '0' }),
        may('yOffset', metres, 'Shifts the data north, in global mode.', { in: '9+', default: '0' }),
      ),
      may('zOffset', metres, "Is added to the file's heights.", { default: '0' }),
      zScale,
    ],
    children: leafExtras(),
  })
  return define('surface', `Fine detail of the ${owner}'s surface.`, {
    in: owner === 'road' ? '2+' : '5+',
    children: [any(crg), ...extras()],
  })
}
