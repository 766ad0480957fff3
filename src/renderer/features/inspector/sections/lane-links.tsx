import type { JSX } from 'react'
import { ENDS, opposite, type End } from '../../../../shared/model/end'
import { mouthGap, sectionMouths } from '../../../../shared/network/mouth'
import { sectionBeyond, type Beyond } from '../../../../shared/network/next-section'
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
        const beyond = sectionBeyond(subject.doc, road, lane, end)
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

function candidates({ road, section, lane, ref }: SelectedLane, end: End, beyond: Beyond | undefined): Candidate[] {
  const calls = (to: number[]): Candidate['calls'] => [{ action: 'set-lane-link', ...ref, end, to }]
  const own = sectionMouths(road, section, end).find((mouth) => mouth.lane === lane.id)
  const others = (beyond ? sectionMouths(beyond.road, beyond.section, beyond.end) : [])
    .map((mouth) => ({ mouth, gap: own ? mouthGap(own, mouth) : Infinity }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ mouth, gap }) => ({
      label: `lane ${mouth.lane}`,
      exact: String(mouth.lane),
      detail: mouth.type,
      hint: gapLabel(gap),
      calls: calls([mouth.lane]),
    }))
  return [
    ...(lane.links[end].length ? [{ label: 'none', detail: 'clear the link, on both sides', calls: calls([]) }] : []),
    ...others,
  ]
}
