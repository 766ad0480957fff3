import type { Finding } from '../../finding'
import { ENDS } from '../../model/end'
import type { Entry } from '../../network/network'
import type { Part } from '../../network/partition'
import { failure } from '../failure'
import type { CheckOptions } from '../rule'
import { Forecast } from '../targets/foretell'
import { isKnown } from '../../network/resolve/road-link'
import { NETWORK_RULES } from './list'
import type { NetworkRule, Report, Scene } from './rule'
import { boundaryAcross, boundaryAt } from '../../network/resolve/boundary'

type Kind = 'block' | 'road' | 'roadEnd' | 'boundary' | 'junction' | 'connection'
type Subject<K extends Kind> = Parameters<NonNullable<NetworkRule[K]>>[0]

/** Hands each rule that is switched on the subjects that it has a method for. */
export class Judge {
  private readonly rules: { [K in Kind | 'map']: { rule: NetworkRule; judge: NonNullable<NetworkRule[K]> }[] }

  private readonly forecast: Forecast

  constructor(
    private readonly scene: Scene,
    { ignore = [], targets }: CheckOptions,
  ) {
    this.forecast = new Forecast(targets)
    const running = NETWORK_RULES.filter((rule) => this.forecast.runs(rule) && !ignore.includes(rule.name))
    const of = <K extends Kind | 'map'>(kind: K) =>
      running.flatMap((rule) => (rule[kind] ? [{ rule, judge: rule[kind] }] : []))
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
        if (reports) this.add(findings, rules[i]!.rule, reports)
      } catch (error) {
        const { key, block, road } = entry
        const problem = failure(`${block.name} ${block.id ?? ''}`.trim(), error)
        findings.push(findingOf(rules[i]!.rule, { ...problem, place: { key, path: '' }, roads: road ? [road.id] : [] }))
      }
    }
  }

  private add(findings: Finding[], rule: NetworkRule, reports: Report | Report[]): void {
    for (const report of Array.isArray(reports) ? reports : [reports]) {
      const finding = this.forecast.tell(rule, findingOf(rule, report), report)
      if (finding) findings.push(finding)
    }
  }
}

function findingOf(rule: NetworkRule, report: Report): Finding {
  const { message, place, related, roads, junction = null, points = [], measure, fixes = [] } = report
  const { asam = rule.asam, severity = rule.severity } = report
  return { rule: rule.name, asam, severity, message, place, related, points, measure, roads, junction, fixes }
}
