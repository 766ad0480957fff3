import type { JSX } from 'react'
import { ENDS, opposite, type End } from '../../../../shared/model/end'
import { laneEndGap, sectionLaneEnds } from '../../../../shared/network/lane-end'
import { roadsIn } from '../../../../shared/model/lookup'
import { sectionBeyond, type SectionPlace } from '../../../../shared/network/beyond'
import { selectedLane, type SelectedLane } from '../../../editor/selected-lane'
import type { Subject } from '../../../editor/subject'
import { PickerField, type Candidate } from '../choice-fields'
import { Field } from '../../../ui/field'
import { gapLabel } from '../nearest'
import { Part } from '../parts'
import { END_LABELS } from './road-links'
import type { Section } from './section'

export const laneLinks: Section = { shows: /\/(left|right)\/lane(\/link(\/.*)?)?$/, Component: LaneLinks }

function LaneLinks({ subject }: { subject: Subject }): JSX.Element | null {
  const selected = selectedLane(subject)
  if (!selected) return null
  const { road, lane } = selected
  return (
    <Part title="Lane links">
      {ENDS.map((end) => {
        const beyond = sectionBeyond(roadsIn(subject.doc), road, lane, end)
        const ids = lane.links[end].map(({ id }) => id)
        const link = road.links[end]
        if (!beyond && !ids.length) {
          const why = link?.elementType === 'junction' ? `set by junction ${link.elementId}` : 'the road has none'
          return (
            <Field
              key={end}
              label={END_LABELS[end]}
              control={({ id }) => (
                <output id={id} className="muted clip">
                  {why}
                </output>
              )}
            />
          )
        }
        const where = !beyond
          ? ''
          : beyond.road === road && beyond.end === opposite(end)
            ? ''
            : ` of road ${beyond.road.id}`
        return (
          <PickerField
            key={end}
            label={END_LABELS[end]}
            value={ids.length ? `lane ${ids.join(', ')}${where}` : ''}
            candidates={() => candidates(selected, end, beyond)}
          />
        )
      })}
    </Part>
  )
}

function candidates(
  { road, section, lane, ref }: SelectedLane,
  end: End,
  beyond: SectionPlace | undefined,
): Candidate[] {
  const calls = (to: number[]): Candidate['calls'] => [{ action: 'set-lane-link', ...ref, end, to }]
  const own = sectionLaneEnds(road, section, end).find((laneEnd) => laneEnd.lane === lane.id)
  const others = (beyond?.end ? sectionLaneEnds(beyond.road, beyond.section, beyond.end) : [])
    .map((laneEnd) => ({ laneEnd, gap: own ? laneEndGap(own, laneEnd) : Infinity }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ laneEnd, gap }) => ({
      label: `lane ${laneEnd.lane}`,
      exact: String(laneEnd.lane),
      detail: laneEnd.type,
      hint: gapLabel(gap),
      calls: calls([laneEnd.lane]),
    }))
  return [
    ...(lane.links[end].length ? [{ label: 'none', detail: 'clear the link, on both sides', calls: calls([]) }] : []),
    ...others,
  ]
}
