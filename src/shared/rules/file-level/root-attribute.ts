import type { ActionCall } from '../../finding'
import { clipped, quoted } from '../words'
import { rootViolations } from './root-violations'
import type { FileLevelProblem, FileLevelRule } from './rule'

export const rootAttribute: FileLevelRule = {
  name: 'root-attribute',
  title: 'Attribute on the root',
  help: '`<OpenDRIVE>` takes no attributes: the revision stands in the header. Only the schemas of 1.1 and 1.2 want a namespace, and its absence there is only info.',
  severity: 'warning',
  asam: ['xml.valid_schema'],
  check(doc, revision) {
    return rootViolations(doc, revision).flatMap((violation): FileLevelProblem[] => {
      if (violation.block || !('name' in violation) || !violation.name) return []
      const { kind, name, node } = violation
      const place = { ...violation.place, attribute: name }
      if (kind === 'missing-attribute') {
        const message = `<OpenDRIVE> lacks the ${name} that the schema of 1.${revision} asks for. Readers do not need it.`
        return [{ message, place, severity: 'info' }]
      }
      const hint = /^(version|rev)/i.test(name) ? " The header's revMajor and revMinor give the revision." : ''
      const message = `<OpenDRIVE> has ${clipped(name)}=${quoted(node.attrs[name]!)}, which OpenDRIVE 1.${revision} does not allow there.${hint}`
      const actions: ActionCall[] = [{ action: 'remove-root-attribute', name }]
      return [{ message, place, fixes: [{ title: `Remove ${clipped(name)}`, safe: false, actions }] }]
    })
  },
}
