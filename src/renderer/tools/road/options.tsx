import type { JSX } from 'react'
import { useStore } from 'zustand'
import { wrapAngle } from '../../../shared/geometry/pose'
import { useBound, useEditor, useEditorState } from '../../controls/hooks'
import { NumberField } from '../../controls/number-field'
import { DEGREES_PER_RADIAN } from '../../ui/format'
import { placedRoad } from '../../viewport/road-figures'
import { FollowToggle, OptionAction, OptionButtons, OptionNumber, OptionSelect, OptionToggle } from '../options'
import { presetChoices, presetSettings } from '../presets'
import { controlPoints, moveCall, radiusCalls, removePoint } from './points'
import { roadOptions, roadToolOf, SHAPES, type RoadPoint } from './state'
import { showNewRoadTable } from './table/show'
import './road.css'

export function Options(): JSX.Element {
  const editor = useEditor()
  const [remembered, bound] = [useBound(roadOptions), useBound(roadToolOf(editor))]
  const { own } = useStore(presetSettings)
  const { junctions, picked } = useStore(roadToolOf(editor))
  return (
    <>
      <OptionButtons label="Shape" choices={SHAPES} {...remembered('shape')} />
      <OptionSelect
        label="Cross-section"
        title='The lanes of a new road. "Same lanes" takes those of the road that it continues or branches off, or else the rural ones.'
        choices={{ '': 'Same lanes', ...presetChoices(own) }}
        {...remembered('preset')}
      />
      <OptionSelect
        label="Traffic side"
        title="The side that traffic keeps to. A road that continues another takes that one's."
        choices={{ RHT: 'Keep right', LHT: 'Keep left' }}
        {...bound('rule')}
      />
      <OptionToggle
        label="Junctions"
        title="A road that is drawn across or into another makes a junction. Turn it off for a bridge."
        {...bound('junctions')}
      />
      {!junctions && (
        <OptionNumber
          label="Height"
          title="Above the ground: of the new road's free ends or, between two roads, of its points"
          unit="m"
          {...bound('height')}
        />
      )}
      <FollowToggle />
      <OptionAction
        label="Table…"
        title="A road from a table of lengths and radii"
        run={() => showNewRoadTable(editor)}
      />
      {picked && <PointFields key={`${picked.key} ${picked.at}`} picked={picked} />}
    </>
  )
}

function PointFields({ picked: { key, at } }: { picked: RoadPoint }): JSX.Element | undefined {
  const editor = useEditor()
  const road = placedRoad(
    useEditorState(({ doc }) => doc),
    key,
  )
  const found = road && controlPoints(road).find((each) => each.at === at)
  if (!found) return undefined
  const { name, point, hdg, bend } = found
  return (
    <div className="point-fields" role="group" aria-label={`${name} of road ${road.id}`}>
      <span className="muted">{name}</span>
      <NumberField label="x" unit="m" step={1} value={point[0]} onValue={(x) => [moveCall(road, at, { x })]} />
      <NumberField label="y" unit="m" step={1} value={point[1]} onValue={(y) => [moveCall(road, at, { y })]} />
      {bend ? (
        <NumberField
          label="Radius"
          unit="m"
          step={1}
          value={bend.radius}
          onValue={(radius) => (radius > 0 ? radiusCalls(road, at, radius) : 'A radius is more than 0.')}
        />
      ) : (
        <NumberField
          label="Heading"
          unit="°"
          step={1}
          value={wrapAngle(hdg!) * DEGREES_PER_RADIAN}
          onValue={(degrees) => [moveCall(road, at, { hdg: degrees / DEGREES_PER_RADIAN })]}
        />
      )}
      {typeof at === 'number' && (
        <OptionAction label="Remove" title="Delete" run={() => removePoint(editor, road, at)} />
      )}
    </div>
  )
}
