import { useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { clamp } from '../../../shared/clamp'
import { NumberField } from '../../controls/number-field'
import { settings } from '../../host/settings'
import { Button } from '../../ui/inputs'
import { Plot } from './plot'
import { QUANTITIES, type Point, type Quantity } from './quantities'
import { StationSlider } from './station-slider'
import { usePlotted, type Plotted } from './use-plotted'
import './plots.css'

/** Metres. */
const LEAST_STRETCH = 1

const profileSettings = settings('profile', { hidden: [] as string[] })

export function ProfilePanel(): JSX.Element {
  const plotted = usePlotted()
  if (!plotted) return <p className="empty">Select a road to see its curvature, height, banking and lane widths.</p>
  return <Profiles key={plotted.key} plotted={plotted} />
}

function Profiles({ plotted }: { plotted: Plotted }): JSX.Element {
  const { length } = plotted.road
  const { hidden } = useStore(profileSettings)
  const [[start, end], setStretch] = useState([0, Infinity])
  const [chosen, setChosen] = useState<{ quantity: Quantity; index: number }>()
  const [from, to] = start < length ? [start, Math.min(end, length)] : [0, length]
  const shown = QUANTITIES.filter(({ title }) => !hidden.includes(title))
  const point = chosen?.quantity.grips!.points(plotted.road)[chosen.index]

  const zoom = (about: number, factor: number): void => {
    const span = Math.max(LEAST_STRETCH, (to - from) * factor)
    const first = clamp(about - ((about - from) * span) / (to - from), 0, length - span)
    setStretch([first, span < length ? first + span : Infinity])
  }
  const toggle = (title: string): void =>
    profileSettings.setState({
      hidden: hidden.includes(title) ? hidden.filter((each) => each !== title) : [...hidden, title],
    })

  return (
    <>
      <div className="bar plot-bar">
        {QUANTITIES.map(({ title }) => (
          <Button key={title} kind="quiet" aria-pressed={!hidden.includes(title)} onClick={() => toggle(title)}>
            {title}
          </Button>
        ))}
        {point ? (
          <PointFields {...{ plotted, point }} quantity={chosen.quantity} />
        ) : (
          <StationSlider plotted={plotted} />
        )}
      </div>
      <div
        className="plots"
        data-count={shown.length}
        title="Wheel: zoom along s. Double click: add a point of height or banking."
      >
        {shown.map((quantity) => (
          <Plot
            key={quantity.title}
            {...{ plotted, quantity, from, to }}
            chosen={chosen?.quantity === quantity ? chosen.index : undefined}
            onChoose={(index) => setChosen({ quantity, index })}
            onZoom={zoom}
          />
        ))}
      </div>
    </>
  )
}

function PointFields({
  plotted: { road },
  quantity,
  point,
}: {
  plotted: Plotted
  quantity: Quantity
  point: Point
}): JSX.Element {
  const { title, unit, step, grips } = quantity
  return (
    <NumberField
      key={title + point.s}
      label={`At s ${point.s.toFixed(1)}`}
      help={`${title} at this point`}
      {...{ unit, step }}
      value={point.value}
      onValue={(value) => [grips!.set(road, { s: point.s, value })]}
    />
  )
}
