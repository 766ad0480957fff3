import type { Ink } from './figures'

export interface Palette {
  ground: string
  grid: string
  shadow: string
  divider: string
  /** Behind labels and around lines, so that they read on asphalt and ground alike. */
  plate: string
  text: string
  inks: Record<Ink, string>
}

const DARK: Palette = {
  ground: '#181c22',
  grid: '#2d333e',
  shadow: '#0d0f13',
  divider: '#3a4352',
  plate: '#12151a',
  text: '#e3e7ee',
  inks: {
    selected: '#4da3ff',
    hover: '#ffffff',
    related: '#ffb454',
    guide: '#4fd6c4',
    paint: '#f1f3f6',
    error: '#ff5f5f',
    warning: '#f5b83d',
    info: '#b79cff',
  },
}

const LIGHT: Palette = {
  ground: '#eceeea',
  grid: '#cbd0c9',
  shadow: '#d5d9d5',
  divider: '#b4bac3',
  plate: '#ffffff',
  text: '#22272e',
  inks: {
    selected: '#1f8fff',
    hover: '#ffffff',
    related: '#f58a0b',
    guide: '#0fbfa9',
    paint: '#ffffff',
    error: '#e5333b',
    warning: '#e39a00',
    info: '#9a6bff',
  },
}

export function paletteOf(dark: boolean): Palette {
  return dark ? DARK : LIGHT
}
