import { createStore } from 'zustand/vanilla'
import { blockByKey } from '../../../shared/document/document'
import type { End } from '../../../shared/model/end'
import { roadOf } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import { editorPart } from '../../editor/editor'
import { settings } from '../../host/settings'

export const SHAPES = { spirals: 'Spirals', arcs: 'Arcs', spline: 'Spline' }

export const roadOptions = settings('road-tool', {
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
export const roadToolOf = editorPart((editor) => {
  const rule = roadOf(editor.doc.blocks.find(({ name }) => name === 'road'))?.rule ?? 'RHT'
  const store = createStore<RoadToolState>(() => ({ rule, junctions: true, height: 0, picked: undefined }))
  editor.state.subscribe(({ doc, selection }) => {
    const { picked } = store.getState()
    if (picked && !(blockByKey(doc, picked.key) && selection.some(({ key }) => key === picked.key)))
      store.setState({ picked: undefined })
  })
  return store
})
