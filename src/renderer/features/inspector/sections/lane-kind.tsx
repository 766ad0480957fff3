import type { JSX } from 'react'
import { LANE_PATH, laneSpecOf } from '../../../../shared/actions/records/cross-section'
import { wordsFor } from '../../../../shared/catalogue'
import type { ActionCall } from '../../../../shared/finding'
import { readLaneSpeeds } from '../../../../shared/model/lane-records'
import { lanesOf } from '../../../../shared/model/lanes'
import { readRoad } from '../../../../shared/model/road'
import { child, children } from '../../../../shared/xml/node'
import type { Subject } from '../../../editor/subject'
import { SelectField } from '../choice-fields'
import { NumberField } from '../../../controls/number-field'
import { Part } from '../parts'
import type { Section } from './section'

export const laneKind: Section = { shows: /\/(left|center|right)\/lane$/, Component: LaneKind }

const PER_HOUR = { 'km/h': 3.6, mph: 1 / 0.44704 }

function LaneKind({ subject: { trail, node, revision } }: { subject: Subject }): JSX.Element | null {
  const road = readRoad(trail[0]!)
  const section = road.sections.find((each) => each.node === trail[2])
  const lane = section && [...lanesOf(section), section.center].find((each) => each?.node === node)
  if (!lane) return null
  const ref = { road: road.id, section: section.index, lane: lane.id }
  const words = (path: string, attribute: string): readonly string[] => wordsFor(path, attribute, revision) ?? []
  const varies = (name: string): boolean => children(node, name).length > 1

  const marks = (owner: typeof lane, label: string, help: string): JSX.Element => {
    const { mark = { type: 'none' } } = laneSpecOf(owner, owner.s, 0)
    const paint = (change: object): ActionCall[] => [
      { action: 'set-lane-mark', ...ref, lane: owner.id, ...mark, ...change },
    ]
    const single = children(owner.node, 'roadMark').length < 2
    return (
      <>
        <SelectField
          {...{ label, help }}
          value={single ? mark.type : 'varies'}
          options={words(`${LANE_PATH}/roadMark`, 'type')}
          onValue={(type) => paint({ type })}
        />
        {single && mark.type !== 'none' && (
          <SelectField
            label={`${label} colour`}
            value={mark.color ?? 'standard'}
            options={words(`${LANE_PATH}/roadMark`, 'color')}
            onValue={(color) => paint({ color })}
          />
        )}
      </>
    )
  }
  const centre = section.center && Math.abs(lane.id) <= 1 && marks(section.center, 'Centre', 'The centre line.')
  if (!lane.id) return <Part title="Marks">{centre}</Part>

  const unit = child(node, 'speed')?.attrs.unit === 'mph' ? 'mph' : 'km/h'
  const speed = (max: number | null): ActionCall[] => [{ action: 'set-lane-speed', ...ref, max, unit }]
  return (
    <Part title="Type, marks and speed">
      <SelectField
        label="Lane type"
        help="For as far along the road as the lane is linked."
        value={lane.type}
        options={words(LANE_PATH, 'type')}
        onValue={(type) => [{ action: 'set-lane-type', ...ref, type }]}
      />
      {marks(lane, 'Mark', 'The line on its outer edge, through this section.')}
      {centre}
      <NumberField
        label="Speed limit"
        help="Through this section. Leave it empty for the road's own."
        unit={unit}
        value={varies('speed') ? NaN : (readLaneSpeeds(lane)[0]?.max ?? NaN) * PER_HOUR[unit]}
        placeholder={varies('speed') ? 'varies' : 'as the road'}
        step={10}
        onValue={(max) => (max < 0 ? 'A speed limit cannot be negative.' : speed(max))}
        onText={(text) => (text ? 'That is not a number.' : speed(null))}
      />
      <NumberField
        label="Kerb height"
        help="How far the lane lies above the road, through this section."
        unit="m"
        value={varies('height') ? NaN : (laneSpecOf(lane, lane.s, 0).height ?? 0)}
        placeholder="varies"
        step={0.01}
        onValue={(height) => [{ action: 'set-lane-height', ...ref, height }]}
      />
    </Part>
  )
}
