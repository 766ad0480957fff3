// What the rules about a faulty road link have in common: the two sides, and a fix for each reading.
import type { ActionCall, Fix } from '../../finding'
import { LINK_AT, type RoadEnd } from '../../model/end'
import { carriesTraffic } from '../../network/lane-end'
import type { LinkedRoadEnd } from '../../network/network'
import { boundaryAt } from '../../network/resolve/boundary'
import { parentJunction } from '../../network/resolve/parent-junction'
import { resolveLink, type Candidate, type Target } from '../../network/resolve/road-link'
import { missingLinks } from './lane-link-missing'
import { oneWayLinks } from './lane-link-one-way'
import type { Report, Scene } from './rule'
import { endName, linkPlace, pointsOf, roadsOf } from './words'

const MOST_CANDIDATES = 4

export function targetName(target: Target): string {
  return typeof target === 'string' ? `junction ${target}` : endName(target)
}

export function roadLinkReport(roadEnd: LinkedRoadEnd, scene: Scene, message: string, attribute?: string): Report {
  const { candidates, sure } = resolveLink(roadEnd, scene)
  const [best] = candidates
  return {
    message,
    severity: roadEnd.lanes.some(carriesTraffic) || !roadEnd.road.sound ? 'error' : 'warning',
    place: linkPlace(roadEnd, attribute),
    related: best && linkPlace(best.witness),
    points: pointsOf(roadEnd, best?.witness),
    roads: roadsOf(roadEnd, best?.witness),
    junction: typeof best?.target === 'string' ? best.target : parentJunction(roadEnd.road, scene),
    fixes: candidates
      .filter(({ target }) => sure || shutOut(roadEnd, target, scene) <= 1)
      .slice(0, MOST_CANDIDATES)
      .map((each, i) => linkFix(roadEnd, each, sure && !i, scene)),
  }
}

/** How many roads of other junctions take traffic from this end. Naming one junction would make an error of each. */
function shutOut(roadEnd: LinkedRoadEnd, target: Target, scene: Scene): number {
  if (typeof target !== 'string') return 0
  return scene.endsNaming(roadEnd.road.id).filter((each) => {
    const parent = parentJunction(each.road, scene)
    const takesTraffic = each.lanes.some((lane) => lane.departs && carriesTraffic(lane))
    return parent !== undefined && parent !== target && each.link!.contactPoint === roadEnd.end && takesTraffic
  }).length
}

function linkFix(roadEnd: LinkedRoadEnd, { target, stated }: Candidate, safe: boolean, scene: Scene): Fix {
  const title = `Make ${targetName(target)} the ${LINK_AT[roadEnd.end]} of road ${roadEnd.road.id}`
  const actions = [stateLink(roadEnd, target)]
  if (typeof target === 'string') return { title, safe, actions }
  // A guess pairs the lanes afresh. A sure fix keeps the lane links that are there, and adds those that are sure too.
  if (!safe && !stated)
    return { title, safe, actions: [{ action: 'link-roads', from: endRef(roadEnd), to: endRef(target) }] }
  if (!stated && parentJunction(roadEnd.road, scene) === undefined) actions.push(stateLink(target, roadEnd))
  return { title, safe, actions: safe ? [...actions, ...sureLaneLinks(roadEnd, target, scene)] : actions }
}

function sureLaneLinks(roadEnd: LinkedRoadEnd, target: LinkedRoadEnd, scene: Scene): ActionCall[] {
  const found = boundaryAt(roadEnd, scene) ?? boundaryAt(target, scene)
  if (!found || ![found.a, found.b].includes(roadEnd)) return []
  const boundary = { ...found, settled: true }
  return [...oneWayLinks(boundary, scene), ...missingLinks(boundary, scene)].flatMap(
    ({ fixes }) => fixes!.find(({ safe }) => safe)?.actions ?? [],
  )
}

function stateLink(roadEnd: LinkedRoadEnd, target: Target): ActionCall {
  return {
    action: 'state-road-link',
    ...endRef(roadEnd),
    to: typeof target === 'string' ? { junction: target } : endRef(target),
  }
}

export function endRef({ road, end }: LinkedRoadEnd): RoadEnd {
  return { road: road.id, end }
}

export function removeLink({ road, end }: LinkedRoadEnd): Fix {
  return {
    title: `Remove the ${LINK_AT[end]} of road ${road.id}`,
    safe: false,
    actions: [{ action: 'remove-element', in: { element: 'road', id: road.id }, path: `link/${LINK_AT[end]}` }],
  }
}
