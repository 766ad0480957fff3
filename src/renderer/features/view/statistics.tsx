import { X } from 'lucide-react'
import { useMemo, type JSX } from 'react'
import { useStore } from 'zustand'
import type { Block } from '../../../shared/document/block'
import { blocksNamed, type MapDocument } from '../../../shared/document/document'
import { memoised } from '../../../shared/memo'
import { useEditor } from '../../controls/hooks'
import type { Analysis } from '../../editor/analysis'
import { metres } from '../../ui/format'
import { IconButton } from '../../ui/icon-button'
import { viewSettings } from '../../viewport/settings'
import { viewOf } from '../../viewport/view'
import { laneLengths } from './totals'

type Row = [label: string, value: number | string]

/** Read from the text, since parsing every road of a large map would take seconds. */
const tagsIn = memoised(({ text }: Block) =>
  Array.from(text.matchAll(/<!--[^]*?-->|<(?:[\w.-]+:)?(signal|object)[\s/>]/g), (match) => match[1]),
)

const countTags = (roads: Block[], name: string): number => roads.flatMap(tagsIn).filter((tag) => tag === name).length

function mapRows(doc: MapDocument, analysis: Analysis): Row[] {
  const blocks = blocksNamed(doc, 'road')
  const roads = analysis.roads()
  return [
    ['Roads', blocks.length],
    ['Roads in junctions', roads.filter(({ junction }) => junction !== undefined).length],
    ['Junctions', blocksNamed(doc, 'junction').length],
    ['Signals', countTags(blocks, 'signal')],
    ['Objects', countTags(blocks, 'object')],
    ['Road length', metres(roads.reduce((sum, { length }) => sum + (length || 0), 0))],
  ]
}

export function Statistics(): JSX.Element | false {
  return useStore(viewSettings, (state) => state.statistics) && <StatisticsCard />
}

function StatisticsCard(): JSX.Element {
  const editor = useEditor()
  const { analysis } = editor
  const settled = useStore(editor.analysis.state, (state) => state.settled)
  const { calls, triangles } = useStore(viewOf(editor).counts)
  const [map, lanes] = useMemo(
    () =>
      settled
        ? [
            mapRows(settled, analysis),
            laneLengths(analysis.meshes.values()).map(([type, length]): Row => [type, metres(length)]),
          ]
        : [[], []],
    [analysis, settled],
  )
  const drawn: Row[] = [
    ['Triangles', triangles],
    ['Draw calls', calls],
  ]
  return (
    <section className="viewport-card statistics" aria-label="Statistics">
      <IconButton icon={X} label="Close the statistics" onClick={() => viewSettings.setState({ statistics: false })} />
      <Rows title="Map" rows={map} />
      <Rows title="Lane length" rows={lanes} />
      <Rows title="In view" rows={drawn} />
    </section>
  )
}

function Rows({ title, rows }: { title: string; rows: Row[] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      {rows.map(([label, value]) => (
        <p key={label}>
          <span className="muted clip">{label}</span> <span>{value.toLocaleString('en')}</span>
        </p>
      ))}
    </>
  )
}
