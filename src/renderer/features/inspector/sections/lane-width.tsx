import { Plus } from 'lucide-react'
import type { JSX } from 'react'
import { rebased } from '../../../../shared/geometry/cubic'
import { edgesOfLane, widthOf } from '../../../../shared/geometry/lane-edges'
import { step } from '../../../../shared/xml/path'
import { useEditor } from '../../../controls/hooks'
import { NumberField } from '../../../controls/number-field'
import { selectedLane } from '../../../editor/selected-lane'
import { placeOf, type Subject } from '../../../editor/subject'
import { metres } from '../../../ui/format'
import { IconButton } from '../../../ui/icon-button'
import { ElementList, Part } from '../parts'
import type { Section } from './section'

export const laneWidth: Section = { shows: /\/(left|right)\/lane(\/(width|border))?$/, Component: LaneWidth }

/** Places along the section at which the width is read, to tell whether it varies. */
const PROBES = 16
/** Records listed on each side of the selected one. */
const NEIGHBOURS = 3

function LaneWidth({ subject }: { subject: Subject }): JSX.Element | null {
  const editor = useEditor()
  const selected = selectedLane(subject)
  if (!selected) return null
  const { road, section, lane, ref } = selected
  const records = lane.widths.length ? lane.widths : lane.borders
  let [least, most] = [Infinity, -Infinity]
  const note = (width: number): void => {
    least = Math.min(least, width)
    most = Math.max(most, width)
  }
  for (let i = 0; i <= PROBES; i++)
    note(widthOf(edgesOfLane(road, section, lane.id, section.s + ((section.end - section.s) * i) / PROBES)!))
  // A short record may lie between the probes.
  for (const { s, a } of lane.widths) if (s >= section.s && s < section.end) note(a)
  // The selected record's own fields come below the list, and must stay in sight.
  const at = records.findIndex(({ node }) => node === subject.node)
  const listed = at < 0 ? records : records.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)

  /** Cuts the selected record, or else the last, in two, without changing the lane. */
  const addRecord = (): void => {
    const record = records.find(({ node }) => node === subject.node) ?? records.at(-1)!
    const index = records.indexOf(record) + 1
    const middle = (record.s + (records[index]?.s ?? section.end)) / 2
    const [a, b, c, d] = rebased(record, middle)
    const { name } = record.node
    const { key, path } = placeOf(subject, lane.node)
    const xml = `<${name} sOffset="${middle - lane.s}" a="${a}" b="${b}" c="${c}" d="${d}"/>`
    editor.edits.performOrSay(`Add ${name}`, [{ action: 'add-element', in: subject.target.in, path, xml, index }], {
      select: () => [{ key, path: `${path}/${step(name, index)}` }],
    })
  }
  return (
    <Part
      title={`Lane ${lane.id}, ${lane.type}`}
      buttons={records.length > 0 && <IconButton icon={Plus} label="Add a width record" onClick={addRecord} />}
    >
      <NumberField
        label="Width"
        help="One width for the whole section. For one that varies, select a record below."
        unit="m"
        value={most - least < 1e-6 ? least : NaN}
        placeholder={`${metres(least)} to ${metres(most)}`}
        step={0.05}
        onValue={(width) => (width < 0 ? 'A width cannot be negative.' : [{ action: 'set-lane-width', ...ref, width }])}
      />
      <ElementList subject={subject} nodes={listed.map(({ node }) => node)} />
    </Part>
  )
}
