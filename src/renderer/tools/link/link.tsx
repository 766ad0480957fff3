import { Link2 } from 'lucide-react'
import type { JSX } from 'react'
import type { Point } from '../../../shared/finding'
import { distance } from '../../../shared/geometry/vector'
import { useBound } from '../../controls/hooks'
import type { Editor } from '../../editor/editor'
import { settings } from '../../host/settings'
import type { Figure } from '../../viewport/figures'
import type { Display, Drag, Handle, Pointer, Tool, ToolSession } from '../../viewport/tool'
import { OptionNumber, OptionToggle } from '../options'
import { previewOf } from '../preview'
import { endsAround, gripped, type ShownEnd } from '../road-ends'
import { laneEndsNear, laneLinkWish, type LaneGrip, type Wish } from './lane-ends'

/** Metres a pixel, beyond which lanes are too narrow for grips. */
const COARSEST = 0.16
/** Metres. Ends that are further apart need a road between them. */
const TOUCHING = 1.5
const NEAR_ROADS = 12

const linkOptions = settings('link-tool', { bridge: true, radius: 0 })

function roadEnds(editor: Editor, pointer: Pointer): ShownEnd[] {
  // The ends of connecting roads lie in heaps, so only those that lack a link are offered.
  return endsAround(editor, pointer, (road, end) => road.junction === undefined || !road.ends[end].link)
}

function laneEnds(editor: Editor, pointer: Pointer): LaneGrip[] {
  if (pointer.metresPerPixel > COARSEST) return []
  const keys = [
    ...pointer.hits.slice(0, 1).map(({ place }) => place.key),
    ...roadEnds(editor, pointer)
      .slice(0, NEAR_ROADS)
      .map(({ road }) => road.key),
  ]
  return laneEndsNear(editor.doc, new Set(keys), pointer.point)
}

function roadLinkWish(from: ShownEnd, to: ShownEnd | undefined): Wish | undefined {
  if (!to) return from.summary.link && { title: 'Unlink', calls: [{ action: 'unlink-road', ...from.ref }] }
  const apart = distance(from.point, to.point) > TOUCHING && [from, to].every(({ road }) => road.junction === undefined)
  const ends = { from: from.ref, to: to.ref }
  const { bridge, radius } = linkOptions.getState()
  return apart && bridge
    ? {
        title: `Join to road ${to.road.id} with a new road`,
        calls: [{ action: 'join-roads', ...ends, radius: radius > 0 ? radius : undefined }],
      }
    : { title: `Link to the ${to.ref.end} of road ${to.road.id}`, calls: [{ action: 'link-roads', ...ends }] }
}

/** A drag from one grip to another of its kind, or to nothing. */
function linking<T extends { grip: Point }>(
  editor: Editor,
  from: T,
  start: Pointer,
  others: (pointer: Pointer) => T[],
  wishFor: (to: T | undefined, pointer: Pointer) => Wish | undefined,
): Drag {
  let [targets, head, wish]: [T[], Point, Wish?] = [others(start), from.grip]
  return {
    move(pointer) {
      targets = others(pointer)
      const to = gripped(pointer, targets)
      const home = gripped(pointer, to ? [from, to] : [from]) === from
      head = to?.grip ?? pointer.point
      wish = home ? undefined : wishFor(to, pointer)
    },
    show() {
      const { figures = [], refusal } = wish ? previewOf(editor, wish.calls) : {}
      const label: Figure[] =
        wish && !refusal ? [{ kind: 'label', point: head, text: wish.title, ink: 'selected', raise: 24 }] : []
      return {
        figures: [
          ...label,
          ...figures,
          ...targets.map(({ grip }): Figure => ({
            kind: 'dot',
            point: grip,
            ink: 'related',
            radius: 4.5,
            hollow: true,
          })),
          { kind: 'line', points: [from.grip, head], ink: 'selected', width: 2.5, arrow: true },
        ],
        refusal,
        hints: [
          ['Drop on an end', 'link'],
          ['Drop elsewhere', 'unlink'],
          ['Shift', "keep a lane's other links"],
          ['Esc', 'cancel'],
        ],
      }
    },
    finish: () => wish && editor.edits.performOrSay(wish.title, wish.calls),
    cancel() {},
  }
}

function roadHandle(editor: Editor, end: ShownEnd): Handle {
  const { link } = end.summary
  return {
    point: end.grip,
    ink: link ? 'guide' : 'related',
    title: `The ${end.ref.end} of road ${end.road.id}: ${link ? `linked to ${link.elementType} ${link.elementId}` : 'not linked'}`,
    drag: (pointer) =>
      linking(
        editor,
        end,
        pointer,
        (at) => roadEnds(editor, at),
        (to) => roadLinkWish(end, to),
      ),
  }
}

function laneHandle(editor: Editor, end: LaneGrip): Handle {
  const linked = end.lane.links[end.end].map(({ id }) => id)
  return {
    point: end.grip,
    ink: linked.length ? 'paint' : 'info',
    title: `Lane ${end.lane.id} of road ${end.road.id}${linked.length ? `: linked to lane ${linked.join(', ')}` : ''}`,
    drag: (pointer) =>
      linking(
        editor,
        end,
        pointer,
        (at) => laneEnds(editor, at),
        (to, { shift }) => laneLinkWish(editor.doc, end, to, shift),
      ),
  }
}

const HINTS: Display['hints'] = [
  ['Drag', "from a road's end to another"],
  ['Zoom in', 'for the ends of lanes'],
]

function start(editor: Editor): ToolSession {
  let last: Pointer | undefined
  return {
    move(pointer) {
      last = pointer ?? last
    },
    show: () => ({
      handles: last && [
        ...roadEnds(editor, last).map((end) => roadHandle(editor, end)),
        ...laneEnds(editor, last).map((end) => laneHandle(editor, end)),
      ],
      hints: HINTS,
    }),
  }
}

function Options(): JSX.Element {
  const title = 'Where two ends are apart, fit a clothoid between them. Otherwise only the links are written.'
  const bound = useBound(linkOptions)
  return (
    <>
      <OptionToggle label="Bridge a gap with a new road" title={title} {...bound('bridge')} />
      {bound('bridge').value && (
        <OptionNumber label="Radius" title="Of its bends. With 0, it is one clothoid." unit="m" {...bound('radius')} />
      )}
    </>
  )
}

export const link: Tool = { id: 'link', label: 'Link', key: 'K', icon: Link2, Options, start }
