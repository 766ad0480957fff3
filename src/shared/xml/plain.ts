// Nearly every element of a map is plain tags and nothing else. Seeing that is several times quicker than validating.
import { MAX_NESTING } from './limits'

const SPACE = String.raw`[ \t\r\n]`
const NAME = String.raw`[A-Za-z]\w{0,99}`
const VALUE = String.raw`"[ !#-%'-;=?-~]{0,999}"`
/** The lookahead refuses a name that comes again in the same tag. The bounds keep that search short. */
const ATTRIBUTE = String.raw`${SPACE}+(${NAME})=${VALUE}(?!(?:${SPACE}+${NAME}=${VALUE}){0,40}?${SPACE}+\2=)`
const TAG = new RegExp(String.raw`${SPACE}*<(?:(${NAME})(?:${ATTRIBUTE}){0,40}${SPACE}*(/?)|/(${NAME}))>`, 'y')

/** True only for one well-formed element. False says nothing: it may hold text, a comment or an entity. */
export function isPlainElement(text: string): boolean {
  const open: string[] = []
  TAG.lastIndex = 0
  do {
    const tag = TAG.exec(text)
    if (!tag) return false
    if (tag[4]) {
      if (open.pop() !== tag[4]) return false
    } else if (!tag[3] && open.push(tag[1]!) > MAX_NESTING) return false
  } while (open.length)
  return TAG.lastIndex === text.length
}
