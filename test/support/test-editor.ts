// An editor with its tools, camera and picking, and no browser. Pointer and keys are simulated, and files are in memory.
import { onTestFinished } from 'vitest'
import { TOOLS } from '../../src/renderer/app/tools'
import { Scheduler } from '../../src/renderer/editor/scheduler'
import { createServices } from '../../src/renderer/editor/services'
import { Workbench } from '../../src/renderer/editor/workbench'
import { furniture } from '../../src/renderer/viewport/furniture/furniture'
import { roads } from '../../src/renderer/viewport/layers/roads'
import { ToolRunner } from '../../src/renderer/viewport/tool-runner'
import { viewOf } from '../../src/renderer/viewport/view'
import { blockByKey, textOf } from '../../src/shared/document/document'
import { inlinePool } from '../../src/shared/engine/pool'
import { roadById } from '../../src/shared/model/lookup'

/** A window whose host has these files. A file's stamp is its text. */
export function testWindow(files: Record<string, string> = {}) {
  let current: string | null = null
  const copies = new Map<string, string>()
  const ok = (value: unknown) => ({ ok: true, value })
  const ref = (name: string) => ({ id: name, name, stamp: files[name] })
  const read = (name: string) => ok({ ...ref(name), bytes: new TextEncoder().encode(files[name]) })
  const host: any = {
    setCurrentFile: async (id) => void (current = id),
    currentStamp: async () => ok(files[current!] ?? null),
    readCurrent: async () => read(current!),
    async save(_, encode) {
      files[current!] = new TextDecoder().decode(await encode(current))
      return ok(ref(current!))
    },
    copies: {
      write: async (_, part, text) => void copies.set(part, text),
      async keep(_, parts) {
        for (const part of copies.keys()) if (!parts.includes(part)) copies.delete(part)
        return [...copies.keys()]
      },
    },
  }
  const services = createServices(host, new Scheduler((run) => setTimeout(run)), () => inlinePool)
  const workbench = new Workbench(services)
  onTestFinished(() => workbench.editor?.dispose())
  return {
    workbench,
    copies,
    async open(name: string) {
      await workbench.open(read(name) as any)
      return workbench.editor!
    },
    said: () => services.notices.state.getState().notices.map(({ message }) => message),
    asked: () => services.questions.state.getState().waiting[0],
  }
}

type Where = [x: number, y: number]
type Held = { shift?: boolean; ctrl?: boolean }

/** A map seen from above about (50, 0), at about a tenth of a metre to a pixel. */
export async function testEditor(text: string, tool: string = 'select') {
  const window = testWindow({ 'map.xodr': text })
  const editor = await window.open('map.xodr')
  const view = viewOf(editor)
  const camera = view.panes.main
  view.addLayers([roads, furniture])
  view.panes.layOut(3000, 2000)
  camera.top = true
  view.frame([[50, 0, 0]], 200)
  const tools = new ToolRunner(editor, TOOLS, editor.signal)
  view.chooseTool(tool)
  const settle = () => editor.analysis.update()
  await settle()

  const pixelAt = ([x, y]: Where) => ({ camera, pixel: camera.toPixel([x, y, 0])! })
  const pointer = (where: Where, { shift = false, ctrl = false }: Held = {}) =>
    view.pointerAt(pixelAt(where), { shiftKey: shift, ctrlKey: ctrl, metaKey: false })
  const hover = (where: Where, held?: Held) => tools.move(pointer(where, held))
  function press(from: Where, to: Where, held?: Held) {
    hover(from, held)
    if (!tools.begin(pointer(from, held), tools.handleAt(pixelAt(from)))) throw new Error(`Nothing to drag at ${from}`)
    hover(to, held)
  }
  return {
    ...window,
    editor,
    view,
    tools,
    hover,
    /** Begins a drag, and leaves the button down. */
    press,
    async drag(from: Where, to: Where, held?: Held) {
      press(from, to, held)
      tools.end('finish')
      await settle()
    },
    async click(where: Where, held?: Held) {
      hover(where, held)
      tools.click(pointer(where, held))
      await settle()
    },
    async keys(...keys: string[]) {
      for (const key of keys) tools.key(key)
      await settle()
    },
    text: () => textOf(editor.doc),
    road: (id: string) => roadById(editor.doc, id)!,
    ids: (name: string) => editor.doc.blocks.flatMap((block) => (block.name === name ? block.id : [])),
    /** Such as "road 7 planView/geometry". */
    selection: () =>
      editor.selection.map(({ key, path }) =>
        `${blockByKey(editor.doc, key)!.name} ${blockByKey(editor.doc, key)!.id} ${path}`.trim(),
      ),
    /** The labels of the undo steps. */
    steps: () => editor.state.getState().history.done.map(({ label }) => label),
    errors: () => editor.analysis.findings.flatMap(({ severity, message }) => (severity === 'error' ? message : [])),
    labels: () => tools.show().figures?.flatMap((figure) => (figure.kind === 'label' ? figure.text : [])) ?? [],
  }
}
