// This type is inferred through zod, which users lack. So scripts/build/action-types.ts spells it out for the package.
export type { ActionCall } from '../finding'
