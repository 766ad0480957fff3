import { useEffect, useState } from 'react'
import { blocksById } from '../../../shared/document/document'
import type { Unproject } from '../../../shared/export/geo-reference'
import { Refusal } from '../../../shared/refusal'
import { useEditor, useEditorState } from '../../controls/hooks'

/** Undefined for a map with no usable geoReference. proj4 is loaded when the first map needs it. */
export function useUnprojection(): Unproject | undefined {
  const editor = useEditor()
  const header = useEditorState(({ doc }) => blocksById(doc, 'header')[0]?.text)
  const [known, setKnown] = useState<{ header: string; unproject: Unproject }>()
  useEffect(() => {
    if (!header?.includes('geoReference')) return
    const { doc } = editor
    void import('../../../shared/export/geo-reference')
      .then(({ unprojection }) => setKnown({ header, unproject: unprojection(doc) }))
      .catch((error) => error instanceof Refusal || Promise.reject(error))
  }, [editor, header])
  return known?.header === header ? known?.unproject : undefined
}
