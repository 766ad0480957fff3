import { FIRST_OUTLINES_REVISION } from '../../../catalogue/revisions'
import type { ActionCall } from '../../../finding'
import { valueAt } from '../../../geometry/cubic'
import { lookOf } from '../../../mesh/furniture/looks'
import type { RoadObject } from '../../../model/objects'
import { readCorners, returnsToStart, ringOf, type Corner } from '../../../model/outlines'
import { child, children } from '../../../xml/node'
import { metres } from '../../words'
import type { Subject } from '../subject'
import { objectsIn } from './contents'
import { hazard, type Mend, type Sighting } from './hazard'

/** The forms of which Lanewright draws an outline as a line, unless it says that it is closed. */
const OPEN_FORMS = ['fence', 'rail', 'paint']

export const objectOutline = hazard({
  name: 'object-outline',
  title: 'An outline in the form that a reader skips',
  help: "For a crosswalk, CARLA reads only 1.4's bare `<outline>`, of `cornerLocal`, with its first corner repeated. esmini reads outlines only inside `<outlines>`, and paints only `<markings>`. From 1.5, the fixes write these side by side.",
  severity: 'warning',
  needs: 'roadside',
  *find(subject) {
    for (const object of objectsIn(subject)) {
      const { type, name, outlines } = object
      const isCrosswalk = type === 'crosswalk' || (/crosswalk/i.test(name) && outlines.length > 0)
      if (isCrosswalk) yield* inBareOutline(subject, object)
      yield* inOutlines(subject, object, isCrosswalk)
    }
  },
})

function restating({ ref }: Subject, form: ActionCall<'restate-outlines'>['form'], title: string): Mend {
  return { title, call: (paths) => ({ action: 'restate-outlines', in: ref, paths, form }) }
}

const isLocal = ({ node }: Corner): boolean => node.name === 'cornerLocal'

/** Whether it is one polygon, whose corners can be stated in the object's own frame. */
function isPlain({
  outlines: [outline, another],
  repeats,
  pitch,
  roll,
  perpToRoad,
  length,
  width,
}: RoadObject): boolean {
  if (!outline) return length > 0 && width > 0
  const isLevel = !repeats.length && !pitch && !roll && !perpToRoad
  const { corners } = outline
  return (
    !another &&
    corners.length > 2 &&
    corners.every((each) => isLocal(each) || (isLevel && each.node.name === 'cornerRoad'))
  )
}

function* inBareOutline(subject: Subject, object: RoadObject): Generator<Sighting> {
  const { node } = object
  const offset = Math.abs(valueAt(subject.road!.laneOffset, object.s))
  if (offset > subject.tolerances.gap)
    yield { variant: 'lane-offset', node, fact: `is a crosswalk where the lanes are offset by ${metres(offset)}` }
  const bare = child(node, 'outline')
  const corners = bare ? readCorners(bare) : []
  const mend = isPlain(object)
    ? restating(subject, 'bare', 'Write a bare outline that returns to its first corner')
    : undefined
  if (!corners.length || !corners.every(isLocal))
    yield { variant: 'no-bare-outline', node, fact: 'is a crosswalk with no bare <outline> of <cornerLocal>', mend }
  else if (!returnsToStart(corners))
    yield { variant: 'not-repeated', node, fact: 'is a crosswalk whose outline does not repeat its first corner', mend }
}

function* inOutlines(subject: Subject, object: RoadObject, isCrosswalk: boolean): Generator<Sighting> {
  const { node, outlines } = object
  const hasOutlines = subject.revision >= FIRST_OUTLINES_REVISION
  const advice = hasOutlines ? '' : ', and the other form needs OpenDRIVE 1.5'
  const listed = children(child(node, 'outlines'), 'outline')
  if (outlines.length && !listed.length) {
    const mend = hasOutlines
      ? restating(subject, isCrosswalk ? 'both' : 'listed', 'Put the outline into <outlines>')
      : undefined
    return yield { variant: 'no-outlines', node, fact: `has only a bare <outline>${advice}`, mend }
  }
  for (const { node: outline, closed = !OPEN_FORMS.includes(lookOf(object).form), corners } of outlines)
    if (
      closed &&
      corners.length > 2 &&
      !returnsToStart(corners) &&
      outline.attrs.closed !== 'true' &&
      listed.includes(outline)
    )
      yield {
        variant: 'not-closed',
        node: outline,
        fact: 'does not say closed="true"',
        mend: { title: 'Set closed="true"', values: { closed: 'true' } },
      }
  if (!isCrosswalk || object.markings.length) return
  const isQuad = !outlines.length || ringOf(outlines[0]!.corners).length === 4
  const mend = hasOutlines && isPlain(object) && isQuad ? restating(subject, 'striped', 'State the stripes') : undefined
  yield { variant: 'no-markings', node, fact: 'is a crosswalk with no <markings>', mend }
}
