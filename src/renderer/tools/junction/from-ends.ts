// The Junction and Roundabout modes: choosing free ends, and editing the junction that is selected.
import { sameEnd } from '../../../shared/actions/references/write-links'
import { blocksById } from '../../../shared/document/document'
import type { ActionCall } from '../../../shared/finding'
import type { Editor } from '../../editor/editor'
import { wholeOf } from '../../editor/selection'
import type { Figure } from '../../viewport/figures'
import { placedRoad } from '../../viewport/road-figures'
import type { Display, Pointer, ToolSession } from '../../viewport/tool'
import { previewOf } from '../preview'
import { endsAround, isFree, pointedAt, type ShownEnd } from '../road-ends'
import { armAt, movementFigures, movementsOf, sameLane } from './movements'
import { build, junctionOptions, junctionToolOf, selectedJunction } from './state'

const LEAST_ENDS = 3

/** What a click would do. */
interface Offer {
  label?: string
  call?: ActionCall
  run?(): void
}

function selectJunction(editor: Editor, id: string | undefined): void {
  const blocks = id === undefined ? [] : blocksById(editor.doc, 'junction', id)
  editor.select(blocks.slice(0, 1).map(wholeOf), 'viewport')
  junctionToolOf(editor).setState({ from: undefined })
}

export function fromEnds(editor: Editor, ring: boolean): ToolSession {
  let chosen: ShownEnd[] = []
  let pointer: Pointer | undefined
  const free = (): ShownEnd[] => (pointer ? endsAround(editor, pointer, isFree) : [])
  const isChosen = ({ ref }: ShownEnd): boolean => chosen.some((each) => sameEnd(each.ref, ref))

  function creation(): ActionCall {
    const { radius, ringLanes } = junctionOptions.getState()
    const ends = chosen.map(({ ref }) => ref)
    return ring ? { action: 'make-roundabout', ends, lanes: ringLanes } : { action: 'create-junction', ends, radius }
  }

  function offerAt(at: Pointer): Offer {
    const { doc } = editor
    const current = ring ? undefined : selectedJunction(editor)
    const end = pointedAt(at, free())
    if (end && current !== undefined && !chosen.length && at.shift)
      return { label: 'Add this arm', call: { action: 'add-arm', junction: current, ...end.ref } }
    if (end) return { run: () => toggle(end) }
    if (chosen.length) return {}

    const [hit] = at.hits
    const inside =
      hit && (placedRoad(doc, hit.place.key)?.junction ?? selectedJunction({ doc, selection: [hit.place] }))
    const arm = hit && inside === undefined ? armAt(doc, hit, current) : undefined
    if (ring)
      return inside === undefined
        ? {}
        : {
            label: 'Make this a roundabout',
            call: { action: 'make-roundabout', junction: inside, lanes: junctionOptions.getState().ringLanes },
          }
    if (!arm) return { run: () => selectJunction(editor, inside) }

    const { from } = junctionToolOf(editor).getState()
    const movements = movementsOf(doc, arm.junction)
    const movement =
      arm.junction === current
        ? movements.find((each) => sameLane(each.from, from) && sameLane(each.to, arm.lane))
        : undefined
    if (movement) {
      const verb = movement.road === undefined ? 'add' : 'remove'
      const kind = Math.abs(movement.turn) < 0.5 ? 'movement' : sameEnd(movement.from, movement.to) ? 'U-turn' : 'turn'
      const call: ActionCall = {
        action: `${verb}-movement`,
        junction: arm.junction,
        from: movement.from,
        to: movement.to,
      }
      return { label: `${verb === 'add' ? 'Add' : 'Remove'} this ${kind}`, call }
    }
    return {
      run() {
        selectJunction(editor, arm.junction)
        junctionToolOf(editor).setState({ from: arm.lane })
      },
    }
  }

  function toggle(end: ShownEnd): void {
    chosen = isChosen(end) ? chosen.filter(({ ref }) => !sameEnd(ref, end.ref)) : [...chosen, end]
    selectJunction(editor, undefined)
  }

  function hints(junction: string | undefined): Display['hints'] {
    if (chosen.length >= LEAST_ENDS)
      return [
        ['Enter', 'build it'],
        ['Click', 'another end'],
        ['Esc', 'cancel'],
      ]
    if (chosen.length)
      return [
        ['Click', `${LEAST_ENDS - chosen.length} more free ends at least`],
        ['Esc', 'cancel'],
      ]
    if (ring) return [['Click', 'three or more free ends, or a junction']]
    const { from } = junctionToolOf(editor).getState()
    if (junction !== undefined && movementsOf(editor.doc, junction).some((each) => sameLane(each.from, from)))
      return [
        ['Click', 'a leaving lane to add or remove its movement'],
        ['Esc', 'back'],
      ]
    if (junction !== undefined)
      return [
        ['Click', 'an arriving lane'],
        ['Shift+click', 'a free end to add an arm'],
      ]
    return [['Click', 'three or more free ends, or a lane that arrives at a junction']]
  }

  return {
    move(at) {
      pointer = at ?? pointer
    },
    show() {
      const junction = ring ? undefined : selectedJunction(editor)
      const { label, call } = pointer ? offerAt(pointer) : {}
      const wanted = chosen.length >= LEAST_ENDS ? creation() : call
      const { figures = [], refusal } = wanted ? previewOf(editor, [wanted]) : {}
      const dot = (end: ShownEnd): Figure => ({
        kind: 'dot',
        point: end.grip,
        ink: isChosen(end) ? 'selected' : 'related',
        radius: 6,
        hollow: !isChosen(end),
      })
      const said: Figure[] = label && !refusal ? [{ kind: 'label', point: pointer!.point, text: label, raise: 24 }] : []
      const lanes =
        junction === undefined ? [] : movementFigures(editor.doc, junction, junctionToolOf(editor).getState().from)
      return {
        figures: [...said, ...figures, ...lanes, ...[...free(), ...chosen].map(dot)],
        hover: chosen.length ? undefined : pointer?.hits[0]?.place,
        refusal,
        hints: hints(junction),
      }
    },
    click(at) {
      pointer = at
      const { label, call, run } = offerAt(at)
      if (call) build(editor, label!, call)
      else run?.()
    },
    key(key) {
      if (key === 'Enter' && chosen.length >= LEAST_ENDS) {
        const { refusal } = previewOf(editor, [creation()])
        build(editor, ring ? 'Make roundabout' : 'Create junction', creation())
        if (!refusal) chosen = []
      } else if (key !== 'Escape') return false
      else if (chosen.length) chosen = []
      else if (junctionToolOf(editor).getState().from) junctionToolOf(editor).setState({ from: undefined })
      else return false
      return true
    },
  }
}
