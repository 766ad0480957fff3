// A road says that traffic keeps left only from 1.5. Without that, its lanes need other ids.
import { FIRST_RULE_REVISION } from '../../catalogue/revisions'
import { startTagValue } from '../../document/block'
import { blocksNamed } from '../../document/document'
import { Refusal } from '../../refusal'
import type { Rewrite } from './rewrite'

export const trafficRule: Rewrite = {
  actions(doc, revision, mayRenumber) {
    if (revision >= FIRST_RULE_REVISION) return []
    const road = blocksNamed(doc, 'road').find(({ text }) => startTagValue(text, 'rule') === 'LHT')
    if (!road) return []
    if (mayRenumber) return [{ action: 'describe-right-hand' }]
    throw new Refusal(
      `Traffic keeps left on road ${road.id}, which that revision can say only with other lane ids. If those will do, convert for a target too, or first apply the action describe-right-hand.`,
    )
  },
}
