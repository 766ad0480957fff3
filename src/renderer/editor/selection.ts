import { samePlace } from '../../shared/document/place'
import type { Place } from '../../shared/finding'

/** The place of a top-level element as a whole. */
export const wholeOf = ({ key }: { key: number }): Place => ({ key, path: '' })

/** The top-level elements that these lie in, each once. */
export const wholesOf = (parts: readonly { key: number }[]): Place[] =>
  [...new Set(parts.map(({ key }) => key))].map((key) => wholeOf({ key }))

/** With a place added, or taken away if it is there. */
export function toggled(selection: readonly Place[], place: Place): Place[] {
  const others = selection.filter((each) => !samePlace(each, place))
  return others.length < selection.length ? others : [...others, place]
}
