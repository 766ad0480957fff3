import { Sigma } from 'lucide-react'
import { blockByKey } from '../../../shared/document/document'
import type { Command } from '../../controls/command'
import { explainSelection } from './point'

export const EXPLAIN: Command = {
  id: 'explain',
  label: 'Explain This Point',
  menu: 'Edit',
  group: 'explain',
  icon: Sigma,
  enabled({ doc, selection }) {
    return blockByKey(doc, selection.at(-1)?.key ?? -1)?.name === 'road'
  },
  run: explainSelection,
}
