import { attributesOf, elementAt, valueProblem } from '../../../catalogue'
import type { Fix } from '../../../finding'
import { toNumber } from '../../../xml/node'
import { nearestWord } from '../../nearest'
import { andMore, quoted } from '../../words'
import type { BlockRule } from '../rule'
import { fix, type Subject } from '../subject'
import { isDecimalComma } from './decimal-comma'
import { inferValue } from './infer'
import { raiseRevision } from './revision'
import { groupsOf, isStructural, SCHEMA, type Group, type Of } from './violations'

type Bad = Of<'bad-value'>

/** Words that tutorials and scripts write for "there is none". */
const NOTHING = /^\s*(null|none|nil|undefined|)\s*$/i
const WITH_UNIT = /^\s*(\S+?)\s*(m|rad|°|deg)\s*$/
const SYNONYMS = new Map(
  Object.entries({ yes: 'true', no: 'false', true: 'yes', false: 'no', begin: 'start', kmh: 'km/h', kph: 'km/h' }),
)
/** The words by which a reader finds its way. Any other that it does not know, it passes over. */
const DECISIVE = new Set(['contactPoint', 'elementType', 'pRange', 'rule'])
/** Metres. So little below zero is an exporter's rounding. */
const ROUNDING = 1e-3

export const badValue: BlockRule = {
  name: 'bad-value',
  title: 'Value that is not allowed',
  help: "A value is not a number, is out of range, or is not one of the words that the file's revision allows. It is an error where a required number or a link depends on it.",
  severity: 'error',
  asam: [SCHEMA],
  needs: 'faults',
  check(subject, report) {
    const said = new Set<string>()
    for (const group of groupsOf(subject, ['bad-value'], likeness)) {
      const { first, nodes, asam } = group
      const { node, name, value, problem, revisions } = first
      if (isDecimalComma(first, subject.revision)) continue
      // A polynomial that went wrong as a whole is one fault.
      const whole = `${node.start} ${value}`
      if (/^[a-d][UV]?$/.test(name ?? '') && said.size === said.add(whole).size) continue
      const { hint, fixes } = advice(subject, group)
      const elsewhere = revisions.length
        ? ` OpenDRIVE 1.${revisions.find((each) => each > subject.revision) ?? revisions.at(-1)} has that word.`
        : ''
      report({
        message: `${subject.describe(node)} has ${name ? `${name}=` : 'the text '}${quoted(value)}, which ${problem}.${elsewhere}${hint}${andMore(nodes.length)}`,
        node,
        attribute: name,
        severity: isGrave(first, subject.revision) ? 'error' : 'warning',
        asam,
        fixes,
      })
    }
  },
}

function likeness({ node, value, spec: { values: allowed }, revisions }: Bad): unknown {
  if (node.name === 'geometry') return node.start
  if (revisions.length && !allowed) return 'a word where a number was wanted'
  return allowed || Number.isNaN(toNumber(value)) ? value : toNumber(value) === 0
}

function isGrave(bad: Bad, revision: number): boolean {
  const { name = '', value, spec, revisions } = bad
  // Readers take the words of every revision, whatever the header says.
  if (revisions.length) return false
  if ((spec.type === 'number' || spec.type === 'integer') && Number.isNaN(toNumber(value)))
    return isStructural(bad) || isRequired(bad, revision)
  if (!isStructural(bad)) return false
  return spec.values ? DECISIVE.has(name) && !isIdle(bad) : name === 'length' || toNumber(value) < -ROUNDING
}

/** No reader looks at the contact point of a link to a junction. */
function isIdle({ node, name }: Bad): boolean {
  return name === 'contactPoint' && node.attrs.elementType === 'junction'
}

function advice(subject: Subject, { first, nodes }: Group<Bad>): { hint: string; fixes: Fix[] } {
  const { node, name, value, spec, revisions } = first
  if (!name) return { hint: '', fixes: [] }
  const setAll = (to: string | number | undefined): Fix['actions'][0] =>
    subject.setEach(nodes.map((each) => [each, { [name]: to }]))
  const meant = (to: string | number, safe: boolean): ReturnType<typeof advice> => ({
    hint: ` Did you mean "${to}"?`,
    fixes: [fix(`Set ${name}="${to}"`, safe, setAll(to))],
  })
  const removal = (safe: boolean): Fix => fix(`Remove ${name}`, safe, setAll(undefined))

  if (isIdle(first)) return { hint: ' A link to a junction has none.', fixes: [removal(true)] }
  if (name === 'contactPoint' && NOTHING.test(value) && node.name !== 'connection') {
    const ends = ['start', 'end'].map((end) => meant(end, false).fixes[0]!)
    const unlink = fix('Remove the link', false, subject.remove(...nodes))
    return { hint: ' Where there is no neighbour, leave the link out.', fixes: [unlink, ...ends] }
  }
  const words = spec.values ?? (spec.type === 'boolean' ? ['true', 'false'] : [])
  const synonym = SYNONYMS.get(value.trim().toLowerCase())
  const nearest = nearestWord(value, words)
  if (nearest && (nearest.sure || !revisions.length)) return meant(nearest.word, nearest.sure && name !== 'pRange')
  if (synonym && words.includes(synonym)) return meant(synonym, false)

  const later = revisions.find((each) => each > subject.revision)
  if (later) return { hint: '', fixes: [raiseRevision(later)] }

  const number = toNumber(value)
  if (spec.type === 'integer' && !valueProblem(spec, String(number))) return meant(number, true)
  const [, digits, unit] = WITH_UNIT.exec(value) ?? []
  if (toNumber(digits) >= -Infinity)
    return meant(unit === '°' || unit === 'deg' ? (toNumber(digits) * Math.PI) / 180 : digits!, false)
  const inferred = inferValue(subject, node, name)
  if (inferred !== undefined) return meant(inferred, false)
  if (spec.min === 0 && number < 0 && number > -ROUNDING) return meant(0, false)
  return { hint: '', fixes: isRequired(first, subject.revision) || isStructural(first) ? [] : [removal(false)] }
}

function isRequired({ path, name }: Bad, revision: number): boolean {
  return attributesOf(elementAt(path)!, revision).some((spec) => spec.name === name && spec.required)
}
