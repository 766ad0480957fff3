import type { JSX, KeyboardEvent } from 'react'
import { useStore } from 'zustand'
import { useEditor } from '../controls/hooks'
import { layoutSettings, showTab } from '../controls/layout'
import { BOTTOM_TABS } from './bottom-tabs'

export function BottomPanel(): JSX.Element {
  const editor = useEditor()
  const tabs = BOTTOM_TABS.filter(({ when }) => when?.(editor) ?? true)
  const tab = useStore(layoutSettings, (state) => state.tab)
  const shown = useStore(layoutSettings, (state) => state.shown.bottom)
  const active = tabs.find(({ id }) => id === tab) ?? tabs[0]!
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (!step) return
    const next = (tabs.indexOf(active) + step + tabs.length) % tabs.length
    showTab(tabs[next]!.id)
    ;(event.currentTarget.children[next] as HTMLElement).focus()
  }
  return (
    <section className="pane" aria-label="Bottom panel">
      <div className="tabs" role="tablist" tabIndex={-1} onKeyDown={onKeyDown}>
        {tabs.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            role="tab"
            aria-selected={id === active.id}
            tabIndex={id === active.id ? 0 : -1}
            onClick={() => showTab(id)}
          >
            {title}
          </button>
        ))}
      </div>
      <div className="pane" role="tabpanel" aria-label={active.title}>
        {shown && <active.Panel key={editor.id} />}
      </div>
    </section>
  )
}
