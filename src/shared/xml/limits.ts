// Far beyond any real map, and near enough that what is past them is refused before it fills the memory.

export const MAX_NESTING = 100
export const MAX_ELEMENT_CHARACTERS = 64 * 2 ** 20
/** In one top-level element, long user data aside. */
export const MAX_ELEMENTS = 500_000
/** Of one tag, or of one text outside user data. The XML libraries gather those letter by letter. */
export const MAX_RUN_CHARACTERS = 8 * 2 ** 20
export const MAX_TOP_LEVEL_ELEMENTS = 1_000_000

const MARKUP = /<(?:!--[^]*?(?:-->|$)|!\[CDATA\[[^]*?(?:\]\]>|$)|\?[^]*?(?:\?>|$)|(\/?)[^<>]*?(\/?)>)/g

/** The offset of the first tag that is nested too deep. */
export function tooDeepAt(text: string): number | undefined {
  let depth = 0
  for (const { 1: closing, 2: empty, index } of text.matchAll(MARKUP)) {
    if (closing !== undefined && !empty) depth += closing ? -1 : 1
    if (depth > MAX_NESTING) return index
  }
  return undefined
}
