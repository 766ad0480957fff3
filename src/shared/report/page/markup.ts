// The page is made only through `markup`, which escapes whatever is not markup already. So a map's text stays text.
import { safe } from '../../export/svg/sheet'

export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[]

/** Characters. An id may have megabytes, and be named in many findings. */
const LONGEST_TEXT = 1000
/** These would reorder the text around them. */
const BIDI_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text
  if (typeof content === 'number') return String(content)
  if (typeof content !== 'string') return content ? content.map(textOf).join('') : ''
  const text = content.length > LONGEST_TEXT ? `${content.slice(0, LONGEST_TEXT)}…` : content
  return safe(text.replace(BIDI_CONTROLS, '\ufffd'))
}

/** An attribute's value must stand in double quotes. The template's own indentation is left out. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, i) => part.replace(/\n +/g, '\n') + textOf(contents[i])).join(''))
}
