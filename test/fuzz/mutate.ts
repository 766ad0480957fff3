export type Random = () => number

export interface Mutation {
  at: number
  removed: number
  text: string
}

const NUMBERS = [
  '0',
  '-0',
  '-1',
  '1',
  '2',
  '0.5',
  '1e-12',
  '1e-300',
  '1e6',
  '-1e9',
  '1e308',
  'NaN',
  'INF',
  '',
  '1,5',
  ' 3 ',
]
const WORDS = [
  'start',
  'end',
  'road',
  'junction',
  'true',
  'LHT',
  'direct',
  'virtual',
  'temporary',
  '__proto__',
  'constructor',
  '&amp;',
  '&#0;',
  '🚗',
]
const SCRAPS = [
  '<',
  '>',
  '"',
  "'",
  '&',
  '\n',
  '/>',
  '</road>',
  '<road id="1">',
  '<!--',
  '-->',
  '<![CDATA[',
  ']]>',
  '<?',
  '<userData>',
  '</OpenDRIVE>',
  '<!DOCTYPE a [',
]

export function pick<T>(random: Random, list: readonly T[]): T {
  return list[Math.floor(random() * list.length)]!
}

/** Mostly changes that leave the text well-formed, since those get furthest. */
export function mutation(text: string, donor: string, random: Random): Mutation {
  const one = (source: string, pattern: RegExp) =>
    pick(random, [...source.matchAll(pattern)]) ?? Object.assign([''], { index: 0 })
  const over = (pattern: RegExp, replace: (old: string) => string): Mutation => {
    const match = one(text, pattern)
    return { at: match.index, removed: match[0].length, text: replace(match[0]) }
  }
  const VALUE = /(?<==")[^"]*/g
  const ELEMENT = /^( *)<(\w+)(?:[^\n]*\/>|[^]*?^\1<\/\2>)\n/gm
  const anyElement = (source: string) => {
    const from = one(source, /^ +<\w/gm).index
    return { index: from, text: new RegExp(ELEMENT.source, 'my').exec(source.slice(from))?.[0] ?? '' }
  }
  const element = anyElement(text)
  return pick(random, [
    () => over(VALUE, () => pick(random, NUMBERS)),
    () => over(VALUE, () => pick(random, NUMBERS)),
    () => over(VALUE, (old) => String(Number(old) * (4 * random() - 2) || pick(random, WORDS))),
    () => over(VALUE, () => one(donor, VALUE)[0]),
    () => over(/ \w+="[^"]*"/g, () => ''),
    () =>
      over(/(?<=<)\w+(?=[^<]*\/>)| \w+(?==)/g, (old) =>
        old.replace(/\w+/, pick(random, [one(donor, /(?<=<)\w+/g)[0], 'constructor'])),
      ),
    () => ({ at: element.index, removed: element.text.length, text: '' }),
    () => ({ at: element.index, removed: 0, text: element.text }),
    () => ({ at: element.index, removed: 0, text: anyElement(donor).text }),
    () => ({ at: Math.floor(random() * text.length), removed: pick(random, [0, 1, 30]), text: pick(random, SCRAPS) }),
  ])()
}
