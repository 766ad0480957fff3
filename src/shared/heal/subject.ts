import { parseBlock } from '../document/block'
import { blockByKey } from '../document/document'
import type { Finding } from '../finding'
import { groupedBy } from '../lists'
import { roadOf } from '../model/lookup'
import { Subject } from '../rules/block/subject'
import type { Case } from './remedy'

/** The errors of a case by their road, each road as the rules about one block see it. */
export function errorsByRoad({ doc, scene, errors }: Case): [Subject, Finding[]][] {
  return [...groupedBy(errors, ({ place }) => place.key)].flatMap(([key, own]): [Subject, Finding[]][] => {
    const block = blockByKey(doc, key)!
    const road = roadOf(block)
    return road ? [[new Subject(parseBlock(block).root!, road, scene.revision, scene.tolerances), own]] : []
  })
}
