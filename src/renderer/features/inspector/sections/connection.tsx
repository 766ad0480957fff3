import { Plus, X } from 'lucide-react'
import type { JSX } from 'react'
import type { ActionCall } from '../../../../shared/finding'
import { ENDS } from '../../../../shared/model/end'
import { readJunction, type Connection, type Junction } from '../../../../shared/model/junction'
import { lanesOf, type Lane } from '../../../../shared/model/lanes'
import { roadsIn } from '../../../../shared/model/lookup'
import { connectionPlaces, type SectionPlace } from '../../../../shared/network/beyond'
import { useEditor } from '../../../controls/hooks'
import { placeOf, type Subject } from '../../../editor/subject'
import { IconButton } from '../../../ui/icon-button'
import { PickerField, SelectField } from '../choice-fields'
import { Part } from '../parts'
import { armsOf, roadsInto } from './connections'
import type { Section } from './section'

export const connection: Section = { shows: /^junction\/connection/, Component: ConnectionFields }

function ConnectionFields({ subject }: { subject: Subject }): JSX.Element {
  const editor = useEditor()
  const junction = readJunction(subject.trail[0]!)
  const current = junction.connections.find(({ node }) => node === subject.trail[1])!
  const change = (values: object): ActionCall[] => [
    { action: 'set-connection', junction: junction.id, index: current.index, ...values },
  ]
  const named = (id: string | undefined): string => (id === undefined ? '' : `road ${id}`)
  return (
    <>
      <Part title={`Connection ${current.id}`}>
        <PickerField
          label="Incoming road"
          value={named(current.incomingRoad)}
          candidates={() =>
            armsOf(editor, junction).map(({ id, name }) => ({
              label: named(id),
              exact: id,
              detail: name,
              calls: change({ incomingRoad: id }),
            }))
          }
        />
        <PickerField
          label={junction.type === 'direct' ? 'Linked road' : 'Connecting road'}
          help="The incoming road, contact point and lane links follow it."
          value={named(current.road)}
          candidates={() =>
            roadsInto(editor, junction).map(({ road: { id }, ...rest }) => ({
              ...rest,
              label: named(id),
              exact: id,
              calls: change({ connectingRoad: id }),
            }))
          }
        />
        <SelectField
          label="Contact point"
          help="The end of the connecting road that touches the incoming road."
          value={current.contactPoint ?? ''}
          options={ENDS}
          onValue={(contactPoint) => change({ contactPoint })}
        />
      </Part>
      <LanePairs subject={subject} junction={junction} connection={current} />
    </>
  )
}

function LanePairs({
  subject,
  junction,
  connection,
}: {
  subject: Subject
  junction: Junction
  connection: Connection
}): JSX.Element {
  const editor = useEditor()
  const places = connectionPlaces(
    roadsIn(subject.doc),
    { ...connection, contactPoint: connection.contactPoint ?? 'start' },
    junction.id,
  )
  const lanesAt = (place?: SectionPlace): Lane[] => (place ? lanesOf(place.section) : [])
  const [from, to] = [lanesAt(places.from), lanesAt(places.to)]
  const at = (node: Connection['node']): Subject['target'] => ({
    in: subject.target.in,
    path: placeOf(subject, node).path,
  })
  const options = (lanes: Lane[]): [string, string][] => lanes.map(({ id, type }) => [String(id), `${id} ${type}`])
  const free = (lanes: Lane[], side: 'from' | 'to'): number => {
    const used = connection.laneLinks.map((link) => link[side])
    const sameSide = lanes
      .filter(({ id }) => !used.includes(id) && (!used.length || id * used[0]! > 0))
      .sort((a, b) => Math.abs(a.id) - Math.abs(b.id))
    return sameSide[0]?.id ?? used.at(-1) ?? -1
  }
  const add = (): void =>
    editor.edits.performOrSay('Add lane link', [
      {
        action: 'add-element',
        ...at(connection.node),
        xml: `<laneLink from="${free(from, 'from')}" to="${free(to, 'to')}"/>`,
      },
    ])
  return (
    <Part title="Lane links" buttons={<IconButton icon={Plus} label="Add a lane link" onClick={add} />}>
      {connection.laneLinks.map((link, i) => (
        <div key={i} className="lane-pair">
          {(['from', 'to'] as const).map((side) => (
            <SelectField
              key={side}
              label={side}
              value={String(link[side])}
              options={options(side === 'from' ? from : to)}
              onValue={(id) => [{ action: 'set-attributes', ...at(link.node), values: { [side]: Number(id) } }]}
            />
          ))}
          <IconButton
            icon={X}
            label="Remove this lane link"
            onClick={() =>
              editor.edits.performOrSay('Remove lane link', [{ action: 'remove-element', ...at(link.node) }])
            }
          />
        </div>
      ))}
    </Part>
  )
}
