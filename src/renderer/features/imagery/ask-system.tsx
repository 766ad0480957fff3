import { geoReferenceOf } from '../../../shared/model/header-offset'
import { middleOf } from '../../../shared/raster/placement'
import type { Extent } from '../../../shared/raster/raster'
import { orReason } from '../../../shared/refusal'
import { editorPart, type Editor } from '../../editor/editor'
import { TextForm } from '../../ui/text-form'

/** By what a file stated, since its neighbours will state the same. */
const answersOf = editorPart(() => new Map<string | undefined, string>())

/** The raster's own coordinate system if that can be used, and else the one that the user types, if any. */
export function usableSystem(editor: Editor, name: string, extent: Extent): Promise<string | undefined> {
  const [own, answers] = [geoReferenceOf(editor.doc), answersOf(editor)]
  const reasonAgainst = (system: string): string | undefined => {
    const middle = system === own ? undefined : orReason(() => middleOf(extent, system))
    return typeof middle === 'string' ? middle : undefined
  }
  const { system: stated } = extent
  const reason =
    stated === undefined ? 'It names none, and the usual ones put it far from the map.' : reasonAgainst(stated)
  if (!reason) return Promise.resolve(stated)

  let answer: string | undefined
  const submit = ([text = '']: string[]): string | undefined => {
    const typed = text.trim().replace(/^\d+$/, 'EPSG:$&')
    const refusal = reasonAgainst(typed)
    if (!refusal) answers.set(stated, (answer = typed))
    return refusal
  }
  editor.popups.showDialog(
    `The projection of ${name}`,
    <TextForm
      verb="Add"
      width={560}
      help={`${reason} Type the one that it is in, as a PROJ string or WKT.`}
      fields={[
        { label: 'Projection', value: answers.get(stated) ?? (stated ? '' : (own ?? '')), placeholder: '+proj=…' },
      ]}
      submit={submit}
    />,
  )
  return new Promise((resolve) => {
    const stop = editor.popups.state.subscribe(({ dialog }, before) => {
      if (dialog === before.dialog) return
      stop()
      resolve(answer)
    })
  })
}
