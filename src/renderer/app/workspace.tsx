import { lazy, Suspense, useEffect, useRef, useState, type JSX, type ReactNode } from 'react'
import { Group, Panel, Separator, usePanelRef, type PanelProps } from 'react-resizable-panels'
import { useStore } from 'zustand'
import { useEditor } from '../controls/hooks'
import { layoutSettings, showPanel, type PanelName } from '../controls/layout'
import { DrivePanel } from '../features/drive/drive-panel'
import { ImageryCard } from '../features/imagery/imagery-card'
import { Inspector } from '../features/inspector/inspector'
import { lessonOf } from '../features/lessons/taking'
import { Outline } from '../features/outline/outline'
import { HiddenNote } from '../features/view/hidden-note'
import { Legend } from '../features/view/legend'
import { Statistics } from '../features/view/statistics'
import { LateXmlPane } from '../features/xml-pane/late-xml-pane'
import type { Stage } from '../viewport/stage'
import { Viewport } from '../viewport/viewport'
import { BottomPanel } from './bottom-panel'
import { BOTTOM_TABS } from './bottom-tabs'
import { LAYERS } from './layers'
import { OptionsStrip } from './options-strip'
import { TOOLS } from './tools'
import { useLeastWidths } from './use-least-widths'

const LessonPanel = lazy(() => import('../features/lessons/lesson-panel'))

export function Workspace({ onStage }: { onStage?(stage: Stage): void }): JSX.Element {
  const editor = useEditor()
  const inLesson = useStore(lessonOf(editor), ({ taking }) => !!taking)
  const height = useStore(layoutSettings, ({ tab }) => BOTTOM_TABS.find(({ id }) => id === tab)?.height)
  const least = useLeastWidths(inLesson)
  const id = inLesson ? 'lesson-columns' : 'columns'
  const movableCards = (
    <>
      <Legend />
      <DrivePanel />
    </>
  )
  return (
    <Split key={id} id={id} orientation="horizontal">
      {inLesson && (
        <>
          <Panel id="lesson" defaultSize="27%" minSize={least.lesson}>
            <Suspense fallback={<div className="pane" />}>
              <LessonPanel cards={movableCards} />
            </Suspense>
          </Panel>
          <Separator aria-label="Resize the lesson" />
        </>
      )}
      <Collapsible name="side" defaultSize={inLesson ? '0%' : '21%'} minSize={least.side}>
        <Split id="side-rows" orientation="vertical">
          <Panel id="outline" defaultSize="32%" minSize={64}>
            <Outline />
          </Panel>
          <Separator aria-label="Resize the outline" />
          <Panel id="inspector" minSize={120}>
            <Inspector key={editor.id} />
          </Panel>
        </Split>
      </Collapsible>
      <Separator aria-label="Resize the side panel" />
      <Panel id="middle" minSize={least.middle}>
        <Split id="middle-rows" orientation="vertical">
          <Panel id="viewport" minSize={160} style={{ overflow: 'hidden' }}>
            <Viewport
              layers={LAYERS}
              tools={TOOLS}
              onStage={onStage}
              cards={
                <>
                  <OptionsStrip />
                  {!inLesson && movableCards}
                  <HiddenNote />
                  <ImageryCard />
                </>
              }
            >
              <Statistics />
            </Viewport>
          </Panel>
          <Separator aria-label="Resize the bottom panel" />
          <Collapsible name="bottom" defaultSize="27%" minSize={110} wanted={height}>
            <BottomPanel />
          </Collapsible>
        </Split>
      </Panel>
      <Separator aria-label="Resize the XML pane" />
      <Collapsible name="xml" defaultSize={inLesson ? '35%' : '31%'} minSize={least.xml}>
        <LateXmlPane key={editor.id} />
      </Collapsible>
    </Split>
  )
}

function Split({
  id,
  orientation,
  children,
}: {
  id: string
  orientation: 'horizontal' | 'vertical'
  children: ReactNode
}): JSX.Element {
  const [remembered] = useState(layoutSettings.getState().sizes[id])
  const remember = (layout: Record<string, number>): void => {
    // A collapsed panel comes back at the size that it had.
    if (Object.values(layout).every(Boolean))
      layoutSettings.setState(({ sizes }) => ({ sizes: { ...sizes, [id]: layout } }))
  }
  return (
    <Group id={id} orientation={orientation} defaultLayout={remembered} onLayoutChanged={remember}>
      {children}
    </Group>
  )
}

/** It grows to `wanted` pixels for as long as that holds, unless it is resized meanwhile. */
function Collapsible({ name, wanted = 0, ...rest }: { name: PanelName; wanted?: number } & PanelProps): JSX.Element {
  const panel = usePanelRef()
  const shown = useStore(layoutSettings, (state) => state.shown[name])
  useEffect(() => panel.current?.[shown ? 'expand' : 'collapse'](), [panel, shown])
  const growth = useRef<{ from: number; to: number }>(undefined)
  useEffect(() => {
    if (!wanted && !growth.current) return
    const { getSize, resize } = panel.current!
    if (growth.current?.to === getSize().asPercentage) resize(`${growth.current.from}%`)
    growth.current = undefined
    const { inPixels, asPercentage: from } = getSize()
    if (!shown || inPixels >= wanted) return
    resize(wanted)
    growth.current = { from, to: getSize().asPercentage }
  }, [panel, shown, wanted])
  return (
    <Panel
      id={name}
      collapsible
      panelRef={panel}
      inert={!shown}
      style={{ overflow: 'hidden' }}
      onResize={(size, _, before) => before && showPanel(name, size.inPixels > 0)}
      {...rest}
    />
  )
}
