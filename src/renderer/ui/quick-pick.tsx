// One searchable list serves the palette, Go to and the inspector's pickers.
import * as Dialog from '@radix-ui/react-dialog'
import { Command } from 'cmdk'
import { useMemo, useState, type CSSProperties, type JSX } from 'react'
import { flushSync } from 'react-dom'
import { useStore } from 'zustand'
import { unzoomed } from './appearance'
import type { Choice, PickRequest } from './popups'
import { leaveFocus, usePopups } from './use-popups'

const MOST_SHOWN = 80
const ANCHORED = { width: 340, height: 330 }

export function QuickPick(): JSX.Element | null {
  const request = useStore(usePopups().state, ({ picker }) => picker)
  return request ? <Picker key={request.placeholder} request={request} /> : null
}

function Picker({ request }: { request: PickRequest }): JSX.Element {
  const { state, focus } = usePopups()
  const { placeholder, anchor } = request
  const [query, setQuery] = useState('')
  const shown = useMemo(() => matching(request, query), [request, query])
  const style: CSSProperties | undefined = anchor && {
    left: Math.min(unzoomed(anchor.left), unzoomed(innerWidth) - ANCHORED.width),
    top: Math.min(unzoomed(anchor.bottom) + 2, unzoomed(innerHeight) - ANCHORED.height),
    width: ANCHORED.width,
    translate: 'none',
  }
  const finish = (choice?: Choice): void => {
    // The list goes first, so that the choice acts where the user was.
    flushSync(() => state.setState({ picker: undefined }))
    focus.giveBack()
    choice?.choose()
  }
  return (
    <Dialog.Root open modal={false} onOpenChange={() => finish()}>
      <Dialog.Portal>
        <Dialog.Content
          className="popup quick-pick"
          style={style}
          aria-describedby={undefined}
          onCloseAutoFocus={leaveFocus}
        >
          <Dialog.Title className="unseen">{placeholder}</Dialog.Title>
          <Command shouldFilter={false} label={placeholder} loop>
            <Command.Input placeholder={placeholder} value={query} onValueChange={setQuery} />
            <Command.List>
              <Command.Empty>Nothing matches.</Command.Empty>
              {shown.map((choice, i) => (
                <Command.Item
                  key={`${i} ${choice.label}`}
                  value={`${i} ${choice.label}`}
                  onSelect={() => finish(choice)}
                >
                  <span>{choice.label}</span>
                  <span className="muted clip">{choice.detail}</span>
                  {choice.hint && <span className="hint">{choice.hint}</span>}
                </Command.Item>
              ))}
            </Command.List>
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}

function matching({ choices, typed }: PickRequest, query: string): Choice[] {
  const text = query.trim().toLowerCase()
  const words = text.split(/\s+/)
  const found = choices.filter(({ label, detail = '' }) =>
    words.every((word) => `${label} ${detail}`.toLowerCase().includes(word)),
  )
  const isExact = ({ exact, label }: Choice): boolean => exact?.toLowerCase() === text || label.toLowerCase() === text
  const [exact, others] = [found.filter(isExact), found.filter((choice) => !isExact(choice))]
  return [...exact, ...others.slice(0, MOST_SHOWN), ...(text && typed ? typed(query.trim()) : [])]
}
