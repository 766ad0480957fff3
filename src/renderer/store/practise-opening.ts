// Much of the work of opening a city is V8's compiling. So while the user is still choosing a map, the example is
// opened over and over unseen, and the results are dropped.
import { parseDocument } from '../../shared/document/document'
import { Engine } from '../../shared/engine/engine'
import { exampleText } from '../start/example'
import { pool, useAnalysis } from './analysis'
import { useEditor } from './editor'

/** More were no help. */
const ROUNDS = 40
/** Exported maps have cubics and findings, which the example lacks. These do not fit, and so give both. */
const CUBIC = '<paramPoly3 aU="0" bU="9.5" cU="0.5" dU="0" aV="0" bV="0" cV="1.5" dV="0" pRange="normalized"/>'

/** Stops for good at the first map that is opened. */
export async function practiseOpening(): Promise<void> {
  const isWaiting = (): boolean => !useEditor.getState().opened
  if (!isWaiting()) return
  const example = await exampleText()
  const exported = example.replace(/<(arc|spiral) [^>]*>/g, CUBIC)
  const options = { ...useAnalysis.getState().options, roughFrom: 0 }
  for (let round = 0; round < ROUNDS && isWaiting(); round++)
    await new Engine(pool).update(parseDocument(round % 4 ? exported : example), options)
}
