import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'

/** Adds what axe finds serious, in either theme. The XML's text is most of its work, so it is read only once. */
export async function audit(page: Page, faults: Set<string>, { withXml = false } = {}) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme })
    // Only contrast depends on the theme.
    const axe = new AxeBuilder({ page })
    if (!withXml) axe.exclude('.xml-editor')
    const { violations } = await axe
      .setLegacyMode()
      .options({ resultTypes: ['violations'], ...(colorScheme === 'dark' && { runOnly: ['color-contrast'] }) })
      .analyze()
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        for (const { html, any } of nodes.slice(0, 3))
          faults.add(`${colorScheme} ${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ''}`)
  }
}
