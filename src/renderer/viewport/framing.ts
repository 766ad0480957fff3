// Moving the camera to things. Without a viewport these do nothing.
import type { Finding, Point } from '../../shared/finding'
import { useStage } from './current'
import { pointsOf } from './figures'

/** The metres that are shown, at the least, about something small. */
const SURROUNDINGS = 36
const AROUND_FINDING = 22

export function frameAt(point: Point): void {
  framePoints([point])
}

export function framePoints(points: readonly Point[], least: number = SURROUNDINGS): void {
  if (points.length) useStage.getState().stage?.frame(points, least)
}

export function frameAll(): void {
  useStage.getState().stage?.frameAll()
}

function selectedPoints(): Point[] {
  return pointsOf(useStage.getState().stage?.annotations.selectionFigures() ?? [])
}

export function frameSelection(): void {
  framePoints(selectedPoints())
}

/** Frames the selection if it is out of view. */
export function revealSelection(): void {
  if (!useStage.getState().stage?.panes.shows(selectedPoints())) frameSelection()
}

export function frameFinding({ points }: Finding): void {
  if (points.length) framePoints(points, AROUND_FINDING)
  else frameSelection()
}
