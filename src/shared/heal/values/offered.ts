// Where a rule has worked out what a value or a name was meant to be, that is tried. It is no safe fix only because the
// file could be read in another way.
import type { ActionCall, Fix } from '../../finding'
import type { Remedy } from '../remedy'

export const offered: Remedy = {
  name: 'value',
  stage: 'values',
  rules: [
    'no-header',
    'top-level',
    'revision',
    'unknown-name',
    'not-allowed-here',
    'decimal-comma',
    'bad-value',
    'missing-value',
    'missing-element',
    'lane-ids',
    'lane-layers',
    'border-overlap',
    'record-order',
    'section-start',
    'segment-order',
    'segment-s',
    'heading-in-degrees',
    'curve-length',
    'road-length',
    'absurd-size',
    'virtual-junction-mismatch',
  ],
  *propose({ scene, errors }) {
    for (const error of errors) {
      const { name = 'the file', id = '' } = scene.entry(error.place.key)?.block ?? {}
      const cause = `${error.rule} ${name} ${id} ${error.place.path} ${error.place.attribute ?? ''}`.trim()
      const fix = error.fixes.find(keepsAll)
      // Lanes stay in the file's order, though by their ids they would seem to change places.
      const keepsSurface = error.rule === 'lane-ids'
      if (fix)
        yield { cause, title: fix.title, reason: error.message, mends: [error], actions: fix.actions, keepsSurface }
    }
  },
}

/** Removing what cannot be read would only hide it, and a width is not to be guessed. */
function keepsAll({ actions }: Fix): boolean {
  const removes = (call: ActionCall): boolean =>
    call.action.startsWith('remove-') ||
    (call.action === 'set-many-attributes' && call.changes.some(({ values }) => Object.values(values).includes(null)))
  return !actions.some((call) => removes(call) || (call.action === 'add-element' && call.xml.startsWith('<width')))
}
