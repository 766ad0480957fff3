import type { Editor } from '../editor/editor'
import { listen } from '../editor/state'
import { handleAt } from './live-figures'
import type { PanePixel } from './panes'
import { HOME_TOOL, type Display, type Drag, type Handle, type Pointer, type Tool, type ToolSession } from './tool'
import { viewOf } from './view'

const AT_REST_PIXELS = 6

/** Runs the chosen tool: its session, its drag, and the number being typed. */
export class ToolRunner {
  tool!: Tool
  /** What has been typed over the entry's number. */
  typed = ''
  private session!: ToolSession
  private drag: Drag | undefined
  /** The click that last changed the map, until the pointer moves on. */
  private done: Pointer | undefined

  /** It lasts until `signal` is aborted. */
  constructor(
    private readonly editor: Editor,
    private readonly tools: readonly Tool[],
    signal: AbortSignal,
  ) {
    this.start()
    viewOf(editor).clicks = {
      exist: () => !!this.session.isUnfinished?.(),
      takeBack: () => {
        this.typed = ''
        this.key('Backspace')
        viewOf(editor).redrawTool()
      },
    }
    listen(viewOf(editor).tool, () => (this.stop(), this.start()), signal)
    signal.addEventListener('abort', () => this.stop())
  }

  get dragging(): boolean {
    return this.drag !== undefined
  }

  handleAt({ camera, pixel }: PanePixel): Handle | undefined {
    return handleAt(camera, this.show(), pixel)
  }

  private start(): void {
    this.done = undefined
    this.tool = this.tools.find(({ id }) => id === viewOf(this.editor).tool.getState().id)!
    this.session = this.tool.start(this.editor)
  }

  private stop(): void {
    this.end('cancel')
    this.session.stop?.()
  }

  show(): Display {
    const display = (this.drag ?? this.session).show()
    // That the same cannot be built a second time would read as if the click had failed.
    return this.done && display.refusal ? { hints: display.hints, handles: display.handles } : display
  }

  move(pointer: Pointer | undefined): void {
    const resting = pointer?.pixel.every(
      (value, axis) => Math.abs(value - (this.done?.pixel[axis] ?? NaN)) < AT_REST_PIXELS,
    )
    if (!resting) this.done = undefined
    if (this.typed) return
    if (!this.drag) this.session.move?.(pointer)
    else if (pointer) this.drag.move(pointer)
  }

  click(pointer: Pointer): void {
    const { doc } = this.editor
    this.session.click?.(pointer)
    this.done = this.editor.doc === doc ? undefined : pointer
    this.typed = ''
  }

  /** False if the tool has no use for a drag from here. */
  begin(from: Pointer, handle: Handle | undefined): boolean {
    this.typed = ''
    this.drag = handle ? handle.drag(from) : this.session.drag?.(from)
    return this.dragging
  }

  end(how: 'finish' | 'cancel'): void {
    const { drag } = this
    this.drag = undefined
    this.typed = ''
    drag?.[how]()
  }

  /** True if the key was used. */
  key(key: string): boolean {
    const { entry } = this.show()
    if (entry && (/^[\d.,-]$/.test(key) || (key === 'Backspace' && this.typed))) {
      const typed = key === 'Backspace' ? this.typed.slice(0, -1) : this.typed + key.replace(',', '.')
      if (/^-?\d{0,9}(\.\d{0,9})?$/.test(typed)) this.typed = typed
      if (/\d/.test(this.typed)) entry.set(Number(this.typed))
      return true
    }
    if (this.drag) {
      if (key === 'Enter' || key === 'Escape') this.end(key === 'Enter' ? 'finish' : 'cancel')
      // No command may run in the middle of a drag.
      return true
    }
    const wasTyping = this.typed !== ''
    if (key === 'Enter' || key === 'Escape' || key === 'Tab') this.typed = ''
    if ((key === 'Escape' && wasTyping) || this.session.key?.(key)) return true
    // Tools take back points with Backspace, and one press too many must not delete the selection.
    if (key === 'Backspace' && this.tool.id !== HOME_TOOL) return true
    if (key !== 'Escape' || this.tool.id === HOME_TOOL) return false
    viewOf(this.editor).chooseTool()
    return true
  }
}
