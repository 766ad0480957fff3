// What a learner may well do in each task, model-written: changes to the solved map, and what the task then says.

/** Replaces the first `old` after `within`. */
export type Change = [within: string, old: string | RegExp, now: string]
export type WrongAnswer = [what: string, says: RegExp, ...changes: Change[]]

const ROAD_LINK = /<predecessor [^>]*>/
const BACK_TO_1 = '<predecessor elementType="road" elementId="1" contactPoint="end"/>'
const TO_JUNCTION = '<predecessor elementType="junction" elementId="100"/>'
const RAISED = '<elevation s="0" a="0.1" b="0" c="0" d="0"/>'
const LANE_LINK = /<link>\s*(<predecessor id[^>]*>)\s*<\/link>/

export const WRONG_ANSWERS: Record<string, WrongAnswer[][]> = {
  '01-straight-road.md': [
    [
      ['the name as the id', /no road 1/, ['<road', 'id="1" name="High Street"', 'id="High Street" name="Unnamed"']],
      ['half of the name', /name of <road>/, ['<road', 'High Street', 'High']],
    ],
    [
      ['only the segment', /40 m more/, ['<road', 'length="60"', 'length="100"']],
      ['only the road', /length of <geometry>/, ['<geometry', 'length="60"', 'length="100"']],
      ['with a unit', /"60 m"/, ['<road', 'length="60"', 'length="60 m"']],
    ],
    [
      ['east', /x is 20/, ['<geometry', 'x="0" y="20"', 'x="20" y="0"']],
      ['north and east', /x is 20/, ['<geometry', 'x="0"', 'x="20"']],
    ],
  ],
  '02-s-t-heading.md': [
    [['t for s', /s of <object>/, ['<object ', 's="45" t="8"', 's="10" t="45"']]],
    [['no sign', /t of <object>/, ['<object ', 't="-8"', 't="8"']]],
    [
      ['degrees', /heading is 2\.0354/, ['<geometry', '1.5708', '90']],
      ['clockwise', /heading is -1\.5708/, ['<geometry', '1.5708', '-1.5708']],
      ['a decimal comma', /comma/, ['<geometry', '1.5708', '1,5708']],
    ],
    [
      ["x's sign", /t of <object>/, ['<object id="2"', 't="15"', 't="-15"']],
      ['x and y as attributes', /no s or t/, ['<object id="2"', 's="40" t="15"', 'x="-15" y="40"']],
    ],
  ],
  '03-arcs-and-spirals.md': [
    [
      ['the sample as it stands', /curvature is 0\.1/, ['<arc', '0.02', '0.1']],
      ['the radius', /curvature is 50/, ['<arc', '0.02', '50']],
      ['the line left in', /beside <line>/, ['<arc', '/>', '/><line/>']],
    ],
    [
      ['to the left', /curvature is 0\.01/, ['<spiral', '-0.02', '0.02']],
      ['an arc of half the curvature', /s = 49.*-0\.01/, ['<spiral', /<spiral[^>]*>/, '<arc curvature="-0.01"/>']],
      ['the line left in', /beside <line>/, ['<spiral', '/>', '/><line/>']],
    ],
    [
      ['the arc deleted', /no <arc> in road 2/, ['<spiral', /<geometry s="50".*?<\/geometry>/s, '']],
      ['a line for the arc', /no <arc> in road 2/, ['<spiral', /<arc[^>]*>/, '<line/>']],
      ['moved but not turned', /turns off/, ['<geometry s="50"', /hdg="[^"]*"/, 'hdg="0"']],
    ],
  ],
  '04-lanes.md': [
    [['b for a', /is 3 m/, ['<lane id="-1"', 'a="4" b="0"', 'a="3" b="4"']]],
    [
      ["the copy's id kept", /no lane -2/, ['<lane id="-2"', '-2', '-1']],
      ['"pavement"', /"pavement"/, ['<lane id="-2"', 'sidewalk', 'pavement']],
      ['inside lane -1', /Lane -1.*<lane>/, ['<lane id="-1"', /<\/lane>(.*?<\/lane>)/s, '$1</lane>']],
      ['on the left', /<left>/, ['<left>', /(<\/left>.*)(<lane id="-2".*?<\/lane>)/s, '$2$1']],
    ],
    [
      ['the whole growth', /is 53 m/, ['<lane id="1"', '0.04', '2']],
      ['the end as c', /is 3\.5 m/, ['<lane id="1"', 'b="0.04" c="0"', 'b="0" c="0.0008"']],
    ],
  ],
  '05-sections-and-offsets.md': [
    [
      [
        'sOffset for s',
        /s of <laneSection>/,
        ['<lanes>', '<laneSection s="30"', '<laneSection s="50"'],
        ['<lane id="-2"', 'sOffset="0"', 'sOffset="30"'],
      ],
    ],
    [
      ['a left at 3', /is 3\.075 m/, ['<lane id="-2"', 'a="0"', 'a="3"']],
      ["the road's s as sOffset", /is 0 m/, ['<lane id="-2"', 'sOffset="0"', 'sOffset="30"']],
    ],
    [
      ["the road's s as sOffset", /is 3\.3 m/, ['<lane id="-2"', 'sOffset="20"', 'sOffset="50"']],
      ['above the first', /stands after/, ['<lane id="-2"', /(<width[^>]*>)\s*(<width[^>]*>)/, '$2$1']],
    ],
    [['to the right', /offset is -1\.5/, ['<laneOffset', '1.5', '-1.5']]],
  ],
  '06-height-and-banking.md': [
    [['per cent', /height is 200/, ['<elevation ', '0.1', '10']]],
    [
      ['from 0 again', /height is 0/, ['<elevation s="40"', 'a="4"', 'a="0"']],
      ['level at once', /height is 3\.5/, ['<elevation s="40"', 'b="0.1"', 'b="0"']],
      ['no d', /no d/, ['<elevation s="40"', ' d="0"', '']],
    ],
    [['the inside up', /superelevation is 0\.1/, ['<superelevation', '-0.1', '0.1']]],
  ],
  '07-types-speeds-and-marks.md': [
    [
      ['no unit', /288 km/, ['<speed', ' unit="km/h"', '']],
      ['"kmh"', /"kmh"/, ['<speed', 'km/h', 'kmh']],
    ],
    [
      ['the type kept', /type of <type>/, ['<type s="40"', 'town', 'rural']],
      ['inside the first', /<type>.*<type>/, ['<type', /<\/type>(.*?<\/type>)/s, '$1</type>']],
      ['after the lanes', /before <planView>/, ['<road', /(<type s="40".*?<\/type>)(.*<\/lanes>)/s, '$2$1']],
    ],
    [
      ['solid all along', /s = 38.*solid/, ['<center>', 'broken', 'solid']],
      ['s for sOffset', /sOffset/, ['<center>', 'sOffset="40"', 's="40"']],
      ['above the first', /stands after/, ['<center>', /(<roadMark[^>]*>)\s*(<roadMark[^>]*>)/, '$2$1']],
    ],
  ],
  '08-links.md': [
    [
      [
        'outside <link>',
        /Road 2.*<predecessor>/,
        ['<road id="2"', ROAD_LINK, ''],
        ['<road id="2"', '</link>', `</link>${BACK_TO_1}`],
      ],
      [
        'in a lane',
        /in lane 1/,
        ['<road id="2"', ROAD_LINK, ''],
        ['<road id="2"', '<width', `<link>${BACK_TO_1}</link><width`],
      ],
      ['in a second <link>', /<link>/, ['<road id="2"', '<link>', '<link></link><link>']],
      ['its own end', /contactPoint/, ['<road id="2"', '"end"', '"start"']],
    ],
    [
      [
        'outside <link>',
        /Lane -1.*<predecessor>/,
        ['<road id="2"', /(<right>.*?)<link>\s*(<predecessor id[^>]*>)\s*<\/link>/s, '$1$2'],
      ],
      [
        'neither in a <link>',
        /Lane 1.*<predecessor>/,
        ['<road id="2"', LANE_LINK, '$1'],
        ['<road id="2"', LANE_LINK, '$1'],
      ],
      ['the sample in both', /lane -1 in road 2/, ['<road id="2"', '<predecessor id="-1"', '<predecessor id="1"']],
      [
        'after the width',
        /before <width>/,
        ['<road id="2"', /(<link>\s*<predecessor id.*?<\/link>)\s*(<width[^>]*>)/s, '$2$1'],
      ],
    ],
    [
      ['as a predecessor', /cannot get/, ['<road id="3"', '<successor e', '<predecessor e']],
      ['lanes of one sign', /names lane 1/, ['<road id="3"', '<successor id="-1"', '<successor id="1"']],
    ],
  ],
  '09-t-junction.md': [
    [
      ["the copy's id kept", /id 3/, ['<junction', 'id="4"', 'id="3"']],
      ['no id', /no id/, ['<junction', 'id="4" ', '']],
      ['no lane link', /lane/, ['<connection id="4"', /<laneLink[^>]*>/, '']],
      [
        'inside the last',
        /Connection 3.*<connection>/,
        ['<connection id="3"', /<\/connection>(.*?<\/connection>)/s, '$1</connection>'],
      ],
    ],
    [
      [
        'one of the two',
        /cannot get from lane -1 of road 2/,
        ['<junction', /<connection id="6".*?<\/connection>/s, ''],
      ],
    ],
    [
      [
        'straight on too',
        /cannot get from lane -1 of road 1/,
        ['<junction', /<connection id="1".*?<\/connection>/s, ''],
      ],
      [
        'the road without its connection',
        /road 13/,
        ['<junction', '>', '><connection id="3" incomingRoad="1" connectingRoad="13" contactPoint="start"/>'],
      ],
      ['the left turn too', /no connection from road 2/, ['<junction', /<connection id="6".*?<\/connection>/s, '']],
    ],
  ],
  '10-crossroads.md': [
    [['an arm left out', /road 4/, ['<junction', /<connection [^>]*incomingRoad="4".*?<\/connection>/gs, '']]],
    [
      ["the copy's id kept", /id 23/, ['<road id="4"', 'id="24"', 'id="23"']],
      ['outside <signals>', /Road 4.*<signal>/, ['<road id="4"', /<signals>(.*?)<\/signals>/s, '$1']],
      ['for the leaving lane', /orientation/, ['<road id="4"', 'orientation="+"', 'orientation="-"']],
    ],
    [
      ['one light twice', /2 of .*"23"/, ['<controller id="2"', '"24"', '"23"']],
      ["the copy's light kept", /2 of .*"22"/, ['<controller id="2"', '"24"', '"22"']],
      ["the road's id", /signal 4/, ['<controller id="2"', '"24"', '"4"']],
    ],
    [
      ['the sample twice', /no controller 2/, ['<junction', '<controller id="2"', '<controller id="1"']],
      [
        'inside a connection',
        /Connection.*<controller>/,
        ['<junction', /<\/connection>((\s*<controller[^>]*>)+)/, '$1</connection>'],
      ],
    ],
  ],
  '11-ramp.md': [
    [
      [
        'outside <link>',
        /Road 3.*<predecessor>/,
        ['<road id="3"', ROAD_LINK, ''],
        ['<road id="3"', '</link>', `</link>${TO_JUNCTION}`],
      ],
      ['to the road', /no <predecessor>/, ['<road id="3"', ROAD_LINK, BACK_TO_1]],
    ],
    [
      ["the copy's id kept", /id 1/, ['<junction', 'id="2"', 'id="1"']],
      ["the motorway's lane id", /cannot get/, ['<connection id="2"', 'to="-1"', 'to="-3"']],
      ['as a connecting road', /linkedRoad/, ['<connection id="2"', 'linkedRoad', 'connectingRoad']],
    ],
    [
      ['uphill', /height is 3/, ['<elevation ', '-0.05', '0.05']],
      ['lower all along', /s = 0.*-3/, ['<elevation ', 'a="0" b="-0.05"', 'a="-3" b="0"']],
    ],
  ],
  '12-repair.md': [
    [['the comma deleted', /is 35 m/, ['<lane id="1"', '3.5', '35']]],
    [
      ['the link deleted', /cannot get/, ['<road id="1"', /<successor [^>]*>/, '']],
      ['the next road but one', /cannot get/, ['<road id="1"', 'elementId="2"', 'elementId="3"']],
    ],
    [['the link deleted', /cannot get/, ['<road id="2"', '<successor id="1"/>', '']]],
    [
      ['moved the other way', /2 m/, ['<road id="4"', 'y="0"', 'y="2"']],
      [
        'unlinked',
        /not linked/,
        ['<road id="4"', /<predecessor e[^>]*>/, ''],
        ['<road id="3"', /<predecessor e[^>]*>/, ''],
      ],
    ],
  ],
  '13-healing.md': [
    [['the link taken out', /cannot get from lane -1 of road 1/, ['<road id="1"', /<successor [^>]*>/, '']]],
    [['the link across the gap taken out', /road 3/, ['<road id="2"', /<successor [^>]*>/, '']]],
    [
      [
        'road 1 raised instead',
        /height is 0\.1/,
        ['<road id="1"', '<lanes>', `<elevationProfile>${RAISED}</elevationProfile><lanes>`],
        ['<road id="2"', /(?<=<elevationProfile>)[^]*?(?=<\/elevationProfile>)/, RAISED],
      ],
    ],
  ],
  '14-simulator.md': [
    [
      [
        'the link left as it was',
        /cannot get from lane -1 of road 1/,
        ['<successor', 'elementId="2"', 'elementId="east"'],
      ],
    ],
    [
      [
        'another type without waypoints',
        /no waypoints/,
        ['<road id="2"', 'id="-1" type="driving"', 'id="-1" type="offRamp"'],
      ],
    ],
    [
      [
        'the oncoming lane',
        /no <validity> in signal 5/,
        ['<validity', 'fromLane="-1" toLane="-1"', 'fromLane="1" toLane="1"'],
      ],
    ],
  ],
}
