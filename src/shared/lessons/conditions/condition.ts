import type { MapDocument } from '../../document/document'
import type { Finding } from '../../finding'
import type { LaneGraph } from '../../traffic/lane-graph'

interface Evidence {
  doc: MapDocument
  findings: readonly Finding[]
  graph: LaneGraph
}

/** Tells the learner what is lacking, or gives undefined where it holds. */
export type Condition = (evidence: Evidence) => string | undefined
