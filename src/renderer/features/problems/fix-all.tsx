import type { JSX } from 'react'
import { create } from 'zustand'
import { fixAll, type Fixed } from '../../../shared/engine/fix-all'
import { pool } from '../../editor/analysis'
import { checkOptions } from '../../editor/check-settings'
import { useEditor } from '../../editor/editor'
import { commitGesture, replaceDocument, undo } from '../../editor/edits'
import { showTab } from '../../controls/layout'
import { notify } from '../../ui/notices'
import { isDismissed } from '../../editor/problems'
import { closeDialog, showDialog } from '../../ui/dialog'
import { counted } from '../../ui/format'
import { ruleTitle } from './filter'

export const useFixingAll = create<boolean>(() => false)

export async function fixAllSafe(): Promise<void> {
  commitGesture()
  const { doc } = useEditor.getState()
  useFixingAll.setState(true)
  try {
    const fixed = await fixAll(doc, pool, { check: checkOptions(), skip: isDismissed })
    if (useEditor.getState().doc !== doc) return notify('The map changed meanwhile, so nothing was fixed.', 'refusal')
    if (fixed.doc === doc) return notify('No fix could be applied.', 'refusal')
    replaceDocument('Fix all safe problems', fixed.doc, { indirect: true }, fixed.actions)
    const total = Object.values(fixed.counts).reduce((sum, count) => sum + count)
    showDialog(`${counted(total, 'problem')} fixed`, <Summary {...fixed} />)
  } catch (error) {
    notify(`Nothing was fixed: ${(error as Error).message}`, 'error')
  } finally {
    useFixingAll.setState(false)
  }
}

function Summary({ counts, findings }: Fixed): JSX.Element {
  const errors = findings.filter(({ severity }) => severity === 'error')
  const dismissed = errors.filter(isDismissed).length
  const open = errors.length - dismissed
  const left = [
    open && `${counted(open, 'error')} left, where the file allows more than one reading.`,
    dismissed && `${counted(dismissed, 'error')} that you dismissed ${dismissed > 1 ? 'are' : 'is'} still in the map.`,
  ].filter(Boolean)
  const button = (label: string, then: () => void, className: string = 'button'): JSX.Element => (
    <button type="button" className={className} onClick={() => (closeDialog(), then())}>
      {label}
    </button>
  )
  return (
    <>
      <div>
        {Object.entries(counts).map(([rule, count]) => (
          <p key={rule} className="fixed-count">
            <span className="count">{count.toLocaleString('en')}</span> {ruleTitle(rule)}
          </p>
        ))}
      </div>
      <p className="muted">{left.join(' ') || 'No error is left.'} This was one undo step.</p>
      <div className="modal-buttons">
        {button('Done', () => {}, 'button primary')}
        {button('Show the changes', () => showTab('changes'))}
        {button('Undo', undo)}
      </div>
    </>
  )
}
