import { Sigma } from 'lucide-react'
import { blockByKey } from '../../../shared/document/document'
import type { Command } from '../../controls/command'
import { useEditor } from '../../editor/editor'
import { explainSelection } from './point'

export const EXPLAIN: Command = {
  id: 'explain',
  label: 'Explain This Point',
  menu: 'Edit',
  group: 'explain',
  icon: Sigma,
  enabled() {
    const { doc, selection } = useEditor.getState()
    return blockByKey(doc, selection.at(-1)?.key ?? -1)?.name === 'road'
  },
  run: explainSelection,
}
