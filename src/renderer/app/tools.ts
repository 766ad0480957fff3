import { drive } from '../features/drive/tool'
import { junction } from '../tools/junction/junction'
import { lane } from '../tools/lane/lane'
import { link } from '../tools/link/link'
import { measure } from '../tools/measure'
import { roadTool } from '../tools/road/road'
import { object } from '../tools/object/object'
import { selectTool } from '../tools/select'
import type { Tool } from '../viewport/tool'
import { trace } from '../features/trace/tool'

/** In the toolbar's order. */
export const TOOLS: Tool[] = [selectTool, roadTool, lane, link, junction, object, drive, measure, trace]
