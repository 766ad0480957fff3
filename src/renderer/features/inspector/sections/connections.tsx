import { Plus } from 'lucide-react'
import type { JSX, MouseEvent } from 'react'
import { ENDS } from '../../../../shared/model/end'
import { readJunction, type Junction } from '../../../../shared/model/junction'
import { linkedJunction } from '../../../../shared/model/road'
import type { RoadSummary } from '../../../../shared/network/summary'
import { step } from '../../../../shared/xml/path'
import { useEditor } from '../../../controls/hooks'
import type { Editor } from '../../../editor/editor'
import type { Subject } from '../../../editor/subject'
import { IconButton } from '../../../ui/icon-button'
import { ElementList, Part } from '../parts'
import type { Section } from './section'

export const connections: Section = { shows: /^junction(\/connection(\/.*)?)?$/, Component: Connections }

/** The roads that link to a junction from outside. */
export function armsOf(editor: Editor, { id }: Junction): RoadSummary[] {
  return editor.analysis.roads().filter(({ ends }) => ENDS.some((end) => linkedJunction(ends[end].link) === id))
}

/** The roads that a connection can lead into, those that none uses first. */
export function roadsInto(editor: Editor, junction: Junction): { road: RoadSummary; detail: string; hint?: string }[] {
  const used = new Set(junction.connections.map(({ road }) => road))
  const roads =
    junction.type === 'direct'
      ? armsOf(editor, junction)
      : editor.analysis.roads().filter((road) => road.junction === junction.id)
  return roads
    .sort((a, b) => Number(used.has(a.id)) - Number(used.has(b.id)))
    .map((road) => ({
      road,
      detail:
        junction.type === 'direct'
          ? road.name
          : `between roads ${ENDS.map((end) => road.ends[end].link?.elementId ?? '?').join(' and ')}`,
      hint: used.has(road.id) ? undefined : 'unused',
    }))
}

function Connections({ subject }: { subject: Subject }): JSX.Element {
  const editor = useEditor()
  const junction = readJunction(subject.trail[0]!)
  const add = (connectingRoad: string, incomingRoad?: string): void =>
    editor.edits.performOrSay(
      'Add connection',
      [{ action: 'add-connection', junction: junction.id, connectingRoad, ...(incomingRoad && { incomingRoad }) }],
      {
        select: () => [{ key: subject.block.key, path: step('connection', junction.connections.length) }],
      },
    )
  const offer = (event: MouseEvent): void => {
    const arms = junction.type === 'direct' ? armsOf(editor, junction) : undefined
    const choices = roadsInto(editor, junction).flatMap(({ road, detail, hint }) =>
      arms
        ? arms
            .filter((arm) => arm !== road)
            .map((arm) => ({ label: `road ${arm.id} into road ${road.id}`, choose: () => add(road.id, arm.id) }))
        : [{ label: `road ${road.id}`, exact: road.id, detail, hint, choose: () => add(road.id) }],
    )
    editor.popups.quickPick({
      placeholder: 'Choose the connecting road',
      anchor: event.currentTarget.getBoundingClientRect(),
      choices,
    })
  }
  return (
    <Part title="Connections" buttons={<IconButton icon={Plus} label="Add a connection" onClick={offer} />}>
      <ElementList subject={subject} nodes={junction.connections.map(({ node }) => node)} />
    </Part>
  )
}
