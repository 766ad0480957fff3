// The cars on the map. They drive on whichever tool is in use, so the map can be edited under them.
import { createStore } from 'zustand/vanilla'
import { blocksNamed, type MapDocument } from '../../../shared/document/document'
import { Car } from '../../../shared/traffic/car'
import type { LaneGraph } from '../../../shared/traffic/lane-graph'
import { lightsAt, signalPlan, type SignalPlan } from '../../../shared/traffic/signal-plan'
import { carAnywhere } from '../../../shared/traffic/swarm'
import { editorPart, type Editor } from '../../editor/editor'
import { viewSettings } from '../../viewport/settings'
import { viewOf, type View } from '../../viewport/view'
import { tripFigures } from './figures'
import { laneGraph } from './graph'
import { stopOf, type Stop } from './stops'
import { tripOf } from './trip'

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

export const trafficOf = editorPart((editor) => new Driving(editor))

class Driving {
  readonly state = createStore<Traffic>(() => ({
    cars: [],
    swarm: false,
    paused: false,
    pace: 1,
    camera: 'chase',
    stops: [],
  }))
  private graph: LaneGraph | undefined
  private clock = 0
  private lights: { doc: MapDocument; plan: SignalPlan; second: number } | undefined
  /** While the camera rides with a car. */
  private restoreView: (() => void) | undefined

  constructor(private readonly editor: Editor) {
    tripOf(editor).state.subscribe(() => this.showTrip())
    this.state.subscribe(({ swarm }, before) => !(swarm && before.swarm) && this.showTrip())
    editor.analysis.state.subscribe(({ settled }) => {
      if (!settled || !this.graph || this.graph === laneGraph(editor)) return
      this.graph = laneGraph(editor)
      for (const car of this.state.getState().cars) car.rebase(this.graph)
      this.review()
    })
  }

  /** Along the route; with only a start, at random from there; with neither, from anywhere. */
  driveOne(): void {
    const [graph, { from, to, answer }] = [laneGraph(this.editor), tripOf(this.editor).state.getState()]
    const last = answer?.kind === 'dead-end' ? answer.deadEnd.steps.at(-1)! : undefined
    const car = from
      ? new Car(graph, from, Math.random, to, last && { leg: last.leg, s: last.to })
      : carAnywhere(graph, Math.random)
    this.start([car], false)
  }

  driveSwarm(): void {
    const graph = laneGraph(this.editor)
    const roads = blocksNamed(graph.doc, 'road')
    const length = Math.min(MAX_CARS, 4 + CARS_PER_ROAD * roads.length)
    const cars = Array.from({ length }, () => carAnywhere(graph, Math.random, roads))
    this.start(cars, true)
  }

  stop(): void {
    this.state.setState({ cars: [], stops: [] })
    if (this.lights) viewOf(this.editor).lights.setState({ colours: new Map() })
    this.restoreView?.()
    this.graph = this.lights = this.restoreView = undefined
  }

  setCamera(camera: Traffic['camera']): void {
    this.restoreView = camera === 'free' ? undefined : (this.restoreView ?? keepCamera(viewOf(this.editor)))
    this.state.setState({ camera })
    if (camera !== 'free') viewSettings.setState({ top: false })
  }

  /** Moves every car on. Returns whether any is still under way. */
  advance(seconds: number): boolean {
    const { cars, paused, pace } = this.state.getState()
    if (paused || !this.graph) return false
    const moving = cars.filter(({ halt }) => !halt)
    for (const car of moving) car.drive(seconds * pace)
    this.cycleLights(this.graph.doc, Math.floor((this.clock += seconds * pace)))
    if (moving.some(({ halt }) => halt)) this.review()
    return moving.length > 0
  }

  private start(cars: (Car | undefined)[], swarm: boolean): void {
    this.graph = laneGraph(this.editor)
    this.clock = 0
    const placed = cars.filter((car) => !!car)
    if (!placed.length) return this.editor.notices.say('The map has no lane that a car can drive on.', 'refusal')
    this.state.setState({ cars: placed, swarm, paused: false, stops: [] })
    viewSettings.setState(({ layersOff }) => ({ layersOff: layersOff.filter((id) => id !== 'cars') }))
    this.setCamera(swarm ? 'free' : 'chase')
    viewOf(this.editor).surface?.focus()
  }

  private cycleLights(doc: MapDocument, second: number): void {
    if (this.lights?.second === second) return
    const plan = this.lights?.doc === doc ? this.lights.plan : signalPlan(doc)
    this.lights = { doc, plan, second }
    if (plan.length) viewOf(this.editor).lights.setState({ colours: lightsAt(plan, second) })
  }

  private review(): void {
    const { cars: before, swarm } = this.state.getState()
    const stops = new Map<string, Stop>()
    const cars = before.map((car) => {
      const stop = car.halt && stopOf(car, this.editor.analysis.findings)
      if (!stop) return car
      // In a swarm, one car marks each fault, and the others start afresh so that the test goes on.
      if (swarm && (!stop.faulty || stops.has(stop.text))) return carAnywhere(this.graph!, Math.random) ?? car
      stops.set(stop.text, stop)
      return car
    })
    this.state.setState({ cars, stops: [...stops.values()] })
  }

  /** Figures are drawn over everything, so from behind the wheel a route would cut through the car and the hills. */
  private showTrip(): void {
    const { cars, camera, paused } = this.state.getState()
    const riding = camera !== 'free' && !paused && cars.some(({ halt }) => !halt)
    viewOf(this.editor).showFigures('trip', riding ? [] : tripFigures(tripOf(this.editor).state.getState()))
  }
}

/** A camera that rides with a car leaves the view somewhere in the map. Returns the function that brings this one back. */
function keepCamera(view: View): () => void {
  const [{ main }, { top }] = [view.panes, viewSettings.getState()]
  const { distance, azimuth, tilt } = main
  const target = main.target.clone()
  return () => {
    Object.assign(main, { distance, azimuth, tilt }).target.copy(target)
    viewSettings.setState({ top })
    view.panes.layOut()
    view.moved()
  }
}
