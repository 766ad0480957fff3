// The cars on the map. They drive on whichever tool is in use, so the map can be edited under them.
import { create } from 'zustand'
import { blocksNamed } from '../../../shared/document/document'
import { Car } from '../../../shared/traffic/car'
import type { LaneGraph } from '../../../shared/traffic/lane-graph'
import { carAnywhere } from '../../../shared/traffic/swarm'
import { useAnalysis } from '../../editor/analysis'
import { useEditor } from '../../editor/editor'
import { notify } from '../../ui/notices'
import { resume } from '../../tools/options'
import { showFigures, useView } from '../../viewport/settings'
import { tripFigures } from './figures'
import { laneGraph } from './graph'
import { cycleLights, darkenLights } from './lights'
import { stopOf, type Stop } from './stops'
import { useTrip } from './trip'
import { keepView } from './view-before'

export const CAMERAS = { free: 'Free camera', chase: 'Chase', driver: "Driver's view" }
export const PACES = [1, 2, 5, 10]
export const MAX_CARS = 200
const CARS_PER_ROAD = 2

export interface Traffic {
  /** The first is the one that the camera follows. */
  cars: readonly Car[]
  swarm: boolean
  paused: boolean
  pace: number
  camera: keyof typeof CAMERAS
  /** Where cars stand, and why: one for each lane. */
  stops: readonly Stop[]
}

export const useTraffic = create<Traffic>(() => ({
  cars: [],
  swarm: false,
  paused: false,
  pace: 1,
  camera: 'chase',
  stops: [],
}))

let graph: LaneGraph | undefined
let clock = 0
/** While the camera rides with a car. */
let restoreView: (() => void) | undefined

function start(cars: (Car | undefined)[], swarm: boolean): void {
  graph = laneGraph()
  clock = 0
  const placed = cars.filter((car) => !!car)
  if (!placed.length) return notify('The map has no lane that a car can drive on.', 'refusal')
  useTraffic.setState({ cars: placed, swarm, paused: false, stops: [] })
  useView.setState(({ layersOff }) => ({ layersOff: layersOff.filter((id) => id !== 'cars') }))
  setCamera(swarm ? 'free' : 'chase')
  resume()
}

/** Along the route; with only a start, at random from there; with neither, from anywhere. */
export function driveOne(): void {
  const { from, to, answer } = useTrip.getState()
  const last = answer?.kind === 'dead-end' ? answer.deadEnd.steps.at(-1)! : undefined
  const car = from
    ? new Car(laneGraph(), from, Math.random, to, last && { leg: last.leg, s: last.to })
    : carAnywhere(laneGraph(), Math.random)
  start([car], false)
}

export function driveSwarm(): void {
  const roads = blocksNamed(laneGraph().doc, 'road')
  const length = Math.min(MAX_CARS, 4 + CARS_PER_ROAD * roads.length)
  start(
    Array.from({ length }, () => carAnywhere(laneGraph(), Math.random, roads)),
    true,
  )
}

export function stopDriving(): void {
  graph = undefined
  useTraffic.setState({ cars: [], stops: [] })
  darkenLights()
  restoreView?.()
  restoreView = undefined
}

export function setCamera(camera: Traffic['camera']): void {
  restoreView = camera === 'free' ? undefined : (restoreView ?? keepView())
  useTraffic.setState({ camera })
  if (camera !== 'free') useView.setState({ top: false })
}

/** Moves every car on. Returns whether any is still under way. */
export function advance(seconds: number): boolean {
  const { cars, paused, pace } = useTraffic.getState()
  if (paused || !graph) return false
  const moving = cars.filter(({ halt }) => !halt)
  for (const car of moving) car.drive(seconds * pace)
  cycleLights(graph.doc, (clock += seconds * pace))
  if (moving.some(({ halt }) => halt)) review()
  return moving.length > 0
}

function review(): void {
  const { cars: before, swarm } = useTraffic.getState()
  const stops = new Map<string, Stop>()
  const cars = before.map((car) => {
    const stop = car.halt && stopOf(car, useAnalysis.getState().engine.findings)
    if (!stop) return car
    // In a swarm, one car marks each fault, and the others start afresh so that the test goes on.
    if (swarm && (!stop.faulty || stops.has(stop.text))) return carAnywhere(graph!, Math.random) ?? car
    stops.set(stop.text, stop)
    return car
  })
  useTraffic.setState({ cars, stops: [...stops.values()] })
}

/** Figures are drawn over everything, so from behind the wheel a route would cut through the car and the hills. */
function showTrip(): void {
  const { cars, camera, paused } = useTraffic.getState()
  const riding = camera !== 'free' && !paused && cars.some(({ halt }) => !halt)
  showFigures('trip', riding ? [] : tripFigures(useTrip.getState()))
}

useTrip.subscribe(showTrip)
useTraffic.subscribe(({ swarm }, before) => !(swarm && before.swarm) && showTrip())
useEditor.subscribe(({ opened }, before) => {
  if (opened === before.opened) return
  restoreView = undefined
  stopDriving()
})
useAnalysis.subscribe(({ settled }) => {
  if (!settled || !graph || graph === laneGraph()) return
  graph = laneGraph()
  for (const car of useTraffic.getState().cars) car.rebase(graph)
  review()
})
