import { Plus, Table } from 'lucide-react'
import type { JSX } from 'react'
import { lanesOf } from '../../../../shared/model/lanes'
import { readRoad } from '../../../../shared/model/road'
import { useEditor } from '../../../controls/hooks'
import { placeOf, type Subject } from '../../../editor/subject'
import { showSegmentTable } from '../../../tools/road/table/show'
import { metres } from '../../../ui/format'
import { IconButton } from '../../../ui/icon-button'
import { Button } from '../../../ui/inputs'
import { ElementList, Part } from '../parts'
import type { Section } from './section'
import { insertSegment } from './segment'

export const referenceLine: Section = { shows: /^road(\/planView(\/.*)?)?$/, Component: ReferenceLine }
export const laneOverview: Section = { shows: /^road(\/lanes(\/laneSection)?)?$/, Component: LaneOverview }

const MOST_SECTIONS = 30

function ReferenceLine({ subject }: { subject: Subject }): JSX.Element {
  const editor = useEditor()
  const { id, geometries, length } = readRoad(subject.trail[0]!)
  const buttons = (
    <>
      <IconButton icon={Table} label="Table of segments" onClick={() => showSegmentTable(editor, id)} />
      <IconButton
        icon={Plus}
        label="Add a segment at the end"
        onClick={() => insertSegment(editor, subject, geometries.length)}
      />
    </>
  )
  return (
    <Part title={`Reference line, ${metres(length)}`} buttons={buttons}>
      <ElementList subject={subject} nodes={geometries.map(({ node }) => node)} />
    </Part>
  )
}

function LaneOverview({ subject }: { subject: Subject }): JSX.Element {
  const editor = useEditor()
  const { sections } = readRoad(subject.trail[0]!)
  const shown =
    subject.node.name === 'laneSection'
      ? sections.filter(({ node }) => node === subject.node)
      : sections.slice(0, MOST_SECTIONS)
  return (
    <Part title="Lanes">
      {shown.map((section) => (
        <div key={section.index} className="field">
          <button
            type="button"
            className="clip muted"
            onClick={() => editor.select([placeOf(subject, section.node)], 'inspector')}
          >
            from {metres(section.s)}
          </button>
          <div className="chips">
            {lanesOf(section).map(({ id, type, node }, i) => (
              <Button
                key={i}
                title={`Lane ${id}, ${type}`}
                onClick={() => editor.select([placeOf(subject, node)], 'inspector')}
              >
                {id}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </Part>
  )
}
