// Candidates for a reference, the nearest first.
import type { End } from '../../../shared/model/end'
import { nearestEndsAmong, TOUCHING, type NearEnd } from '../../../shared/network/nearest'
import type { EndSummary, RoadSummary } from '../../../shared/network/summary'
import type { Editor } from '../../editor/editor'
import { metres } from '../../ui/format'

export function endSummary(editor: Editor, key: number, end: End): EndSummary | undefined {
  const summary = editor.analysis.summaries.get(key)
  return summary?.kind === 'road' ? summary.ends[end] : undefined
}

/** Every road end, by its distance from the nearest of `from`. */
export function nearestEnds(editor: Editor, from: (EndSummary | undefined)[]): NearEnd[] {
  return [...nearestEndsAmong(editor.analysis.roads(), from)]
}

/** Each road once, at its nearer end. */
export function nearestRoads(editor: Editor, from: (EndSummary | undefined)[]): NearEnd[] {
  const seen = new Set<RoadSummary>()
  return nearestEnds(editor, from).filter(({ road }) => !seen.has(road) && seen.add(road))
}

export function gapLabel(gap: number): string | undefined {
  return gap < TOUCHING ? 'touching' : Number.isFinite(gap) ? metres(gap) : undefined
}

export function roadDetail({ name, junction }: RoadSummary): string {
  return junction === undefined ? name : `in junction ${junction}`
}
