import { runJobs } from '../job'
import { unwrapJobs } from './jobs'
import { wrapResults } from './results'
import type { Parcel } from './tape'

/** All that a worker does with a message. Returns its answer, and the buffers to transfer. */
export const serve = (jobs: Parcel): [Parcel, ArrayBuffer[]] => wrapResults(runJobs(unwrapJobs(jobs)))
