import { expose, transfer } from 'comlink'
import { serve } from '../../../shared/engine/handover/serve'
import type { Parcel } from '../../../shared/engine/handover/tape'

expose((jobs: Parcel): Parcel => transfer(...serve(jobs)))
