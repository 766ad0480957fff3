// A road says that traffic keeps left only from 1.5.
import { FIRST_RULE_REVISION } from '../../catalogue/revisions'
import { startTagValue } from '../../document/block'
import { blocksNamed } from '../../document/document'
import { Refusal } from '../../refusal'
import type { Rewrite } from './rewrite'

export const trafficRule: Rewrite = {
  actions(doc, revision) {
    if (revision >= FIRST_RULE_REVISION) return []
    const road = blocksNamed(doc, 'road').find(({ text }) => startTagValue(text, 'rule') === 'LHT')
    if (road) throw new Refusal(`Traffic keeps left on road ${road.id}.`)
    return []
  },
}
