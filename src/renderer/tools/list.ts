import { drive } from './drive'
import { measure } from './measure'
import { selectTool } from './select'
import type { Tool } from './tool'

/** In the toolbar's order. */
export const TOOLS: Tool[] = [selectTool, drive, measure]
