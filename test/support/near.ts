import { expect } from 'vitest'

/** Matches an object whose numbers agree with these to so many decimals. */
export const near = (values: Record<string, number>, digits = 7) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, digits)]))
