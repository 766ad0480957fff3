// A camera that rides with a car leaves the view somewhere in the map, so the one from before is kept.
import { useStage } from '../../viewport/current'
import { useView } from '../../viewport/settings'

/** Returns the function that brings this view back. */
export function keepView(): () => void {
  const { stage } = useStage.getState()
  const { top } = useView.getState()
  if (!stage) return () => {}
  const { main } = stage.panes
  const { distance, azimuth, tilt } = main
  const target = main.target.clone()
  return () => {
    Object.assign(main, { distance, azimuth, tilt }).target.copy(target)
    useView.setState({ top })
    stage.layOut()
  }
}
