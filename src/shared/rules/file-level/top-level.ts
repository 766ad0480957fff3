import { parentsOf } from '../../catalogue'
import { refOf } from '../../document/ref-of'
import type { MapDocument } from '../../document/document'
import type { ActionCall, Fix } from '../../finding'
import { nearestWord } from '../nearest'
import { clipped } from '../words'
import { rootViolations, type RootViolation } from './root-violations'
import type { FileLevelProblem, FileLevelRule } from './rule'

const MOST = 200

export const topLevel: FileLevelRule = {
  name: 'top-level',
  title: 'Top-level element out of place',
  help: 'The root holds one header, then roads, controllers, junctions, junction groups and stations, in that order. It is an error where a misspelt name hides one of these.',
  severity: 'error',
  asam: ['xml.valid_schema'],
  check(doc, revision) {
    return rootViolations(doc, revision)
      .slice(0, MOST)
      .flatMap((violation) => {
        const problem = describe(doc, violation, revision)
        return problem ? { severity: 'warning', place: violation.place, ...problem } : []
      })
  },
}

const offer = (title: string, action: ActionCall): Fix => ({ title, safe: false, actions: [action] })

function describe(
  doc: MapDocument,
  violation: RootViolation,
  revision: number,
): Omit<FileLevelProblem, 'place'> | undefined {
  const { block } = violation
  // A map begins empty, so that is nothing to warn of.
  if (violation.kind === 'missing-element')
    return violation.names.includes('road')
      ? { message: 'The map has no road yet, and the schema asks for one.', severity: 'info' }
      : undefined
  if (!block) return undefined
  const tag = `<${clipped(block.name)}>`
  const removal = offer(`Remove ${tag}`, { action: 'remove-element', in: refOf(doc, block) })
  switch (violation.kind) {
    case 'out-of-order':
      return {
        message: `${tag} must stand ${violation.belongs} <${violation.sibling.name}>.`,
        fixes: [offer("Put the top-level elements in the schema's order", { action: 'sort-top-level' })],
      }
    case 'too-many':
      return {
        message: `The file has ${violation.count} ${tag} elements, where ${violation.max} is allowed.`,
        fixes: [removal],
      }
    case 'unknown-element': {
      const meant = nearestWord(block.name, violation.allowed)?.word ?? violation.meant
      const misplaced = `${tag} cannot stand directly in <OpenDRIVE>.`
      if (!meant) return { message: misplaced, fixes: [removal] }
      const fault = parentsOf(block.name).length ? misplaced : `${tag} is not an element of OpenDRIVE.`
      const rename = offer(`Rename to <${meant}>`, { action: 'rename', in: refOf(doc, block), paths: [''], to: meant })
      return {
        message: `${fault} Did you mean <${meant}>?`,
        severity: 'error',
        fixes: [rename, removal],
      }
    }
    default:
      return { message: `${tag} cannot stand directly in <OpenDRIVE> in 1.${revision}.`, fixes: [removal] }
  }
}
