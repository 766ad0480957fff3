// What a tool is. It deals in world points, places and figures, and knows nothing of three.js or the camera.
import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Place, Point } from '../../shared/finding'
import type { Editor } from '../editor/editor'
import type { Pixel } from './camera'
import type { Figure, Ink } from './figures'
import type { Hit } from './layer'

export type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>

export interface Pointer {
  /** On the nearest thing under the pointer, or else on the ground. */
  point: Point
  /** What lies under the pointer, the nearest first. */
  hits: Hit[]
  /** At `point`. Multiply by it to snap within so many pixels. */
  metresPerPixel: number
  shift: boolean
  /** Ctrl, or Cmd on a Mac. By convention it turns snapping off. */
  mod: boolean
  /** Where the pointer meets the level plane at a height. A drag uses it, so that the road it changes does not steer it. */
  onPlane(z: number, pixel?: Pixel): Point
  pixel: Pixel
  /** Where a point appears, unless it is behind the camera. */
  pixelOf(point: Point): Pixel | undefined
  /** How many pixels from the pointer a point appears. */
  pixelsTo(point: Point): number
}

/** It begins once the pointer has moved with the left button down. A press without that is a click. */
export interface Drag {
  move(pointer: Pointer): void
  /** Takes the place of the tool's own `show`. */
  show(): Display
  /** On release, or Enter. */
  finish(): void
  /** On Esc, or when the tool or the map changes. */
  cancel(): void
}

/** A grip that keeps its size on screen. */
export interface Handle {
  point: Point
  /** Shown while the pointer is on it. */
  title: string
  ink?: Ink
  /** For a grip that matters less than those around it. */
  small?: boolean
  /** It is left out where a pixel covers more metres than this. */
  coarsest?: number
  drag(from: Pointer): Drag
}

/** A number beside the work. Digits typed replace it, and until Enter or Esc the pointer no longer changes it. */
export interface NumberEntry {
  point: Point
  label: string
  value: number
  unit: string
  /** Called as each digit is typed. */
  set(value: number): void
}

export interface Display {
  figures?: Figure[]
  handles?: Handle[]
  /** The lane, object or signal that a click would act on. It is lit faintly. */
  hover?: Place
  entry?: NumberEntry
  /** Why the preview cannot be built. It turns the figures red, and is shown at the entry or else at the pointer. */
  refusal?: string
  /** Keys and what they do, such as ["Esc", "cancel"]. */
  hints: [key: string, does: string][]
}

/** One use of a tool, from choosing it until another tool or map is chosen. Its variables are the tool's state. */
export interface ToolSession {
  /** Asked after each event and each change of the document or selection, so it must be quick and change nothing. */
  show(): Display
  /** Undefined when the pointer leaves the viewport. */
  move?(pointer: Pointer | undefined): void
  click?(pointer: Pointer): void
  /** A left drag that starts on no handle. Where this gives nothing, the drag pans. */
  drag?(from: Pointer): Drag | undefined
  /** `KeyboardEvent.key`. Return true if it was used. An unused Esc goes back to Select. */
  key?(key: string): boolean
  /** Whether it holds clicks that are not in the map yet. Undo then takes the last back, as Backspace does. */
  isUnfinished?(): boolean
  stop?(): void
}

export interface Tool {
  id: string
  label: string
  /** The letter that chooses it. */
  key: string
  icon: LucideIcon
  /** A CSS cursor; a crosshair unless given. */
  cursor?: string
  /** Its controls above the viewport, made of those in options.tsx. */
  Options?: ComponentType
  start(editor: Editor): ToolSession
}

/** The tool that a map opens with, and that Esc goes back to. */
export const HOME_TOOL = 'select'
