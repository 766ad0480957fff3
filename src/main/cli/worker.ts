import { parentPort } from 'node:worker_threads'
import { serve } from '../../shared/engine/handover/serve'
import type { Parcel } from '../../shared/engine/handover/tape'

parentPort!.on('message', (jobs: Parcel) => parentPort!.postMessage(...serve(jobs)))
