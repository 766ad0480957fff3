import { Box3, type Object3D } from 'three'
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js'
import { parseDocument } from '../../src/shared/document/document'
import { exportMap, type ExportOptions } from '../../src/shared/engine/export-map'
import { inlinePool } from '../../src/shared/engine/pool'
import { formatOf } from '../../src/shared/export/list'

export async function exported(text: string, fileName: string, options: Partial<ExportOptions> = {}) {
  const { files } = await exportMap(parseDocument(text), formatOf(fileName)!, inlinePool, { fileName, ...options })
  return Buffer.concat([...files[0]!.chunks])
}

export async function loadGlb(bytes: Uint8Array) {
  const gltf = await new GLTFLoader().parseAsync(new Uint8Array(bytes).buffer, '')
  gltf.scene.updateMatrixWorld(true)
  const named = (name: string) => gltf.scene.getObjectByName(name)!
  const extent = (object: string | Object3D) => {
    const { min, max } = new Box3().setFromObject(typeof object === 'string' ? named(object) : object)
    return [...min, ...max]
  }
  return { ...gltf, named, extent }
}

/** A name that tries to be markup, a formula and a second line: as XML spells it, and as it reads. */
export const NASTY = { xml: '=1+&quot;a&quot;,&lt;b>&amp;&#10;c', text: '=1+"a",<b>&\nc' }
