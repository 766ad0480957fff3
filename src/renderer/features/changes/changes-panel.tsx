import { useEffect, useMemo, useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { diff } from '../../../shared/diff/diff'
import { inOtherFrames, versionsOf } from '../../../shared/diff/frames'
import { OTHER_FRAMES } from '../../../shared/diff/header'
import { summaryOf } from '../../../shared/diff/summary'
import { sameText } from '../../../shared/document/difference'
import type { MapDocument } from '../../../shared/document/document'
import { hunksBetween } from '../../../shared/document/hunks'
import { loadProjections } from '../../../shared/export/projections'
import { diffRows } from '../../controls/diff-rows'
import { useEditor, useEditorState, useIdle } from '../../controls/hooks'
import { settings } from '../../host/settings'
import { isDark, useAppearance } from '../../ui/appearance'
import { counted } from '../../ui/format'
import { Button } from '../../ui/inputs'
import { SeverityIcon } from '../../ui/severity-icon'
import { saveActions } from './actions-file'
import { comparedOf, compareWith, ghostColour, stopComparing } from './compare'
import { MeaningList } from './meaning-list'
import { TextList } from './text-list'

const VIEWS = { meaning: 'Meaning', text: 'Text' }

const GHOST_ELSEWHERE =
  'The maps have different projections. The list compares them on the Earth, but the ghost is not reprojected.'

const changesSettings = settings('changes', { view: 'meaning' })

export function ChangesPanel(): JSX.Element {
  const editor = useEditor()
  const doc = useIdle(editor.state, (state) => state.doc)
  const saved = useEditorState((state) => state.saved)
  const other = useStore(comparedOf(editor), (state) => state.other)
  const needsProjections = inOtherFrames(other?.doc ?? saved, doc)
  const [hasProjections, setHasProjections] = useState(false)
  useEffect(() => {
    if (needsProjections) void loadProjections().then(() => setHasProjections(true))
  }, [needsProjections])
  if (needsProjections && !hasProjections) return <p className="empty">Comparing…</p>
  return other ? <Compared name={other.name} before={other.doc} after={doc} /> : <Unsaved before={saved} after={doc} />
}

interface Versions {
  before: MapDocument
  after: MapDocument
}

function Unsaved({ before, after }: Versions): JSX.Element {
  const byText = useStore(changesSettings, (state) => state.view === 'text')
  const changes = useMemo(() => (byText ? [] : diff(before, after)), [byText, before, after])
  const rows = useMemo(() => (byText ? diffRows(hunksBetween(before, after)) : []), [byText, before, after])
  const count = (kind: string): number => rows.filter((row) => row.kind === kind).length
  const summary = rows.length
    ? `${counted(count('added'), 'line')} added, ${count('removed').toLocaleString('en')} removed`
    : summaryOf(changes)
  return (
    <>
      <SavedBar summary={summary && `Against the saved file: ${summary}.`} />
      {rows.length > 0 && <TextList rows={rows} doc={after} />}
      {changes.length > 0 && <MeaningList changes={changes} />}
      {!summary && (
        <p className="empty">
          {sameText(before, after)
            ? 'Nothing has changed since the map was opened or saved.'
            : 'The text differs from the saved file, but means the same.'}
        </p>
      )}
    </>
  )
}

function Compared({ name, before, after }: Versions & { name: string }): JSX.Element {
  const editor = useEditor()
  const changes = useMemo(() => diff(before, after), [before, after])
  const dark = useAppearance(isDark)
  return (
    <>
      <div className="bar">
        <span className="ghost-swatch" style={{ color: ghostColour(dark) }} title="It is drawn in this colour" />
        <Summary>{`From ${name} to this map: ${summaryOf(changes) || 'no change'}.`}</Summary>
        <Button kind="at-end" onClick={() => stopComparing(editor)}>
          Stop comparing
        </Button>
      </div>
      {inOtherFrames(before, after) && (
        <p className="other-frames" role="note">
          <SeverityIcon severity="warning" />
          {versionsOf({ before, after }).before.shift?.reprojects ? GHOST_ELSEWHERE : OTHER_FRAMES}
        </p>
      )}
      {changes.length ? <MeaningList changes={changes} /> : <p className="empty">The two maps mean the same.</p>}
    </>
  )
}

function SavedBar({ summary }: { summary: string }): JSX.Element {
  const editor = useEditor()
  const view = useStore(changesSettings, (state) => state.view)
  const hasEdits = useEditorState((state) => state.history.done.length > 0)
  return (
    <div className="bar">
      {Object.entries(VIEWS).map(([id, label]) => (
        <Button key={id} kind="quiet" aria-pressed={view === id} onClick={() => changesSettings.setState({ view: id })}>
          {label}
        </Button>
      ))}
      <Summary>{summary}</Summary>
      <Button kind="at-end" onClick={() => compareWith(editor)}>
        Compare with…
      </Button>
      <Button
        title="To make the same repairs in the next export of this map"
        disabled={!hasEdits}
        onClick={() => saveActions(editor)}
      >
        Save as actions…
      </Button>
    </div>
  )
}

function Summary({ children }: { children: string }): JSX.Element {
  return (
    <span className="muted clip" title={children}>
      {children}
    </span>
  )
}
