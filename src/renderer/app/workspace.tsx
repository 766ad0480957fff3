import { lazy, Suspense, useEffect, useState, type JSX, type ReactNode } from 'react'
import { Group, Panel, Separator, usePanelRef, type PanelProps } from 'react-resizable-panels'
import { Inspector } from '../inspector/inspector'
import { useLesson } from '../lessons/taking'
import { Outline } from '../outline/outline'
import { showPanel, useLayout, type PanelName } from '../store/layout'
import { Viewport } from '../viewport/viewport'
import { BottomPanel } from './bottom-panel'
import { BOTTOM_TABS } from './bottom-tabs'
import { LateXmlPane } from './late-xml-pane'

const LessonPanel = lazy(() => import('../lessons/lesson-panel'))

export function Workspace(): JSX.Element {
  const inLesson = useLesson(({ taking }) => !!taking)
  const height = useLayout(({ tab }) => BOTTOM_TABS.find(({ id }) => id === tab)?.height)
  const id = inLesson ? 'lesson-columns' : 'columns'
  return (
    <Split key={id} id={id} orientation="horizontal">
      {inLesson && (
        <>
          <Panel id="lesson" defaultSize="27%" minSize={240}>
            <Suspense fallback={<div className="pane" />}>
              <LessonPanel />
            </Suspense>
          </Panel>
          <Separator aria-label="Resize the lesson" />
        </>
      )}
      <Collapsible name="side" defaultSize={inLesson ? '0%' : '21%'} minSize={250}>
        <Split id="side-rows" orientation="vertical">
          <Panel id="outline" defaultSize="32%" minSize={64}>
            <Outline />
          </Panel>
          <Separator aria-label="Resize the outline" />
          <Panel id="inspector" minSize={120}>
            <Inspector />
          </Panel>
        </Split>
      </Collapsible>
      <Separator aria-label="Resize the side panel" />
      <Panel id="middle" minSize={320}>
        <Split id="middle-rows" orientation="vertical">
          <Panel id="viewport" minSize={160} style={{ overflow: 'hidden' }}>
            <Viewport />
          </Panel>
          <Separator aria-label="Resize the bottom panel" />
          <Collapsible name="bottom" defaultSize="27%" minSize={110} wanted={height}>
            <BottomPanel />
          </Collapsible>
        </Split>
      </Panel>
      <Separator aria-label="Resize the XML pane" />
      <Collapsible name="xml" defaultSize={inLesson ? '35%' : '31%'} minSize={240}>
        <LateXmlPane />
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
  const [remembered] = useState(useLayout.getState().sizes[id])
  const remember = (layout: Record<string, number>): void => {
    // A collapsed panel comes back at the size that it had.
    if (Object.values(layout).every(Boolean)) useLayout.setState(({ sizes }) => ({ sizes: { ...sizes, [id]: layout } }))
  }
  return (
    <Group id={id} orientation={orientation} defaultLayout={remembered} onLayoutChanged={remember}>
      {children}
    </Group>
  )
}

/** It grows to `wanted` pixels when that changes, and can be made smaller again. */
function Collapsible({ name, wanted = 0, ...rest }: { name: PanelName; wanted?: number } & PanelProps): JSX.Element {
  const panel = usePanelRef()
  const shown = useLayout((state) => state.shown[name])
  useEffect(() => panel.current?.[shown ? 'expand' : 'collapse'](), [panel, shown])
  useEffect(() => {
    if (shown && wanted && panel.current!.getSize().inPixels < wanted) panel.current!.resize(wanted)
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
