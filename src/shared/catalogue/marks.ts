import { any, define, from, may, must, optional, some, type Attribute, type Revisions } from './build'
import { extras, leafExtras } from './extras'
import type { ElementSpec } from './types'
import { cubic, distance, extent, keyword, lax, metres, positive, sOffset, text } from './values'

export const markType = keyword(
  [
    'solid',
    'broken',
    'none',
    'solid solid',
    'solid broken',
    'broken solid',
    'broken broken',
    'botts dots',
    'grass',
    'curb',
  ],
  { '5+': ['edge', 'custom'] },
)
export const markColor = keyword(['standard', 'white', 'yellow', 'blue', 'green', 'red'], {
  '5+': ['orange'],
  '7+': ['violet'],
  '8+': ['black'],
})
export const markWeight = keyword(['standard', 'bold'])

const linePlacement: Attribute[] = [
  must('tOffset', metres, "How far the line lies to the side of the lane's edge."),
  must('sOffset', distance, "How far after the mark's start the line begins."),
  may('width', extent, "The line's width, overriding the mark's.", { in: '4+', required: '5' }),
  may('rule', keyword(['no passing', 'caution', 'none']), 'What the line asks of a driver who crosses it from inside.'),
]

const repeatedLine = define('line', 'One line of the pattern, whose dash and gap repeat.', {
  attributes: [
    must('length', lax('6', distance), 'The length of each dash.'),
    must('space', distance, 'The gap between dashes; 0 gives a solid line.'),
    ...linePlacement,
    may('color', markColor, "The line's colour, overriding the mark's.", { in: '5+' }),
  ],
  children: leafExtras('5+'),
})

const pattern = define('type', "Spells out the mark's lines, overriding its keyword.", {
  in: '3+',
  attributes: [
    must('name', text, 'A name for the pattern.'),
    must('width', from({ 3: distance, 7: positive }), 'The width of all lines together, with the room between them.'),
  ],
  children: [some(repeatedLine), ...extras('5+')],
})

const singleLine = define('line', 'One stroke of paint, drawn once.', {
  attributes: [must('length', extent, "The stroke's length."), ...linePlacement],
  children: leafExtras(),
})

const explicit = define('explicit', 'Irregular paint, given stroke by stroke.', {
  in: '5+',
  children: [some(singleLine), ...extras()],
})

const sway = define('sway', "Moves the mark's lines sideways without moving the lane.", {
  in: '5+',
  attributes: [must('ds', distance, "How far after the mark's start it begins."), ...cubic('sideways shift', 'm')],
  children: leafExtras(),
})

export function roadMark(laneChange: Revisions): ElementSpec {
  return define('roadMark', "The line on this lane's outer edge from here on; on lane 0, the centre line.", {
    attributes: [
      sOffset,
      must('type', markType, 'The kind of line; double lines read from inside to outside.'),
      must('color', markColor, "The paint's colour; standard is white."),
      may('width', distance, "The line's width."),
      may('weight', markWeight, 'Whether the line is of ordinary width or bold.'),
      may(
        'laneChange',
        keyword(['both', 'none', 'increase', 'decrease']),
        'Which way traffic may cross the line; increase is towards higher lane ids.',
        { in: laneChange, default: 'both' },
      ),
      may('material', text, "The paint's material, by the application's own names.", { in: '4+' }),
      may('height', from({ 4: metres, 7: positive }), 'How far the mark stands above the road.', { in: '4+' }),
    ],
    children: [any(sway), optional(pattern), optional(explicit), ...extras()],
  })
}
