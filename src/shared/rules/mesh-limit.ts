// Only meshing shows whether a road breaks this rule, so the job that makes the mesh reports it.
import type { Finding } from '../finding'
import type { RuleInfo } from './rule'

export const meshLimit: RuleInfo = {
  name: 'mesh-limit',
  title: 'Road too costly to draw',
  help: 'A road would take far more triangles than its text suggests, so only its start is drawn and exported. It is reported where meshes are made: in the editor and by `export --findings`, but not by `check`.',
  severity: 'warning',
  asam: [],
}

export function meshLimitFinding(key: number, road: string): Finding {
  const { name: rule, asam, severity } = meshLimit
  const message = `Road ${road} is drawn only in part: it needs more than the mesh limit. Look for a length, a curvature or a repeat that is far too great.`
  const place = { key, path: '' }
  return { rule, asam, severity, message, place, points: [], roads: [road], junction: null, fixes: [] }
}
