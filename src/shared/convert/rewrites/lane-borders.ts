// From 1.8 the schema refuses a road that has both borders and a lane offset.
import { blocksNamed } from '../../document/document'
import type { Rewrite } from './rewrite'

export const laneBorders: Rewrite = {
  actions(doc, revision) {
    if (revision < 8) return []
    const roads = blocksNamed(doc, 'road')
      .filter(({ text }) => /[<:]border\s[^>]*sOffset/.test(text) && /[<:]laneOffset\s/.test(text))
      .flatMap(({ id }) => id ?? [])
    return roads.length ? [{ action: 'borders-to-widths', roads }] : []
  },
}
