import { drive } from './drive'
import { junction } from './junction/junction'
import { lane } from './lane/lane'
import { link } from './link/link'
import { measure } from './measure'
import { roadTool } from './road/road'
import { object } from './object/object'
import { selectTool } from './select'
import type { Tool } from './tool'
import { trace } from './trace'

/** In the toolbar's order. */
export const TOOLS: Tool[] = [selectTool, roadTool, lane, link, junction, object, drive, measure, trace]
