import { useEffect, type JSX } from 'react'
import { useStore } from 'zustand'
import { runCommand } from '../controls/command'
import { EditorContext, WorkbenchContext } from '../controls/hooks'
import type { Workbench } from '../editor/workbench'
import { CONVERT, MADE_FOR_COMMANDS } from '../features/convert/commands'
import { MadeFor, Revision } from '../features/convert/status-items'
import { RecoveryBar } from '../features/files/recovery-bar'
import { IMPORT } from '../features/import/commands'
import { LessonList } from '../features/lessons/lesson-list'
import { FixMenu } from '../features/problems/fix-menu'
import { StartPage } from '../features/start/start-page'
import { StatusBar } from '../features/status/status-bar'
import { loadXmlPane } from '../features/xml-pane/late-xml-pane'
import { CommandDialog } from '../ui/dialog'
import { NoticeList } from '../ui/notice-list'
import { QuestionDialog } from '../ui/question-dialog'
import { QuickPick } from '../ui/quick-pick'
import { PopupsContext } from '../ui/use-popups'
import type { Stage } from '../viewport/stage'
import { CommandItems } from './command-items'
import { ContextMenu } from './context-menu'
import { NativeMenus } from './native-menus'
import { Toolbar } from './toolbar'
import { Workspace } from './workspace'

export function App({ workbench, onStage }: { workbench: Workbench; onStage?(stage: Stage): void }): JSX.Element {
  const { editor } = useStore(workbench.state)
  const { host, notices, questions, popups, scheduler } = workbench.services
  // The user takes a while to choose a map.
  useEffect(() => void (editor || scheduler.schedule('idle', loadXmlPane)), [editor, scheduler])
  return (
    <WorkbenchContext value={workbench}>
      <PopupsContext value={popups}>
        <EditorContext value={editor}>
          {host.setMenus && <NativeMenus />}
          <Toolbar />
          <RecoveryBar />
          <main>
            {editor ? (
              <Workspace onStage={onStage} />
            ) : (
              <StartPage onImport={() => runCommand(IMPORT, workbench)}>
                <LessonList />
              </StartPage>
            )}
          </main>
          {editor && (
            <StatusBar>
              <MadeFor>
                <CommandItems commands={MADE_FOR_COMMANDS.concat(CONVERT)} />
              </MadeFor>
              <Revision />
            </StatusBar>
          )}
          <NoticeList notices={notices} />
          <QuickPick />
          {editor && <ContextMenu />}
          {editor && <FixMenu />}
          <CommandDialog />
          <QuestionDialog questions={questions} />
        </EditorContext>
      </PopupsContext>
    </WorkbenchContext>
  )
}
