import { useDeferredValue, useEffect, useLayoutEffect, useState } from 'react'
import { useStore } from 'zustand'
import { clamp } from '../../../shared/clamp'
import { inForce } from '../../../shared/geometry/cubic'
import { readRoad, type Road } from '../../../shared/model/road'
import { toNumber, type XmlNode } from '../../../shared/xml/node'
import { useEditor, useEditorState } from '../../controls/hooks'
import { selectedLane } from '../../editor/selected-lane'
import { placeOf, subjectOf, type Subject } from '../../editor/subject'

/** The selected road, and the station on it that the plots and the viewport share. */
export interface Plotted {
  key: number
  road: Road
  s: number
  /** The id of the selected lane. */
  lane: number | undefined
  moveTo(s: number): void
  select(node: XmlNode | undefined): void
}

/** Undefined unless a road that can be drawn, or a part of one, is selected. */
export function usePlotted(): Plotted | undefined {
  const editor = useEditor()
  const doc = useDeferredValue(useEditorState((state) => state.doc))
  const place = useEditorState((state) => state.selection.at(-1))
  const subject = place && subjectOf(doc, place)
  const last = useStore(editor.marks.state, (state) => state.lastCursor)
  useEffect(() => () => editor.marks.setCursor(undefined), [editor])

  const road = subject?.trail[0]!.name === 'road' ? readRoad(subject.trail[0]) : undefined
  if (!subject || !road?.geometries.length || !(road.length > 0)) return undefined
  const { key } = subject.block
  const within = (s: number): number => clamp(s, 0, road.length)
  return {
    key,
    road,
    s: within(last?.key === key ? last.s : stationOf(subject, road)),
    lane: selectedLane(subject)?.lane.id,
    moveTo: (s) => editor.marks.setCursor({ key, s: within(s) }),
    select: (node) => node && editor.select([placeOf(subject, node)], 'inspector'),
  }
}

function stationOf({ trail }: Subject, road: Road): number {
  const s = trail.map(({ attrs }) => toNumber(attrs.s)).find(Number.isFinite)
  if (s === undefined) return road.length / 2
  return trail[2]?.name === 'laneSection' ? (s + (inForce(road.sections, s)?.end ?? s)) / 2 : s
}

/** An element's size in pixels, and the ref that names the element. */
export function useSize(): [ref: (element: Element | null) => void, width: number, height: number] {
  const [element, setElement] = useState<Element | null>(null)
  const [size, setSize] = useState<[number, number]>([0, 0])
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize([entry!.contentRect.width, entry!.contentRect.height]))
    if (element) observer.observe(element)
    return () => observer.disconnect()
  }, [element])
  return [setElement, ...size]
}
