import type { ReactElement } from 'react'

export function Viewport(): ReactElement {
  return <div className="viewport" />
}
