import { ArrowLeftRight, BetweenHorizontalEnd, BetweenHorizontalStart } from 'lucide-react'
import { Fragment, useState, type JSX } from 'react'
import { curvaturesBeside } from '../../../../shared/actions/geometry/plan'
import type { ActionCall } from '../../../../shared/finding'
import { convertShape } from '../../../../shared/geometry/convert-shape'
import { endPose } from '../../../../shared/geometry/reference-line'
import {
  SHAPE_KINDS,
  shapeAttributes,
  type Geometry,
  type Segment,
  type Shape,
} from '../../../../shared/model/plan-view'
import { readRoad } from '../../../../shared/model/road'
import { step } from '../../../../shared/xml/path'
import { useEditor } from '../../../controls/hooks'
import { NumberField } from '../../../controls/number-field'
import type { Editor } from '../../../editor/editor'
import type { Subject } from '../../../editor/subject'
import { DEGREES_PER_RADIAN } from '../../../ui/format'
import { IconButton } from '../../../ui/icon-button'
import { Button } from '../../../ui/inputs'
import { SelectField } from '../choice-fields'
import { Part } from '../parts'
import type { Section } from './section'

export const segment: Section = { shows: /^road\/planView\/geometry/, Component: SegmentFields }

const NEW_LENGTH = 20
const CURVATURES: Record<string, [curvature: string, radius: string]> = {
  curvature: ['Curvature', 'Radius'],
  curvStart: ['Start curvature', 'Start radius'],
  curvEnd: ['End curvature', 'End radius'],
}

const COEFFICIENT_UNITS: Record<string, string> = { a: 'm', b: 'm/m', c: 'm/m²', d: 'm/m³' }

type Change = (values: Record<string, number | string>) => ActionCall[]

export function insertSegment(editor: Editor, { block }: Subject, index: number): void {
  const calls: ActionCall[] = [{ action: 'insert-geometry', road: block.id ?? '', index, length: NEW_LENGTH }]
  editor.edits.performOrSay('Insert segment', calls, {
    select: () => [{ key: block.key, path: `planView/${step('geometry', index)}` }],
  })
}

/** An arc without curvature is written as a line, and a spiral of one curvature as an arc. Their fields stay for the next value. */
function shownShape(segment: Segment, worked: unknown): Shape {
  const { kind } = segment.shape
  const isSpecialCase =
    (worked === 'arc' && kind === 'line') || (worked === 'spiral' && (kind === 'line' || kind === 'arc'))
  return isSpecialCase ? convertShape(segment, worked).shape : segment.shape
}

/** A new spiral takes its neighbours' curvatures. Where those are alike, it leads from the first to its own. */
function spiralEnds(all: Geometry[], segment: Geometry): [number, number] {
  const at = all.indexOf(segment)
  const [arriving, leaving] = curvaturesBeside(all[at - 1], all[at + 1])
  return [arriving, arriving === leaving ? endPose(segment).curvature : leaving]
}

function SegmentFields({ subject }: { subject: Subject }): JSX.Element | null {
  const editor = useEditor()
  const road = readRoad(subject.trail[0]!)
  const geometry = road.geometries.find(({ node }) => node === subject.trail[2])
  const [last, setLast] = useState<{ segment: string; kind: unknown }>()
  if (!geometry) return null
  const { index, length } = geometry
  const segment = `${subject.block.key} ${index}`
  const shape = shownShape(geometry, last?.segment === segment ? last.kind : undefined)
  const change: Change = (values) => {
    setLast({ segment, kind: values.kind ?? shape.kind })
    return [{ action: 'set-geometry', road: road.id, index, ...values }]
  }
  const [curvStart, curvEnd] = spiralEnds(road.geometries, geometry)
  const buttons = (
    <>
      <IconButton
        icon={BetweenHorizontalStart}
        label="Insert a segment before"
        onClick={() => insertSegment(editor, subject, index)}
      />
      <IconButton
        icon={BetweenHorizontalEnd}
        label="Insert a segment after"
        onClick={() => insertSegment(editor, subject, index + 1)}
      />
    </>
  )
  const isNormalized = shape.kind === 'paramPoly3' && shape.pRange === 'normalized'
  // A coefficient's step moves the far end of the curve by about 10 cm.
  const range = isNormalized ? 1 : Math.max(1, length)
  const stepOf = (name: string): number => 10 ** Math.round(Math.log10(0.1 / range ** 'abcd'.indexOf(name[0]!)))
  const unitOf = (name: string): string => (isNormalized ? 'm' : COEFFICIENT_UNITS[name[0]!]!)
  return (
    <Part title={`Segment ${index}`} buttons={buttons}>
      <SelectField
        label="Kind"
        value={shape.kind}
        options={SHAPE_KINDS}
        onValue={(kind) => change({ kind, ...(kind === 'spiral' && { curvStart, curvEnd }) })}
      />
      <NumberField
        label="Length"
        unit="m"
        value={length}
        step={1}
        onValue={(value) => (value > 0 ? change({ length: value }) : 'A length must be more than 0.')}
      />
      {Object.entries(shapeAttributes(shape)).map(([name, value]) => (
        <Fragment key={name}>
          {typeof value === 'string' ? (
            <SelectField
              label={name}
              value={value}
              options={['normalized', 'arcLength']}
              onValue={(pRange) => change({ pRange })}
            />
          ) : CURVATURES[name] ? (
            <CurvatureFields name={name} value={value} change={change} />
          ) : (
            <NumberField
              label={name}
              unit={unitOf(name)}
              value={value}
              step={stepOf(name)}
              onValue={(to) => change({ [name]: to })}
            />
          )}
        </Fragment>
      ))}
      <NumberField
        label="Heading"
        unit="°"
        value={geometry.hdg * DEGREES_PER_RADIAN}
        step={1}
        onValue={(value) => change({ hdg: value / DEGREES_PER_RADIAN })}
      />
      <NumberField label="Start x" unit="m" value={geometry.x} step={0.1} onValue={(x) => change({ x })} />
      <NumberField label="Start y" unit="m" value={geometry.y} step={0.1} onValue={(y) => change({ y })} />
      <p className="muted note">Later segments follow these fields.</p>
    </Part>
  )
}

function CurvatureFields({ name, value, change }: { name: string; value: number; change: Change }): JSX.Element {
  const editor = useEditor()
  const [curvature, radius] = CURVATURES[name]!
  const side = value < 0 ? -1 : 1
  const flip = (
    <Button
      title="Turn the other way"
      disabled={!value}
      onClick={() => editor.edits.performOrSay('Turn the other way', change({ [name]: -value }))}
    >
      <ArrowLeftRight /> {side > 0 ? 'left' : 'right'}
    </Button>
  )
  return (
    <>
      <NumberField
        label={curvature}
        help="Positive turns left."
        unit="1/m"
        value={value}
        step={0.001}
        onValue={(to) => change({ [name]: to })}
      />
      <NumberField
        label={radius}
        unit="m"
        value={Math.abs(1 / value)}
        placeholder="straight"
        step={1}
        extra={flip}
        onValue={(to) => (to > 0 ? change({ [name]: side / to }) : 'A radius must be more than 0.')}
      />
    </>
  )
}
