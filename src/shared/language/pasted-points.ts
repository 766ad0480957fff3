// Finds the positions in a line of a simulator's log, among its times, ids and other numbers.

export interface PastedPoint {
  x: number
  y: number
  z?: number
}

const EXPONENT = String.raw`(?:e[+-]?\d+)?`
const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)${EXPONENT}`
/** `x=1`, `"pos_x": 1,5`, `posX: 1` or `x 1`, but not `max=1` or `vx=1`. */
const LABELLED = new RegExp(
  String.raw`(?:(?<![A-Za-z\d])[xyzXYZ]|(?<=[a-z])[XYZ])(?: ?\[m\])?["']?(?:\s*[=:]\s*["']?|\s+)([+-]?\d+,\d+(?![.\d])|${NUMBER})([eE][+-]?\d+)?`,
  'g',
)
/** Numbers with nothing between them but separators and the unit. */
const RUN = new RegExp(String.raw`(?<![\w.+-])${NUMBER}(?:(?: ?m)?[\s,;]+${NUMBER})+(?!\d|\.\d)`, 'gi')
const TIME = /\d{4}[-/]\d\d[-/]\d\d|\d\d?\.\d\d?\.\d{4}|(?<!\d)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?/g
const NAMED_NUMBER = new RegExp(
  String.raw`\b(?:road|lane|junction|id|frame|step|tick|actor|vehicle|time|s|t)(?:\s*[=:#]\s*|\s+)${NUMBER}(?:,\d+)?`,
  'gi',
)
const PLACE_WORD = /(?:\b(?:at|xyz?|x, ?y(?:, ?z)?)|pos|loc|point|coord|translation)[a-z]*\W*(?:vector\dd?\W*)?$/i
const OTHER_WORD = /(?:vel|speed|acc|rot|size|extent|scale|dim|hpr)[a-z]*\W*(?:vector\dd?\W*)?$/i
/** How far back the word that names a position is looked for. */
const WORD_REACH = 40

interface Found {
  at: number
  values: (number | undefined)[]
}

/** The likeliest first. */
export function pastedPoints(line: string): PastedPoint[] {
  const text = line.replace(/[\u2212\u2010-\u2013]/g, '-')
  const rank = ({ at }: Found): number => {
    const before = text.slice(Math.max(0, at - WORD_REACH), at)
    return OTHER_WORD.test(before) ? 3 : PLACE_WORD.test(before) ? 0 : /[([]\s*$/.test(before) ? 1 : 2
  }
  const named = labelled(text)
  return (named.length ? named : bare(text))
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(({ values: [x = NaN, y = NaN, z] }) =>
      Number.isFinite(x + y + (z ?? 0)) ? { x, y, ...(z !== undefined && { z }) } : [],
    )
}

const toNumber = (text: string): number => Number(text.replace(',', '.'))

function labelled(text: string): Found[] {
  const found: Found[] = []
  for (const { 0: whole, 1: digits, 2: exponent = '', index } of text.matchAll(LABELLED)) {
    const axis = 'xyz'.indexOf(whole[0]!.toLowerCase())
    if (!found.length || found.at(-1)!.values[axis] !== undefined) found.push({ at: index, values: [] })
    found.at(-1)!.values[axis] = toNumber(digits + exponent)
  }
  return found.filter(({ values: [x, y] }) => x !== undefined && y !== undefined)
}

function bare(text: string): Found[] {
  const hide = (noise: string): string => '#'.repeat(noise.length)
  const runs = text.replace(TIME, hide).replace(NAMED_NUMBER, hide).matchAll(RUN)
  return Array.from(runs, ({ 0: run, index }) => ({ at: index, values: numbersIn(run.replace(/ ?m/gi, '')) }))
}

/** A comma between digits is a decimal one where something else separates the numbers, or where they pair up. */
function numbersIn(run: string): number[] {
  const fields = run.split(/\s*;\s*|,?\s[\s,]*/)
  const parts = run.split(/[\s,;]+/)
  if (!run.includes('.')) {
    if (fields.length > 1 && fields.every((field) => /^[^,]+(,\d[^,]*)?$/.test(field))) return fields.map(toNumber)
    if (/^[^,]+,\d+(,[^,]+,\d+){1,2}$/.test(run)) return run.match(/[^,]+,\d+/g)!.map(toNumber)
  }
  // More than three are a list of points, or a position with its angles.
  return parts.slice(0, parts.length > 3 ? 2 : 3).map(Number)
}
