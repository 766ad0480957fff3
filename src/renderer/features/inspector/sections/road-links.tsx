import { ArrowRight } from 'lucide-react'
import type { JSX } from 'react'
import { startTagValue } from '../../../../shared/document/block'
import { blocksById, blocksNamed } from '../../../../shared/document/document'
import { ENDS, type End } from '../../../../shared/model/end'
import { readRoad, type Road } from '../../../../shared/model/road'
import { useEditor } from '../../../controls/hooks'
import type { Editor } from '../../../editor/editor'
import type { Subject } from '../../../editor/subject'
import { IconButton } from '../../../ui/icon-button'
import { PickerField, type Candidate } from '../choice-fields'
import { endSummary, gapLabel, nearestEnds, roadDetail } from '../nearest'
import { Part } from '../parts'
import type { Section } from './section'

export const roadLinks: Section = { shows: /^road(\/link(\/.*)?)?$/, Component: RoadLinks }

export const END_LABELS = { start: 'Predecessor', end: 'Successor' }

function RoadLinks({ subject }: { subject: Subject }): JSX.Element {
  const editor = useEditor()
  const road = readRoad(subject.trail[0]!)
  return (
    <Part title="Links">
      {ENDS.map((end) => {
        const link = road.links[end]
        const [other] = link ? blocksById(subject.doc, link.elementType, link.elementId) : []
        return (
          <PickerField
            key={end}
            label={END_LABELS[end]}
            help={`What lies at this road's ${end}. Choosing writes both sides and pairs the lanes.`}
            value={link ? [`${link.elementType} ${link.elementId}`, link.contactPoint].filter(Boolean).join(', ') : ''}
            candidates={() => candidates(editor, subject, road, end)}
            extra={
              <IconButton
                icon={ArrowRight}
                label={`Go to what is linked at the ${end}`}
                disabled={!other}
                onClick={() => editor.select([{ key: other!.key, path: '' }], 'list')}
              />
            }
          />
        )
      })}
    </Part>
  )
}

function candidates(editor: Editor, { doc, block }: Subject, road: Road, end: End): Candidate[] {
  const from = { road: road.id, end }
  const junctions = new Map(blocksNamed(doc, 'junction').map(({ id, text }) => [id, startTagValue(text, 'name')]))
  junctions.delete(road.junction)
  const toJunction = (junction: string | undefined, hint?: string): Candidate[] => {
    const detail = junctions.get(junction)
    return junction !== undefined && junctions.delete(junction)
      ? [
          {
            label: `junction ${junction}`,
            exact: junction,
            detail,
            hint,
            calls: [{ action: 'link-junction', ...from, junction }],
          },
        ]
      : []
  }
  const near = nearestEnds(editor, [endSummary(editor, block.key, end)])
    .filter((other) => other.road.key !== block.key || other.end !== end)
    .flatMap(({ road: other, end: otherEnd, gap }): Candidate[] => {
      // From outside a junction, its connecting roads stand for the junction.
      if (other.junction !== undefined && road.junction === undefined) return toJunction(other.junction, gapLabel(gap))
      const calls: Candidate['calls'] = [{ action: 'link-roads', from, to: { road: other.id, end: otherEnd } }]
      return [
        {
          label: `road ${other.id}, ${otherEnd}`,
          exact: other.id,
          detail: roadDetail(other),
          hint: gapLabel(gap),
          calls,
        },
      ]
    })
  const clear: Candidate[] = road.links[end]
    ? [{ label: 'none', detail: 'clear the link, on both sides', calls: [{ action: 'unlink-road', ...from }] }]
    : []
  return [...clear, ...near, ...[...junctions.keys()].flatMap((id) => toJunction(id))]
}
