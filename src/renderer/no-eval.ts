import { z } from 'zod'

// Otherwise zod tries `new Function` when a schema is made, which the content security policy reports as a violation.
z.config({ jitless: true })
