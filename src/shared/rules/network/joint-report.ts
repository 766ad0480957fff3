// What the rules about a faulty road link have in common: the two sides, and a fix for each reading.
import type { ActionCall, Fix } from '../../finding'
import { LINK_AT, type RoadEnd } from '../../model/end'
import type { Tip } from '../../network/network'
import { homeOf } from './home'
import { jointAt, type Candidate, type Target } from './joint'
import { missingLinks } from './lane-link-missing'
import { oneWayLinks } from './lane-link-one-way'
import { carriesTraffic } from './measure'
import type { Report, Scene } from './rule'
import { seamAt } from './seam'
import { linkPlace, pointsOf, roadsOf, tipName } from './words'

const MOST_CANDIDATES = 4

export function targetName(target: Target): string {
  return typeof target === 'string' ? `junction ${target}` : tipName(target)
}

export function jointReport(tip: Tip, scene: Scene, message: string, attribute?: string): Report {
  const { candidates, sure } = jointAt(tip, scene)
  const [best] = candidates
  return {
    message,
    severity: tip.mouths.some(carriesTraffic) || !tip.road.sound ? 'error' : 'warning',
    place: linkPlace(tip, attribute),
    related: best && linkPlace(best.witness),
    points: pointsOf(tip, best?.witness),
    roads: roadsOf(tip, best?.witness),
    junction: typeof best?.target === 'string' ? best.target : homeOf(tip.road, scene),
    fixes: candidates.slice(0, MOST_CANDIDATES).map((each, i) => linkFix(tip, each, sure && !i, scene)),
  }
}

function linkFix(tip: Tip, { target, stated }: Candidate, safe: boolean, scene: Scene): Fix {
  const title = `Make ${targetName(target)} the ${LINK_AT[tip.end]} of road ${tip.road.id}`
  const actions = [stateLink(tip, target)]
  if (typeof target === 'string') return { title, safe, actions }
  // A guess pairs the lanes afresh. A sure fix keeps the lane links that are there, and adds those that are sure too.
  if (!safe && !stated)
    return { title, safe, actions: [{ action: 'link-roads', from: endRef(tip), to: endRef(target) }] }
  if (!stated && homeOf(tip.road, scene) === undefined) actions.push(stateLink(target, tip))
  return { title, safe, actions: safe ? [...actions, ...sureLaneLinks(tip, target, scene)] : actions }
}

function sureLaneLinks(tip: Tip, target: Tip, scene: Scene): ActionCall[] {
  const found = seamAt(tip, scene) ?? seamAt(target, scene)
  if (!found || ![found.a, found.b].includes(tip)) return []
  const seam = { ...found, settled: true }
  return [...oneWayLinks(seam, scene), ...missingLinks(seam, scene)].flatMap(
    ({ fixes }) => fixes!.find(({ safe }) => safe)?.actions ?? [],
  )
}

function stateLink(tip: Tip, target: Target): ActionCall {
  return {
    action: 'state-road-link',
    ...endRef(tip),
    to: typeof target === 'string' ? { junction: target } : endRef(target),
  }
}

export function endRef({ road, end }: Tip): RoadEnd {
  return { road: road.id, end }
}

export function removeLink({ road, end }: Tip): Fix {
  return {
    title: `Remove the ${LINK_AT[end]} of road ${road.id}`,
    safe: false,
    actions: [{ action: 'remove-element', in: { element: 'road', id: road.id }, path: `link/${LINK_AT[end]}` }],
  }
}
