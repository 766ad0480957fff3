import { readRoad, type Road } from '../../model/road'
import type { XmlNode } from '../../xml/node'
import type { Tolerances } from '../rule'

/** The top-level element in hand, with what several rules need of it. */
export class Subject {
  readonly road: Road | undefined

  constructor(
    readonly root: XmlNode,
    readonly revision: number,
    readonly tolerances: Readonly<Tolerances>,
  ) {
    this.road = root.name === 'road' ? readRoad(root) : undefined
  }
}
