import type { Finding } from '../finding'

/** What a rule that threw reports. It is an error, since the map may have one that nobody will now be told of. */
export function failure(subject: string, error: unknown): Pick<Finding, 'message' | 'severity' | 'asam'> {
  const message = `This rule could not judge ${subject}, which is a fault in Lanewright: ${String(error)}`
  return { message, severity: 'error', asam: [] }
}
