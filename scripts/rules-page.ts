// The manual's page of rules, from the rules themselves and the examples that the tests run.
import { structuredPatch } from 'diff'
import { groupedBy } from '../src/shared/lists'
import { DEFAULT_TOLERANCE } from '../src/shared/mesh/block-mesh'
import { BLOCK_RULES } from '../src/shared/rules/block/list'
import { FILE_LEVEL_RULES } from '../src/shared/rules/file-level/list'
import { RULES } from '../src/shared/rules/list'
import { meshLimit } from '../src/shared/rules/mesh-limit'
import { DEFAULT_TOLERANCES, type RuleInfo } from '../src/shared/rules/rule'
import { TARGETS } from '../src/shared/rules/targets/list'
import { ANY } from '../src/shared/rules/targets/target'
import { degrees, metres } from '../src/shared/rules/words'
import { allExamples, type Example } from '../test/rules/example'
import { checked } from '../test/support/findings'

const CONTEXT_LINES = 2
/** Of a longer run of added or removed lines, only the start is shown. */
const LONGEST_RUN = 12

const { gap, kink, step, length, touchDistance, touchAngle } = DEFAULT_TOLERANCES
const INTRODUCTION = `# Rules

<!-- Written by "npm run docs" from src/shared/rules and test/rules/examples. Change those, not this page. -->

There are ${RULES.length} rules. The editor and \`lanewright check\` run the same ones, except that \`mesh-limit\` needs meshes. An **error** is something that a simulator would refuse or drive wrongly. A **warning** breaks the standard but works. The rest is **info**, hidden until you ask for it. Each rule is listed with its gravest severity, and its findings may be milder.

A fix is **safe** where the file allows no other reading. \`lanewright fix\` and "Fix all safe problems" apply only those. To switch a rule off, pass its name to \`--ignore\`.

A **target** is a reader that the map is meant for: ${TARGETS.map(({ title, version }) => `${title} ${version}`).join(', ')}. With one chosen, each rule that has a table below says what will happen there, and those under "Only for targets" run too. A crash, a refusal, a lost road or turn, or wrong driving is then an error, and what is merely ignored is a warning. Where more than three elements have the same warning, or an error that one action mends everywhere, one finding stands for them all. A fix that keeps the surface and the traffic then counts as safe, and \`lanewright convert --for\` applies it.

The standard sets no tolerances. Ours are ${metres(gap)} for a gap, ${metres(step)} for a step, ${degrees(kink)} for a kink and ${metres(length)} for a length. Ends touch within ${metres(touchDistance)} and ${degrees(touchAngle)}. Segments and lane sections count from 0.

In each example, \`-\` marks the broken map's lines and \`+\` the repaired map's.`

/** Keeps a tag in running text from being read as HTML. */
const prose = (text: string): string =>
  text.replace(/`[^`]*`|<[^>]*>/g, (part) => (part[0] === '`' ? part : `\`${part}\``))

function difference({ broken, repaired }: Example): string {
  const { hunks } = structuredPatch('', '', broken, repaired, '', '', { context: CONTEXT_LINES })
  const parts = hunks.map(({ lines }) => {
    const margin = Math.min(...lines.map((line) => line.slice(1).search(/\S|$/)))
    let run = 0
    return lines.flatMap((line, i) => {
      run = line[0] === lines[i - 1]?.[0] ? run + 1 : 0
      return run < LONGEST_RUN ? line[0] + line.slice(1 + margin) : run === LONGEST_RUN ? `${line[0]}…` : []
    })
  })
  return ['```diff', parts.map((lines) => lines.join('\n')).join('\n …\n'), '```'].join('\n')
}

/** One row for each thing that a target does about the rule's findings. */
function outcomeTable(rule: string): string[] {
  const rows = TARGETS.flatMap(({ title, outcomes }) => {
    const alike = groupedBy(Object.entries(outcomes[rule] ?? {}), ([, outcome]) =>
      outcome ? `${outcome.effect} | ${outcome.severity}` : 'reads it | ',
    )
    return [...alike].map(([outcome, entries]) => {
      const variants = entries.map(([variant]) => (variant !== ANY ? variant : alike.size > 1 ? 'others' : 'all'))
      return `| ${title} | ${variants.join(', ')} | ${outcome} |`
    })
  })
  return rows.length
    ? [['| Target | Cases | What it does | Severity |', '| --- | --- | --- | --- |', ...rows].join('\n')]
    : []
}

async function entry({ name, title, help, severity, asam }: RuleInfo, example: Example): Promise<string> {
  const { findings } = await checked(example.broken, example.check, DEFAULT_TOLERANCE)
  const finding = findings.find(({ rule }) => rule === name)
  if (!finding) throw new Error(`The example of ${name} does not break it.`)
  const [fix] = finding.fixes
  return [
    `### ${name}`,
    `**${title}** (${severity}). ${prose(help)}`,
    ...(asam.length ? [`ASAM: ${asam.map((each) => `\`${each}\``).join(', ')}`] : []),
    ...outcomeTable(name),
    `> ${prose(finding.message)}${fix ? `\n>\n> ${fix.safe ? 'Safe fix' : 'Fix'}: ${prose(fix.title)}` : ''}`,
    ...(example.broken === example.repaired ? [] : [difference(example)]),
  ].join('\n\n')
}

export async function rulesPage(): Promise<string> {
  const examples = await allExamples()
  const own = new Set<RuleInfo>([...FILE_LEVEL_RULES, ...BLOCK_RULES, meshLimit])
  const always = ({ onlyForTargets }: RuleInfo): boolean => !onlyForTargets
  const chapters: [string, readonly RuleInfo[]][] = [
    ['The file', FILE_LEVEL_RULES.filter(always)],
    ['Within one element', [...BLOCK_RULES, meshLimit].filter(always)],
    ['Between roads and junctions', RULES.filter((rule) => always(rule) && !own.has(rule))],
    ['Only for targets', RULES.filter((rule) => !always(rule))],
  ]
  const parts = [INTRODUCTION]
  for (const [title, rules] of chapters)
    parts.push(`**${title}:** ${rules.map(({ name }) => `[${name}](#${name})`).join(', ')}`)
  for (const [title, rules] of chapters) {
    parts.push(`## ${title}`)
    for (const rule of rules) parts.push(await entry(rule, examples[rule.name]!))
  }
  return `${parts.join('\n\n')}\n`
}
