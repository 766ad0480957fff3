export type ModelName = 'box' | 'cylinder'
