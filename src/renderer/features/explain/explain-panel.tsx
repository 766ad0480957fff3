import { useEffect, useMemo, useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { blockByKey } from '../../../shared/document/document'
import { explain, type Explanation, type StepId } from '../../../shared/language/explain'
import { roadOf } from '../../../shared/model/lookup'
import { pathTo } from '../../../shared/xml/path'
import { useEditor, useIdle } from '../../controls/hooks'
import type { Editor } from '../../editor/editor'
import { viewOf } from '../../viewport/view'
import { pictureOf } from './picture'
import { explainedOf, pointAtSelection } from './point'
import { PointBar } from './point-bar'
import './explain.css'

export function ExplainPanel(): JSX.Element {
  const editor = useEditor()
  const doc = useIdle(editor.state, (state) => state.doc)
  const point = useStore(explainedOf(editor), (state) => state.point)
  const cursorIsFree = useStore(editor.marks.state, ({ cursor }) => !cursor)
  useEffect(() => {
    pointAtSelection(editor)
    return editor.state.subscribe(({ selection }, before) => selection !== before.selection && pointAtSelection(editor))
  }, [editor])
  useEffect(() => editor.marks.setCursor(point && { key: point.key, s: point.s }), [editor, point])
  useEffect(() => {
    if (cursorIsFree && point) editor.marks.setCursor({ key: point.key, s: point.s })
  }, [editor, cursorIsFree, point])

  const block = point && blockByKey(doc, point.key)
  const explanation = useMemo(() => {
    const road = roadOf(block)
    return road?.geometries.length ? explain(road, point!.s, point!.across) : undefined
  }, [block, point])
  if (!block) return <p className="empty">Click a point on a road to see how the file gives its position.</p>
  if (!explanation) return <p className="empty">This road has no reference line, or its XML is not well-formed.</p>
  return (
    <>
      <PointBar explanation={explanation} />
      <Steps roadKey={block.key} explanation={explanation} />
    </>
  )
}

const reveal = (step: HTMLElement | null): void => void step?.scrollIntoView({ block: 'nearest' })

function putOut(editor: Editor): void {
  editor.marks.state.setState({ lit: [] })
  viewOf(editor).showFigures('explain', [])
}

function Steps({ roadKey, explanation }: { roadKey: number; explanation: Explanation }): JSX.Element {
  const editor = useEditor()
  const [chosen, setChosen] = useState<StepId>()
  const [hovered, setHovered] = useState<StepId>()
  const { road, steps } = explanation
  const lit = steps.find(({ id }) => id === (hovered ?? chosen))
  useEffect(() => {
    editor.marks.state.setState({
      lit: lit?.nodes.map((node) => ({ key: roadKey, path: pathTo(road.node, node) })) ?? [],
    })
    viewOf(editor).showFigures('explain', pictureOf(explanation, lit?.id))
  }, [editor, lit, road, roadKey, explanation])
  useEffect(() => () => putOut(editor), [editor])

  return (
    <ol className="list explain-steps" aria-label="Steps" onPointerLeave={() => setHovered(undefined)}>
      {steps.map(({ id, title, outcome, working }, i) => (
        <li key={id} ref={id === chosen ? reveal : undefined}>
          <button
            type="button"
            aria-expanded={id === chosen}
            onPointerEnter={() => setHovered(id)}
            onClick={() => setChosen(id === chosen ? undefined : id)}
          >
            <span className="count">{i + 1}</span>
            <span className="explain-title">{title}</span>
            <span className="explain-outcome">{outcome}</span>
            {id !== chosen && <span className="explain-working clip">{working.length === 1 && working[0]}</span>}
          </button>
          {id === chosen && <p className="explain-working">{working.join('\n')}</p>}
        </li>
      ))}
    </ol>
  )
}
