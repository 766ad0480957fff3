// What a worker does with one block. It is a pure function of the job.
import type { Finding } from '../finding'
import type { BlockMesh } from '../mesh/block-mesh'
import { OVER_LIMIT } from '../mesh/budget'
import { meshBlock, type Surroundings } from '../mesh/mesh-block'
import { readRoad } from '../model/road'
import { footprintOf, type Footprint } from '../network/footprint'
import { namesIn, type Names } from '../network/names'
import { summarise, type Summary } from '../network/summary'
import { checkBlock, type CheckOptions } from '../rules/check-block'
import { parseElement } from '../xml/parse'

export interface Job {
  key: number
  name: string
  text: string
  revision: number
  /** Absent where no findings are wanted. */
  check?: CheckOptions
  /** The mesh's tolerance in metres; absent where no mesh is wanted. */
  tolerance?: number
  around?: Surroundings
}

export interface JobResult {
  key: number
  /** The text is not well-formed, so there is neither summary nor mesh. */
  damaged: boolean
  summary?: Summary
  /** Those that the block alone gives. */
  findings: Finding[]
  /** What the rules that span blocks need besides the summary. */
  names?: Names
  footprint?: Footprint
  mesh?: BlockMesh
}

/** The jobs of a batch share the spare points that each is offered. */
export function runJobs(jobs: Job[]): JobResult[] {
  let taken = 0
  return jobs.map((job) => {
    const result = runJob({ ...job, around: { ...job.around, spare: (job.around?.spare ?? Infinity) - taken } })
    taken += result.mesh?.excess ?? 0
    if (job.check && result.mesh?.shortfall === OVER_LIMIT) result.findings.push(overLimit(job.key, result.mesh.id))
    return result
  })
}

function overLimit(key: number, road: string): Finding {
  const message = `Road ${road} is drawn only in part: ${OVER_LIMIT}. Look for a length, a curvature or a repeat that is far too great.`
  const place = { key, path: '' }
  return {
    rule: 'mesh-limit',
    asam: [],
    severity: 'warning',
    message,
    place,
    points: [],
    roads: [road],
    junction: null,
    fixes: [],
  }
}

export function runJob({ key, text, revision, check, tolerance, around }: Job): JobResult {
  const parsed = parseElement(text)
  const { root } = parsed
  return {
    key,
    damaged: !root,
    summary: root && summarise(key, root),
    findings: check ? checkBlock(key, parsed, revision, check) : [],
    names: check && root && namesIn(root, revision),
    footprint: check && root?.name === 'road' ? footprintOf(readRoad(root)) : undefined,
    mesh: root && tolerance ? meshBlock(root, tolerance, around) : undefined,
  }
}

/** The buffers in a result, which a worker hands over instead of copying. */
export function buffersOf(value: unknown, found: Set<ArrayBuffer> = new Set()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer)
  else if (value && typeof value === 'object') for (const each of Object.values(value)) buffersOf(each, found)
  return found
}
