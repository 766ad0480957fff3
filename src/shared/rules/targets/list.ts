import { carla } from './carla'
import { esmini } from './esmini'
import { libOpenDrive } from './libopendrive'
import { sumo } from './sumo'

export const TARGETS = [carla, esmini, sumo, libOpenDrive] as const

export type TargetName = (typeof TARGETS)[number]['name']

export const TARGET_NAMES: TargetName[] = TARGETS.map(({ name }) => name)
