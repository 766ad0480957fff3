// What may be added to nearly any element: userData, include and dataQuality.
import { any, define, during, from, may, mixed, must, optional, type Place, type Revisions } from './build'
import { int32, metres, oneOf, text } from './values'

const userData = define('userData', "An application's own data, which other readers pass over.", {
  attributes: [
    must('code', from({ 1: int32, 2: text }), 'A key that tells the application what this data is.'),
    may('value', text, 'The data itself, as text.', { required: '5' }),
  ],
  text: from({ 1: undefined, 3: text, 5: undefined }),
  openSince: 3,
})

const include = define('include', "Reads more of the parent element's content from another file.", {
  attributes: [must('file', text, "The path of a file whose root repeats the parent's tag.")],
})

const error = define('error', 'How far the surveyed positions may be off.', {
  attributes: [
    must('xyAbsolute', metres, 'The error in plan, against the real world.'),
    must('zAbsolute', metres, 'The error in height, against the real world.'),
    must('xyRelative', metres, 'The error in plan, between neighbouring points.'),
    must('zRelative', metres, 'The error in height, between neighbouring points.'),
  ],
})

const rawData = define('rawData', 'Where the data came from and what was done to it.', {
  attributes: [
    must('date', text, 'When the data was delivered, in ISO 8601 form.'),
    must('source', oneOf(['sensor', 'cadaster', 'custom']), 'The kind of origin.'),
    may('sourceComment', text, 'Free remarks on the origin.'),
    must('postProcessing', oneOf(['raw', 'cleaned', 'processed', 'fused']), 'How far the data was worked on.'),
    may('postProcessingComment', text, 'Free remarks on that work.'),
  ],
})

const dataQuality = define('dataQuality', "The accuracy and origin of the parent element's data.", {
  in: '5+',
  children: [optional(error), optional(rawData)],
})

const IN_ORDER: Place[] = [
  from({ 1: optional(userData), 3: any(userData), 6: mixed(any(userData), any(include), any(dataQuality)) }),
  during('1-5', from({ 1: optional(include), 3: any(include) })),
  during('5', optional(dataQuality)),
]

/** The three additions, in the revisions where an element takes them. */
export const extras = (revisions: Revisions = '1+'): Place[] => IN_ORDER.map((place) => during(revisions, place))

/** The schemas of 1.6 and 1.7 leave them out of most elements that have no other children. */
export const leafExtras = (revisions: Revisions = '1+'): Place[] =>
  extras(revisions).map((place) => during('1-5 8+', place))

/** The same, for the two elements that take no `include` before 1.3. */
export const leafExtrasWithLateInclude: Place[] = [during('1-2', optional(userData)), ...leafExtras('3+')]
