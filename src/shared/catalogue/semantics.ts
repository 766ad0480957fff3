// What a signal means, in terms that hold in any country.
import { any, define, may, one, type Attribute, type Place } from './build'
import { extras } from './extras'
import { LENGTH_UNITS, number, oneOf, speedUnit } from './values'

const meaning = (name: string, help: string, attributes: Attribute[] = [], more: Place[] = []): Place =>
  any(define(name, help, { attributes, children: [...extras(), ...more] }))

const kind = (words: string, help: string, more?: Record<string, string[]>): Attribute =>
  may('type', oneOf(words.split(' '), more), help)

function roadUser(name: string, help: string, categories?: string): Place {
  const values = categories?.split(' ')
  const children = values ? [one(define('type', `The kind of ${name}.`, { text: { type: 'enum', values } }))] : []
  return any(define(name, help, { in: '9+', children }))
}

const roadUsers = [
  roadUser('animal', 'It concerns animals.'),
  roadUser('person', 'It concerns people on foot.', 'pedestrian'),
  roadUser(
    'vehicle',
    'It concerns one kind of vehicle.',
    'car van bus heavyTruck semiTractor semiTrailer trailer motorcycle bicycle standupScooter microMobilityDevice tram train workMachine landVehicle other',
  ),
]

export const semantics = define('semantics', 'The meaning for traffic, readable without knowing national sign codes.', {
  in: '8+',
  children: [
    meaning('speed', 'Sets or lifts a speed.', [
      kind(
        'maximum maximumEnd minimum minimumEnd recommended recommendedEnd zone zoneEnd',
        'What the speed stands for.',
      ),
      may('value', number, 'The speed.'),
      may('unit', speedUnit, 'The unit of the speed.'),
    ]),
    meaning('lane', 'Rules how lanes are used.', [
      kind(
        'noOvertakeCars noOvertakeCarsEnd noOvertakeTrucks noOvertakeTrucksEnd priorityOverOncoming roundabout yieldForOncoming',
        'The rule that starts or ends.',
        { '9+': ['other'] },
      ),
    ]),
    meaning('priority', 'Rules who goes first.', [
      kind(
        'yield stop stopLine trafficLight 4way priorityRoad priorityRoadEnd priorityToTheRightRule noTurnOnRed turnOnRedAllowed keepClearLine noParkingLine waitingLine',
        'The rule of way.',
      ),
    ]),
    meaning('prohibited', 'Bars some road users from entering.', [], roadUsers),
    meaning('warning', 'Warns of a hazard.'),
    meaning('routing', 'Shows the way to somewhere.'),
    meaning('streetname', "Gives a street's name."),
    meaning('parking', 'Rules parking.'),
    meaning('tourist', 'Points to a sight.'),
    meaning('supplementaryTime', 'Limits the main sign to certain times.', [
      kind('day time', 'Whether the value is a day or a time of day.'),
      may('value', number, 'The day or time.'),
    ]),
    meaning('supplementaryAllows', 'Exempts some road users from the main sign.', [], roadUsers),
    meaning('supplementaryProhibits', 'Aims the main sign at some road users only.', [], roadUsers),
    meaning('supplementaryDistance', 'Says where the main sign takes effect.', [
      kind('for in', 'Whether the sign holds for this distance, or begins after it.'),
      may('value', number, 'The distance.'),
      may('unit', oneOf(LENGTH_UNITS), 'The unit of the distance.'),
    ]),
    meaning('supplementaryEnvironment', 'Limits the main sign to certain weather.', [
      kind('fog rain snow', 'The weather in which it holds.'),
    ]),
    meaning('supplementaryExplanatory', 'Explains the main sign without changing it.'),
    ...extras(),
  ],
})
