import { ChevronRight } from 'lucide-react'
import { Fragment, type JSX } from 'react'
import { useStore } from 'zustand'
import { parseBlock } from '../../../shared/document/block'
import { blockByKey } from '../../../shared/document/document'
import { describe } from '../../controls/describe'
import { isNoEdit, useEditor, useIdle } from '../../controls/hooks'
import { FOLLOW_HELP, followSettings } from '../../editor/follow'
import type { EditorState } from '../../editor/state'
import { placeOf, subjectOf, type Subject } from '../../editor/subject'
import { SECTIONS } from './sections/list'
import './inspector.css'

/** These only group other elements, and would crowd the breadcrumbs. */
const UNNAMED = new Set(['planView', 'lanes', 'left', 'center', 'right', 'link', 'objects', 'signals'])

export function Inspector(): JSX.Element {
  const editor = useEditor()
  const count = useIdle(editor.state, (state) => state.selection.length, selectsAtOnce)
  const { follow } = useStore(followSettings)
  return (
    <section className="pane" aria-label="Inspector">
      <header className="inspector-header">
        <h2 className="pane-title clip">Inspector{count > 1 && ` (last of ${count} selected)`}</h2>
        <label title={FOLLOW_HELP}>
          <input
            type="checkbox"
            checked={follow}
            onChange={({ target }) => followSettings.setState({ follow: target.checked })}
          />
          Follow
        </label>
      </header>
      <Selected />
    </section>
  )
}

/** A field must show its own edit at once. */
const mayBeOwnEdit = (): boolean => !document.activeElement?.closest('.xml-editor, .stage')
const selectsAtOnce = (state: EditorState, before: EditorState): boolean => isNoEdit(state, before) || mayBeOwnEdit()

function Selected(): JSX.Element {
  const editor = useEditor()
  const doc = useIdle(editor.state, (state) => state.doc, mayBeOwnEdit)
  const place = useIdle(editor.state, (state) => state.selection.at(-1), selectsAtOnce)
  const subject = place && subjectOf(doc, place)
  if (!subject) {
    const block = place && blockByKey(doc, place.key)
    const fault = block?.name && parseBlock(block).fault
    return (
      <p className="empty">
        {fault
          ? `This XML is not well-formed yet. ${fault.message}`
          : 'Click a road, a row of the outline or a line of the XML.'}
      </p>
    )
  }
  return (
    <>
      <Breadcrumbs subject={subject} />
      <div key={`${subject.place.key} ${subject.place.path}`} className="inspector">
        {SECTIONS.map(
          ({ shows, Component }, i) => shows.test(subject.names) && <Component key={i} subject={subject} />,
        )}
      </div>
    </>
  )
}

function Breadcrumbs({ subject }: { subject: Subject }): JSX.Element {
  const editor = useEditor()
  const crumbs = subject.trail.filter((node) => node === subject.node || !UNNAMED.has(node.name))
  return (
    <nav className="breadcrumbs" aria-label="Selected element">
      {crumbs.map((node, i) => (
        <Fragment key={i}>
          {i > 0 && <ChevronRight />}
          <button
            type="button"
            className="clip"
            aria-current={node === subject.node}
            onClick={() => editor.select([placeOf(subject, node)], 'inspector')}
          >
            {node.name === 'geometry' ? node.name : describe(node).title}
          </button>
        </Fragment>
      ))}
    </nav>
  )
}
