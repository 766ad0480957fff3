import { Signpost } from 'lucide-react'
import type { JSX } from 'react'
import { PALETTE, type PaletteName } from '../../../shared/actions/furniture/palette'
import { useEditor } from '../../editor/editor'
import { performOrSay } from '../../editor/edits'
import { counted } from '../../ui/format'
import { byMode } from '../by-mode'
import { OptionAction, OptionNumber, resume } from '../options'
import { pointing } from '../pointing'
import type { Tool, ToolSession } from '../../viewport/tool'
import { editing, handlesOf, itemUnder, pick, selectedItems } from './editing'
import { signalFeet } from './feet'
import { groupLights, lightsAmong } from './lights'
import { PICTURES } from './pictures'
import { placing } from './placing'
import { LAID, useObjectOptions, useObjectTool, type Choice } from './state'
import './object.css'

const titleOf = (choice: Choice): string =>
  choice === 'edit' ? 'Select and move' : (PALETTE[choice as PaletteName]?.title ?? LAID[choice as keyof typeof LAID])

function sessionOf(choice: Choice): ToolSession {
  if (choice === 'edit') return editing()
  const session = pointing(placing(choice))
  return {
    ...session,
    // What has just been placed can be moved, and lights gathered, without putting the choice down.
    show: () => ({ ...session.show(), handles: choice === 'guard-rail' ? [] : handlesOf(selectedItems()) }),
    click(pointer) {
      const item = pointer.shift && itemUnder(pointer)
      if (item) pick(item, true)
      else session.click!(pointer)
    },
    key(key) {
      if (key === 'Escape') useObjectTool.setState({ choice: 'edit' })
      return key === 'Escape' || session.key!(key)
    },
  }
}

function start(): ToolSession {
  const session = byMode(() => useObjectTool.getState().choice, sessionOf)
  return {
    ...session,
    show() {
      const display = session.show()
      // A refusal turns every figure red.
      return display.refusal ? display : { ...display, figures: [...signalFeet(), ...(display.figures ?? [])] }
    },
    stop: () => useObjectTool.setState({ choice: 'edit' }),
  }
}

function Options(): JSX.Element {
  const { choice } = useObjectTool()
  const { speed, crosswalkWidth } = useObjectOptions()
  const [doc, selection] = [useEditor((state) => state.doc), useEditor((state) => state.selection)]
  const lights = lightsAmong(doc, selection)
  return (
    <>
      <div className="object-palette" role="group" aria-label="Palette">
        {(Object.entries(PICTURES) as [Choice, JSX.Element][]).map(([each, picture]) => (
          <button
            key={each}
            type="button"
            className="icon-button"
            aria-label={titleOf(each)}
            title={titleOf(each)}
            aria-pressed={each === choice}
            onClick={() => (useObjectTool.setState({ choice: each }), resume())}
          >
            {picture}
          </button>
        ))}
      </div>
      <div className="object-choice">
        <strong>{titleOf(choice)}</strong>
        {choice === 'speed-limit' ? (
          <OptionNumber
            label="km/h"
            value={speed}
            onValue={(value) => value > 0 && useObjectOptions.setState({ speed: value })}
          />
        ) : choice === 'crosswalk' ? (
          <OptionNumber
            label="Width"
            unit="m"
            value={crosswalkWidth}
            onValue={(value) => value > 0 && useObjectOptions.setState({ crosswalkWidth: value })}
          />
        ) : (
          lights.length > 0 && (
            <OptionAction
              label={`Group ${counted(lights.length, 'light')}`}
              title="They switch together, under a new controller of their junction. Shift+click selects more."
              run={() => performOrSay('Group lights', [groupLights(doc, lights)])}
            />
          )
        )}
      </div>
    </>
  )
}

export const object: Tool = { id: 'object', label: 'Object', key: 'O', icon: Signpost, Options, start }
