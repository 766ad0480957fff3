import { useDeferredValue, useEffect, useMemo, useState, type JSX } from 'react'
import { blockByKey } from '../../shared/document/document'
import { explain, type Explanation, type StepId } from '../../shared/language/explain'
import { roadOf } from '../../shared/model/lookup'
import { pathTo } from '../../shared/xml/path'
import { useCursor } from '../store/cursor'
import { useEditor } from '../store/editor'
import { useLit } from './lit'
import { PointBar } from './point-bar'
import { pointAtSelection, useAcross } from './point'
import './explain.css'

/** Typing in a long road must not wait for it to be read again. */
const TYPING_REST_MS = 150

export function ExplainPanel(): JSX.Element {
  const [doc, setDoc] = useState(useEditor.getState().doc)
  const cursor = useDeferredValue(useCursor())
  const across = useAcross((state) => state.across)
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const { selection } = useEditor.getState()
    if (useCursor.getState()?.key !== selection.at(-1)?.key) pointAtSelection()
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

  const block = cursor && blockByKey(doc, cursor.key)
  const explanation = useMemo(() => {
    const road = roadOf(block)
    return road?.geometries.length ? explain(road, cursor!.s, across) : undefined
  }, [block, cursor, across])
  if (!block) return <p className="empty">Click a point on a road to see how the file gives its position.</p>
  if (!explanation) return <p className="empty">This road has no reference line, or its XML is not well-formed.</p>
  return (
    <>
      <PointBar roadKey={block.key} explanation={explanation} />
      <Steps roadKey={block.key} explanation={explanation} />
    </>
  )
}

function Steps({ roadKey, explanation }: { roadKey: number; explanation: Explanation }): JSX.Element {
  const [chosen, setChosen] = useState<StepId>()
  const [hovered, setHovered] = useState<StepId>()
  const { road, steps } = explanation
  const lit = steps.find(({ id }) => id === (hovered ?? chosen))
  useEffect(() => {
    useLit.setState({ places: lit?.nodes.map((node) => ({ key: roadKey, path: pathTo(road.node, node) })) ?? [] })
  }, [lit, road, roadKey])
  useEffect(() => () => useLit.setState({ places: [] }), [])

  return (
    <ol className="list explain-steps" aria-label="Steps" onPointerLeave={() => setHovered(undefined)}>
      {steps.map(({ id, title, outcome, working }, i) => (
        <li key={id}>
          <button
            type="button"
            aria-expanded={id === chosen}
            onPointerEnter={() => setHovered(id)}
            onClick={() => setChosen(id === chosen ? undefined : id)}
          >
            <span className="count">{i + 1}</span>
            <span className="explain-title">{title}</span>
            <span className="explain-outcome">{outcome}</span>
            {id !== chosen && <span className="explain-working clip">{working.at(-1)}</span>}
          </button>
          {id === chosen && <p className="explain-working">{working.join('\n')}</p>}
        </li>
      ))}
    </ol>
  )
}
