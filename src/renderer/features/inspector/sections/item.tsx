import type { JSX } from 'react'
import type { ActionCall } from '../../../../shared/finding'
import { lanesOf } from '../../../../shared/model/lanes'
import { useEditor, useEditorState } from '../../../controls/hooks'
import { NumberField } from '../../../controls/number-field'
import type { Subject } from '../../../editor/subject'
import { itemAt, toggleLane, validLanes } from '../../../tools/object/item'
import { controllersOf, groupLights, lightsAmong } from '../../../tools/object/lights'
import { sectionAt } from '../../../tools/point-on-road'
import { Field } from '../../../ui/field'
import { Button } from '../../../ui/inputs'
import { SelectField } from '../choice-fields'
import { Part } from '../parts'
import { ControllerJunction } from './controller'
import type { Section } from './section'

export const item: Section = { shows: /^road\/(signals\/signal|objects\/object)$/, Component: Item }

/** Stands before a controller's id among the options, which also offer none and a new one. */
const EXISTING = '#'

function Item({ subject: { doc, place, target } }: { subject: Subject }): JSX.Element | null {
  const editor = useEditor()
  const selection = useEditorState((state) => state.selection)
  const found = itemAt(doc, place)
  if (!found) return null
  const { road, node, ref, s, t } = found
  const valid = validLanes(found)
  const controllers = lightsAmong(doc, [place]).length ? controllersOf(doc) : undefined
  const own = controllers?.find(({ signals }) => signals.includes(ref.id))

  const control = (choice: string): ActionCall[] => {
    const lights = lightsAmong(doc, selection)
    if (choice) return [groupLights(doc, lights, choice === 'new' ? undefined : choice.slice(EXISTING.length))]
    return controllers!.flatMap(({ id, signals }) => {
      const staying = signals.filter((each) => !lights.some((light) => light.ref.id === each))
      return staying.length < signals.length ? [{ action: 'group-signals', id, signals: staying }] : []
    })
  }
  return (
    <Part title={node.name === 'signal' ? 'Signal' : 'Object'}>
      <NumberField
        label="Along"
        help="Its s. Outlines and repeats move with it, and it keeps its height above the ground."
        unit="m"
        value={s}
        step={0.5}
        onValue={(value) => [{ action: 'move-item', ...ref, s: value }]}
      />
      <NumberField
        label="Across"
        help="Its t, to the left of the reference line."
        unit="m"
        value={t}
        step={0.05}
        onValue={(value) => [{ action: 'move-item', ...ref, t: value }]}
      />
      <SelectField
        label="Faces"
        help="The traffic that it addresses. It then applies to all of that traffic."
        value={node.attrs.orientation ?? 'none'}
        options={[
          ['+', 'traffic along s'],
          ['-', 'traffic against s'],
          ['none', 'both ways'],
        ]}
        onValue={(orientation) => [
          { action: 'set-attributes', ...target, values: { orientation } },
          { action: 'set-validity', ...ref, lanes: [] },
        ]}
      />
      <Field
        label="Applies to"
        help="Its validity. Where none is stated, it applies to all the traffic that it faces."
        control={({ id }) => (
          <div id={id} className="chips" role="group" aria-label="Applies to">
            {lanesOf(sectionAt(road, s)).map((lane, i) => (
              <Button
                key={i}
                title={`Lane ${lane.id}, ${lane.type}`}
                aria-pressed={valid.includes(lane.id)}
                onClick={() => editor.edits.performOrSay('Set validity', [toggleLane(found, lane.id)])}
              >
                {lane.id}
              </Button>
            ))}
          </div>
        )}
      />
      {controllers && (
        <SelectField
          label="Controller"
          help="Lights of one controller switch together. This sets it for all that are selected."
          value={own ? EXISTING + own.id : ''}
          options={[
            ['', 'none'],
            ...controllers.map(({ id, name }): [string, string] => [EXISTING + id, name ? `${id}, ${name}` : id]),
            ['new', 'a new one'],
          ]}
          onValue={control}
        />
      )}
      {own && <ControllerJunction doc={doc} id={own.id} />}
    </Part>
  )
}
