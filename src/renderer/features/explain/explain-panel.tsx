import { useEffect, useMemo, useState, type JSX } from 'react'
import { blockByKey } from '../../../shared/document/document'
import { explain, type Explanation, type StepId } from '../../../shared/language/explain'
import { roadOf } from '../../../shared/model/lookup'
import { pathTo } from '../../../shared/xml/path'
import { setCursor, useCursor } from '../../editor/cursor'
import { useEditor } from '../../editor/editor'
import { showFigures } from '../../viewport/settings'
import { useLit } from './lit'
import { pictureOf } from './picture'
import { PointBar } from './point-bar'
import { pointAtSelection, useExplained } from './point'
import './explain.css'

/** Typing in a long road must not wait for it to be read again. */
const TYPING_REST_MS = 150

export function ExplainPanel(): JSX.Element {
  const [doc, setDoc] = useState(useEditor.getState().doc)
  const point = useExplained((state) => state.point)
  const cursorIsFree = useCursor((cursor) => !cursor)
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    pointAtSelection()
    const stop = useEditor.subscribe((state, before) => {
      if (state.selection !== before.selection) pointAtSelection()
      if (state.doc === before.doc) return
      clearTimeout(timer)
      timer = setTimeout(setDoc, state.history.done.at(-1)?.label === 'Typing' ? TYPING_REST_MS : 0, state.doc)
    })
    return () => {
      clearTimeout(timer)
      stop()
    }
  }, [])
  useEffect(() => setCursor(point && { key: point.key, s: point.s }), [point])
  useEffect(() => {
    if (cursorIsFree && point) setCursor({ key: point.key, s: point.s })
  }, [cursorIsFree, point])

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

function putOut(): void {
  useLit.setState({ places: [] })
  showFigures('explain', [])
}

function Steps({ roadKey, explanation }: { roadKey: number; explanation: Explanation }): JSX.Element {
  const [chosen, setChosen] = useState<StepId>()
  const [hovered, setHovered] = useState<StepId>()
  const { road, steps } = explanation
  const lit = steps.find(({ id }) => id === (hovered ?? chosen))
  useEffect(() => {
    useLit.setState({ places: lit?.nodes.map((node) => ({ key: roadKey, path: pathTo(road.node, node) })) ?? [] })
    showFigures('explain', pictureOf(explanation, lit?.id))
  }, [lit, road, roadKey, explanation])
  useEffect(() => putOut, [])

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
