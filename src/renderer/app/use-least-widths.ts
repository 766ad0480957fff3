import { useSyncExternalStore } from 'react'
import { currentZoom, useAppearance } from '../ui/appearance'

const LEAST = { lesson: 240, side: 250, middle: 320, xml: 240 }
/** For the lines between the columns. */
const SPARE = 16

function onResize(changed: () => void): () => void {
  addEventListener('resize', changed)
  return () => removeEventListener('resize', changed)
}

/** In pixels. They shrink together in a narrow or enlarged window, so that no column pushes another out. */
export function useLeastWidths(inLesson: boolean): typeof LEAST {
  const width = useSyncExternalStore(onResize, () => innerWidth) / useAppearance(currentZoom)
  const needed = LEAST.side + LEAST.middle + LEAST.xml + (inLesson ? LEAST.lesson : 0)
  const scale = Math.min(1, (width - SPARE) / needed)
  return {
    lesson: scale * LEAST.lesson,
    side: scale * LEAST.side,
    middle: scale * LEAST.middle,
    xml: scale * LEAST.xml,
  }
}
