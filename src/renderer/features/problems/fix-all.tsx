import type { JSX } from 'react'
import { createStore } from 'zustand/vanilla'
import { fixAll, type Fixed } from '../../../shared/engine/fix-all'
import { isError } from '../../../shared/finding'
import { useEditor } from '../../controls/hooks'
import { showTab } from '../../controls/layout'
import { checkOptions } from '../../editor/check-settings'
import { editorPart, type Editor } from '../../editor/editor'
import { counted } from '../../ui/format'
import { ruleTitle } from './filter'

export const fixingAllOf = editorPart(() => createStore<boolean>(() => false))

export async function fixAllSafe(editor: Editor): Promise<void> {
  editor.edits.commitGesture()
  const { doc } = editor
  fixingAllOf(editor).setState(true)
  try {
    const fixed = await fixAll(doc, editor.pool, { check: checkOptions(), skip: editor.problems.isDismissed })
    if (editor.doc !== doc) return editor.notices.say('The map changed meanwhile, so nothing was fixed.', 'refusal')
    if (fixed.doc === doc) return editor.notices.say('No fix could be applied.', 'refusal')
    editor.edits.replaceDocument('Fix all safe problems', fixed.doc, { indirect: true }, fixed.actions)
    const total = Object.values(fixed.counts).reduce((sum, count) => sum + count)
    editor.popups.showDialog(`${counted(total, 'problem')} fixed`, <Summary {...fixed} />)
  } catch (error) {
    editor.notices.say(`Nothing was fixed: ${(error as Error).message}`, 'error')
  } finally {
    fixingAllOf(editor).setState(false)
  }
}

function Summary({ counts, findings }: Fixed): JSX.Element {
  const editor = useEditor()
  const errors = findings.filter(isError)
  const dismissed = errors.filter(editor.problems.isDismissed).length
  const open = errors.length - dismissed
  const left = [
    open && `${counted(open, 'error')} left, where the file allows more than one reading.`,
    dismissed && `${counted(dismissed, 'error')} that you dismissed ${dismissed > 1 ? 'are' : 'is'} still in the map.`,
  ].filter(Boolean)
  const button = (label: string, then: () => void, className: string = 'button'): JSX.Element => (
    <button type="button" className={className} onClick={() => (editor.popups.closeDialog(), then())}>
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
        {button('Undo', editor.edits.undo)}
      </div>
    </>
  )
}
