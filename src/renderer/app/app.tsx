import { useEffect, type JSX } from 'react'
import { useNativeMenus } from '../commands/native-menus'
import { FixMenu } from '../problems/fix-menu'
import { StartPage } from '../start/start-page'
import { useEditor } from '../store/editor'
import { CommandDialog } from '../ui/dialog'
import { QuickPick } from '../ui/quick-pick'
import { ContextMenu } from './context-menu'
import { loadXmlPane } from './late-xml-pane'
import { Notices } from './notices'
import { Question } from './question'
import { RecoveryBar } from './recovery-bar'
import { StatusBar } from './status-bar'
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
