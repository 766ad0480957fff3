// Runs in the page before the editor does. It takes times, counts the bytes in WebGL's buffers, and makes WebGL's
// draw calls do nothing, since drawing in software would take every core.
const meter = (window.meter = { bufferBytes: 0, edits: [] })
const gl = WebGL2RenderingContext.prototype

function before(prototype, name, listener) {
  const original = prototype[name]
  prototype[name] = function (...args) {
    listener.apply(this, args)
    return original.apply(this, args)
  }
}

/** The grid is two triangles, so anything greater is a road. */
gl.drawElements = (_, count) => void (count > 6 && (meter.firstRoads ??= performance.now()))
gl.drawArrays = gl.drawElementsInstanced = gl.drawArraysInstanced = gl.clear = () => {}

const [bound, sizes] = [new Map(), new WeakMap()]
function resize(buffer, bytes) {
  meter.bufferBytes += bytes - (sizes.get(buffer) ?? 0)
  sizes.set(buffer, bytes)
}
before(gl, 'bindBuffer', (target, buffer) => bound.set(target, buffer))
before(gl, 'bufferData', (target, data) => resize(bound.get(target), data.byteLength ?? data))
before(gl, 'deleteBuffer', (buffer) => resize(buffer, 0))

before(Blob.prototype, 'arrayBuffer', () => (meter.chosen ??= performance.now()))

let inputAt
addEventListener('keydown', ({ timeStamp }) => (inputAt = timeStamp), true)
// Chromium holds each move of the mouse back until the next frame begins.
addEventListener('pointermove', () => (inputAt = performance.now()), true)

let watched, wake
new MutationObserver(() => {
  const probe = document.querySelector('.stage')?.probe
  if (probe === watched) return
  ;(watched = probe)?.onSettled(() => {
    meter.settled ??= performance.now()
    meter.edits.push(performance.now() - inputAt)
    wake?.()
  })
}).observe(document, { childList: true, subtree: true })

/** Resolves once meshes and findings have caught up so many times. */
meter.reach = async (count) => {
  while (meter.edits.length < count) await new Promise((resolve) => (wake = resolve))
}
