/** The window test opens every lesson with the window's own lists. */
export const CHOICES = {
  overlays: [
    'road-ids',
    'lane-ids',
    'reference-lines',
    's-ticks',
    'curvature-comb',
    'driving-arrows',
    'links',
    'movements',
  ],
  colours: ['realistic', 'geometry-kind', 'speed'],
  tabs: ['problems', 'profile', 'cross-section'],
}
