import type { Action } from './action'
import { addElement } from './element/add-element'
import { addTopLevel } from './element/add-top-level'
import { removeElement } from './element/remove-element'
import { replaceText } from './element/replace-text'
import { removeElements } from './element/remove-elements'
import { rename } from './element/rename'
import { setAttributes } from './element/set-attributes'
import { setManyAttributes } from './element/set-many-attributes'
import { setText } from './element/set-text'
import { sortElements, sortRecords } from './element/sort'
import { chainSegments } from './geometry/chain-segments'
import { deleteGeometry } from './geometry/delete-geometry'
import { insertGeometry } from './geometry/insert-geometry'
import { recomputeStations } from './geometry/recompute-stations'
import { setGeometry } from './geometry/set-geometry'
import { addArm } from './junction/add-arm'
import { addConnection } from './junction/add-connection'
import { addDriveway } from './junction/add-driveway'
import { addMovementAction } from './junction/add-movement'
import { createJunction } from './junction/create-junction'
import { joinCrossings } from './junction/join-crossings'
import { makeRoundabout } from './junction/make-roundabout'
import { rebuildJunction } from './junction/rebuild-junction'
import { removeArm } from './junction/remove-arm'
import { removeConnection } from './junction/remove-connection'
import { removeMovement } from './junction/remove-movement'
import { setConnection } from './junction/set-connection'
import { setLaneWidth } from './lane/set-lane-width'
import { widenLane } from './lane/widen-lane'
import { linkJunction } from './link/link-junction'
import { linkRoads } from './link/link-roads'
import { setLaneLink } from './link/set-lane-link'
import { stateLaneLink } from './link/state-lane-link'
import { stateRoadLink } from './link/state-road-link'
import { unlinkRoad } from './link/unlink-road'
import { addRoad } from './road/add-road'
import { deleteRoadAction } from './road/delete-road'
import { splitRoadAction } from './road/split-road'
import { trimRoadAction } from './road/trim-road'

export const ACTIONS: readonly Action[] = [
  // Roads
  addRoad,
  deleteRoadAction,
  splitRoadAction,
  trimRoadAction,
  // The reference line
  setGeometry,
  insertGeometry,
  deleteGeometry,
  chainSegments,
  recomputeStations,
  // Lanes
  setLaneWidth,
  widenLane,
  // Links
  linkRoads,
  linkJunction,
  unlinkRoad,
  setLaneLink,
  stateRoadLink,
  stateLaneLink,
  // Junctions
  createJunction,
  joinCrossings,
  rebuildJunction,
  addArm,
  removeArm,
  addMovementAction,
  removeMovement,
  makeRoundabout,
  addDriveway,
  addConnection,
  setConnection,
  removeConnection,
  // Any element
  setAttributes,
  setText,
  addElement,
  addTopLevel,
  removeElement,
  setManyAttributes,
  removeElements,
  rename,
  sortRecords,
  sortElements,
  replaceText,
]
