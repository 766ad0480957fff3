// A road says that traffic keeps left only from 1.5.
import { FIRST_RULE_REVISION } from '../../catalogue/revisions'
import { startTagValue } from '../../document/block'
import { blocksNamed } from '../../document/document'
import type { Rewrite } from './rewrite'

export const trafficRule: Rewrite = {
  actions: (doc, revision) =>
    revision < FIRST_RULE_REVISION && blocksNamed(doc, 'road').some(({ text }) => startTagValue(text, 'rule') === 'LHT')
      ? [{ action: 'describe-right-hand' }]
      : [],
}
