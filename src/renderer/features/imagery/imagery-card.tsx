import { X } from 'lucide-react'
import type { JSX, ReactNode } from 'react'
import { useStore } from 'zustand'
import { useEditor } from '../../controls/hooks'
import { IconButton } from '../../ui/icon-button'
import { Button } from '../../ui/inputs'
import { showDrape } from './commands'
import { changeUnderlay, imageryOf } from './imagery'
import './imagery.css'

interface RowProps {
  name: string
  opacity: number
  onOpacity(opacity: number): void
  onRemove(): void
  children: ReactNode
}

function Row({ name, opacity, onOpacity, onRemove, children }: RowProps): JSX.Element {
  return (
    <p className="option">
      {children}
      <input
        type="range"
        aria-label={`Opacity of ${name}`}
        title="Opacity"
        min={0.05}
        max={1}
        step={0.05}
        value={opacity}
        onChange={({ target }) => onOpacity(target.valueAsNumber)}
      />
      <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />
    </p>
  )
}

/** Lists what lies under the map. It cannot be closed, since it shows the credit of the tiles. */
export function ImageryCard(): JSX.Element | null {
  const editor = useEditor()
  const store = imageryOf(editor)
  const { underlays, tiles, tileOpacity } = useStore(store)
  if (!underlays.length && !tiles) return null
  return (
    <section className="viewport-card imagery" aria-label="Imagery">
      {tiles && (
        <Row
          name="the map tiles"
          opacity={tileOpacity}
          onOpacity={(opacity) => store.setState({ tileOpacity: opacity })}
          onRemove={() => store.setState({ tiles: undefined })}
        >
          <span className="credit">{tiles.credit}</span>
        </Row>
      )}
      {underlays.map((underlay, i) => (
        <Row
          key={i}
          {...underlay}
          onOpacity={(opacity) => changeUnderlay(editor, underlay, { opacity })}
          onRemove={() => changeUnderlay(editor, underlay, undefined)}
        >
          <span className="clip">{underlay.name}</span>
          {underlay.terrain && (
            <span className="muted">{`${Math.round(underlay.terrain.lowest)} to ${Math.round(underlay.terrain.highest)} m`}</span>
          )}
        </Row>
      ))}
      {underlays.some(({ terrain }) => terrain) && <Button onClick={() => showDrape(editor)}>Drape Roads…</Button>}
    </section>
  )
}
