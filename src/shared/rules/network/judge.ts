import type { Finding } from '../../finding'
import { ENDS } from '../../model/end'
import type { Entry } from '../../network/network'
import type { Part } from '../../network/partition'
import { failure } from '../failure'
import { isKnown } from '../../network/resolve/road-link'
import { NETWORK_RULES } from './list'
import type { NetworkRule, Report, Scene } from './rule'
import { boundaryAcross, boundaryAt } from '../../network/resolve/boundary'

type Kind = 'block' | 'road' | 'roadEnd' | 'boundary' | 'junction' | 'connection'
type Subject<K extends Kind> = Parameters<NonNullable<NetworkRule[K]>>[0]

/** Hands each rule that is switched on the subjects that it has a method for. */
export class Judge {
  private readonly rules: { [K in Kind | 'map']: { rule: NetworkRule; judge: NonNullable<NetworkRule[K]> }[] }

  constructor(
    private readonly scene: Scene,
    ignore: string[] = [],
  ) {
    const of = <K extends Kind | 'map'>(kind: K) =>
      NETWORK_RULES.flatMap((rule) => (rule[kind] && !ignore.includes(rule.name) ? [{ rule, judge: rule[kind] }] : []))
    const [block, road, roadEnd, boundary] = [of('block'), of('road'), of('roadEnd'), of('boundary')]
    this.rules = {
      block,
      road,
      roadEnd,
      boundary,
      junction: of('junction'),
      connection: of('connection'),
      map: of('map'),
    }
  }

  block(entry: Entry): Finding[] {
    const { scene } = this
    const { road, junction, connections } = entry
    const findings: Finding[] = []
    this.run('block', entry, entry, findings)
    if (road && isKnown(road, scene)) {
      this.run('road', road, entry, findings)
      for (const end of ENDS) {
        this.run('roadEnd', road.ends[end], entry, findings)
        this.run('boundary', boundaryAt(road.ends[end], scene), entry, findings)
      }
    }
    if (junction && scene.junction(junction.id) === junction) {
      for (const connection of connections) {
        this.run('connection', connection, entry, findings)
        this.run('boundary', boundaryAcross(connection, scene), entry, findings)
      }
      this.run('junction', junction, entry, findings)
    }
    return findings
  }

  /** Judges the whole map now, and words the findings whenever it is asked to. */
  map(parts: readonly Part[]): () => Finding[] {
    const { scene } = this
    const verdicts = this.rules.map.flatMap(({ rule, judge }) => judge(parts, scene).map((word) => ({ rule, word })))
    return () => verdicts.map(({ rule, word }) => findingOf(rule, word(scene)))
  }

  private run<K extends Kind>(kind: K, subject: Subject<K> | undefined, entry: Entry, findings: Finding[]): void {
    if (!subject) return
    const rules = this.rules[kind]
    for (let i = 0; i < rules.length; i++) {
      try {
        const reports = rules[i]!.judge(subject as never, this.scene)
        if (reports) add(findings, rules[i]!.rule, reports)
      } catch (error) {
        const { key, block, road } = entry
        const problem = failure(`${block.name} ${block.id ?? ''}`.trim(), error)
        add(findings, rules[i]!.rule, { ...problem, place: { key, path: '' }, roads: road ? [road.id] : [] })
      }
    }
  }
}

function add(findings: Finding[], rule: NetworkRule, reports: Report | Report[]): void {
  if (!Array.isArray(reports)) findings.push(findingOf(rule, reports))
  else for (let i = 0; i < reports.length; i++) findings.push(findingOf(rule, reports[i]!))
}

function findingOf(rule: NetworkRule, report: Report): Finding {
  const { message, place, related, roads, junction = null, points = [], measure, fixes = [] } = report
  const { asam = rule.asam, severity = rule.severity } = report
  return { rule: rule.name, asam, severity, message, place, related, points, measure, roads, junction, fixes }
}
