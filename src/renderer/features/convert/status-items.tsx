// What the status bar says of the readers and the revision that the map is for.
import type { JSX, ReactNode } from 'react'
import { useStore } from 'zustand'
import { headerValue } from '../../../shared/document/document'
import { TARGETS } from '../../../shared/rules/targets/list'
import { useEditor, useEditorState } from '../../controls/hooks'
import { checkSettings } from '../../editor/check-settings'
import { Button } from '../../ui/inputs'
import { Menu } from '../../ui/menu'
import { showConvert } from './commands'

/** `children` are the items of its menu. */
export function MadeFor({ children }: { children: ReactNode }): JSX.Element {
  const { targets } = useStore(checkSettings)
  const titles = TARGETS.filter(({ name }) => targets.includes(name)).map(({ title }) => title)
  const trigger = (
    <Button kind="quiet" title="Also list what would go wrong in a simulator">
      {titles.length ? `Made for ${titles.join(', ')}` : 'Made for…'}
    </Button>
  )
  return <Menu trigger={trigger}>{children}</Menu>
}

export function Revision(): JSX.Element {
  const editor = useEditor()
  const revision = useEditorState(({ doc }) =>
    ['revMajor', 'revMinor'].map((name) => headerValue(doc, name) ?? '?').join('.'),
  )
  return (
    <Button kind="quiet" title="OpenDRIVE revision. Click to convert the map" onClick={() => showConvert(editor)}>
      {revision}
    </Button>
  )
}
