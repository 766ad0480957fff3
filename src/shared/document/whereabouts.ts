const START = /[<:]geometry(?=[^>]*\sx\s*=\s*["']([^"']+))(?=[^>]*\sy\s*=\s*["']([^"']+))/

export type PlanPoint = [x: number, y: number]

/** Where an element's first segment starts, without parsing. Undefined for what lies nowhere, such as the header. */
export function whereabouts(text: string): PlanPoint | undefined {
  const found = START.exec(text)
  const x = Number(found?.[1])
  const y = Number(found?.[2])
  return Number.isFinite(x + y) ? [x, y] : undefined
}
