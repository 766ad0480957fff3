import { useMemo, useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { clamp } from '../../../shared/clamp'
import { useEditor } from '../../controls/hooks'
import { settings } from '../../host/settings'
import { Button, Select } from '../../ui/inputs'
import { BankingForm } from './banking-form'
import { GradesForm } from './grades-form'
import { Plot } from './plot'
import { PointFields } from './point-fields'
import { quantitiesIn } from './quantities'
import type { SlopeUnit } from './slope-units'
import { StationSlider } from './station-slider'
import { usePlotted, type Plotted } from './use-plotted'
import './plots.css'

/** Metres. */
const LEAST_STRETCH = 1

const profileSettings = settings('profile', { hidden: [] as string[], slopeUnit: '%' as SlopeUnit })

export function ProfilePanel(): JSX.Element {
  const plotted = usePlotted()
  if (!plotted) return <p className="empty">Select a road to see its curvature, height, banking and lane widths.</p>
  return <Profiles key={plotted.key} plotted={plotted} />
}

function Profiles({ plotted }: { plotted: Plotted }): JSX.Element {
  const { popups } = useEditor()
  const { road } = plotted
  const { length } = road
  const { hidden, slopeUnit: stored } = useStore(profileSettings)
  const slopeUnit = stored === '°' ? stored : '%'
  const quantities = useMemo(() => quantitiesIn(slopeUnit), [slopeUnit])
  const [[start, end], setStretch] = useState([0, Infinity])
  const [chosen, setChosen] = useState<{ title: string; index: number }>()
  const [from, to] = start < length ? [start, Math.min(end, length)] : [0, length]
  const shown = quantities.filter(({ title }) => !hidden.includes(title))
  const picked = shown.find(({ title }) => title === chosen?.title)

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
        {quantities.map(({ title }) => (
          <Button key={title} kind="quiet" aria-pressed={!hidden.includes(title)} onClick={() => toggle(title)}>
            {title}
          </Button>
        ))}
        <Button
          kind="quiet at-end"
          title="Constant grades, joined by vertical curves"
          onClick={() => popups.showDialog(`Grades of road ${road.id}`, <GradesForm road={road} />)}
        >
          Grades…
        </Button>
        <Button
          kind="quiet"
          title="Banking that follows the bends"
          onClick={() => popups.showDialog(`Bank the bends of road ${road.id}`, <BankingForm road={road.id} />)}
        >
          Bank…
        </Button>
      </div>
      <div className="bar profile-point">
        {picked?.grips!.points(road)[chosen!.index] ? (
          <PointFields
            key={`${picked.title} ${chosen!.index}`}
            {...{ road, slopeUnit }}
            quantity={picked}
            index={chosen!.index}
          />
        ) : (
          <StationSlider plotted={plotted} />
        )}
        <Select<SlopeUnit>
          aria-label="Unit of slope and banking"
          title="Unit of slope and banking"
          choices={{ '%': 'Per cent', '°': 'Degrees' }}
          value={slopeUnit}
          onValue={(unit) => profileSettings.setState({ slopeUnit: unit })}
        />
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
            chosen={picked === quantity ? chosen!.index : undefined}
            onChoose={(index) => setChosen({ title: quantity.title, index })}
            onZoom={zoom}
          />
        ))}
      </div>
    </>
  )
}
