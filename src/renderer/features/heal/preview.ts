import { changesBetween } from '../../../shared/document/change-set'
import { blocksById } from '../../../shared/document/document'
import { Engine } from '../../../shared/engine/engine'
import type { Healing } from '../../../shared/heal/healing'
import { DEFAULT_TOLERANCE } from '../../../shared/mesh/block-mesh'
import { roadOf } from '../../../shared/model/lookup'
import { LARGE_MAP } from '../../editor/analysis'
import type { Editor } from '../../editor/editor'
import { viewOf } from '../../viewport/view'

/** Draws the map as it would be once healed, with the errors that would be left, until `signal` is aborted. */
export async function showHealed(editor: Editor, { doc, left }: Healing, signal: AbortSignal): Promise<void> {
  const { preview } = viewOf(editor)
  const engine = new Engine(editor.pool)
  signal.addEventListener('abort', () => {
    engine.dispose()
    preview.setState({ shown: undefined })
  })
  const { added, removed, replaced } = changesBetween(editor.doc, doc)
  const changed = [...added, ...removed, ...replaced.map(({ after }) => after)]
  // A junction is paved between its roads, so its mesh changes with theirs.
  const junctions = changed.flatMap((block) => blocksById(doc, 'junction', roadOf(block)?.junction ?? '-1'))
  const keys = [...changed, ...junctions].map(({ key }) => key)
  await engine.update(doc, { tolerance: DEFAULT_TOLERANCE, roughFrom: LARGE_MAP })
  await engine.refine(keys)
  const meshes = new Map(keys.map((key) => [key, engine.meshes.get(key)]))
  if (!signal.aborted) preview.setState({ shown: { meshes, findings: left.map(({ finding }) => finding) } })
}
