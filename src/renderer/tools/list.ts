import { drive } from './drive'
import { junction } from './junction/junction'
import { link } from './link/link'
import { measure } from './measure'
import { roadTool } from './road/road'
import { selectTool } from './select'
import type { Tool } from './tool'

/** In the toolbar's order. */
export const TOOLS: Tool[] = [selectTool, roadTool, link, junction, drive, measure]
