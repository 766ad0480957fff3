import { create } from 'zustand'
import { blockByKey } from '../../../shared/document/document'
import type { End } from '../../../shared/model/end'
import { roadOf } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import { useEditor } from '../../editor/editor'
import { settings } from '../../host/settings'

export const SHAPES = { spirals: 'Spirals', arcs: 'Arcs', spline: 'Spline' }

export const useRoadOptions = settings('road-tool', {
  shape: 'spirals' as keyof typeof SHAPES,
  /** A preset's name. With none, a road has the lanes of the one that it continues. */
  preset: '',
})

/** An end of a road, or one of its corners and knots by index. */
export interface RoadPoint {
  key: number
  at: End | number
}

interface RoadToolState {
  rule: Road['rule']
  junctions: boolean
  /** Of a road that makes no junctions, above the ground. */
  height: number
  /** The point whose numbers are on show. */
  picked: RoadPoint | undefined
}

/** What is not remembered from one map to the next. */
export const useRoadTool = create<RoadToolState>(() => ({ rule: 'RHT', junctions: true, height: 0, picked: undefined }))

useEditor.subscribe(({ opened, doc, selection }, before) => {
  const { picked } = useRoadTool.getState()
  if (opened !== before.opened) {
    const rule = roadOf(doc.blocks.find(({ name }) => name === 'road'))?.rule ?? 'RHT'
    useRoadTool.setState({ ...useRoadTool.getInitialState(), rule })
  } else if (picked && !(blockByKey(doc, picked.key) && selection.some(({ key }) => key === picked.key)))
    useRoadTool.setState({ picked: undefined })
})
