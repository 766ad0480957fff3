import { useEffect, type JSX } from 'react'
import { useNativeMenus } from './native-menus'
import { FixMenu } from '../features/problems/fix-menu'
import { StartPage } from '../features/start/start-page'
import { useEditor } from '../editor/editor'
import { CommandDialog } from '../ui/dialog'
import { QuickPick } from '../ui/quick-pick'
import { ContextMenu } from './context-menu'
import { loadXmlPane } from '../features/xml-pane/late-xml-pane'
import { Notices } from '../ui/notice-list'
import { Question } from '../ui/question-dialog'
import { RecoveryBar } from '../features/files/recovery-bar'
import { StatusBar } from '../features/status/status-bar'
import { Toolbar } from './toolbar'
import { Workspace } from './workspace'

export function App(): JSX.Element {
  const hasMap = useEditor((state) => !!state.file)
  useEffect(() => {
    // The user takes a while to choose a map.
    const timer = hasMap ? undefined : setTimeout(loadXmlPane, 300)
    return () => clearTimeout(timer)
  }, [hasMap])
  return (
    <>
      <NativeMenus />
      <Toolbar />
      <RecoveryBar />
      <main>{hasMap ? <Workspace /> : <StartPage />}</main>
      {hasMap && <StatusBar />}
      <Notices />
      <QuickPick />
      <ContextMenu />
      <FixMenu />
      <CommandDialog />
      <Question />
    </>
  )
}

/** A component of its own, so that a change in a command's state renders nothing else. */
function NativeMenus(): null {
  useNativeMenus()
  return null
}
