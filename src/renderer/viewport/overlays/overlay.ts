import type { Block } from '../../../shared/document/block'
import { memoised } from '../../../shared/memo'
import { roadOf } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import type { RoadSummary } from '../../../shared/network/summary'
import type { Editor } from '../../editor/editor'
import type { Figure } from '../figures'

/** A road that is in view. */
export interface SeenRoad {
  block: Block
  summary: RoadSummary
  /** Metres a pixel, rounded to a power of two, so that what depends on it changes seldom. */
  scale: number
}

export interface Overlay {
  id: string
  label: string
  /** It is given only the roads on which a pixel covers at most this many metres. */
  coarsest: number
  /** The nearest roads come first, and so keep their labels. */
  figures(roads: SeenRoad[], editor: Editor): Figure[]
}

/** For figures that follow from one road alone. They are kept until its text or its scale changes. */
export function perRoad(figuresOf: (road: Road, scale: number) => Figure[]): Overlay['figures'] {
  const kept = memoised<Block, Map<number, Figure[]>>(() => new Map())
  return (roads) =>
    roads.flatMap(({ block, scale }) => {
      const byScale = kept(block)
      if (!byScale.has(scale)) {
        const road = roadOf(block)
        byScale.set(scale, road?.geometries.length ? figuresOf(road, scale) : [])
      }
      return byScale.get(scale)!
    })
}
