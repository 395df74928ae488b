- task_id: actions/heating-schedule
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: thermostat.schedule
    description: Add one heating period to a room.
    parameters:
      type: dict
      properties:
        room: {type: string, description: The room., enum: [kitchen, bedroom, bathroom, study, lounge]}
        start: {type: string, description: 'Start, as 24-hour HH:MM.'}
        end: {type: string, description: 'End, as 24-hour HH:MM.'}
        celsius: {type: float, description: Target temperature.}
        days: {type: string, description: When the period applies., enum: [every_day, weekdays, weekends], default: every_day}
      required: [room, start, end, celsius]
  fully_specified_question:
  - - role: user
      content: 'Schedule the heating: the bathroom at 23 degrees Celsius from 6:15 am to 7:45 am every day, and
        the study at 20.5 degrees from 9 am to 5:30 pm on weekdays.'
  shards:
  - {shard_id: 1, shard: Let's set up the heating schedule}
  - {shard_id: 2, shard: 'Warm the bathroom from 6:15 am to 7:45 am'}
  - {shard_id: 3, shard: It should be 23 degrees Celsius in there}
  - {shard_id: 4, shard: 'The study needs heat from 9 am to 5:30 pm'}
  - {shard_id: 5, shard: Keep the study at 20.5 degrees}
  - {shard_id: 6, shard: 'The study period is for weekdays, while the bathroom one runs every day'}
  reference_answer:
  - {thermostat.schedule: {room: [bathroom], start: ['06:15', '6:15'], end: ['07:45', '7:45'], celsius: [23.0],
      days: [every_day, '']}}
  - {thermostat.schedule: {room: [study], start: ['09:00', '9:00'], end: ['17:30'], celsius: [20.5], days: [weekdays]}}
  changes:
  - requirement: the end of the study's heating period
    old: 5:30 pm
    new: 4 pm
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Schedule the heating: the bathroom at 23 degrees Celsius from 6:15 am to 7:45 am every day,
            and the study at 20.5 degrees from 9 am to 4 pm on weekdays.'
      reference_answer:
      - {thermostat.schedule: {room: [bathroom], start: ['06:15', '6:15'], end: ['07:45', '7:45'], celsius: [23.0],
          days: [every_day, '']}}
      - {thermostat.schedule: {room: [study], start: ['09:00', '9:00'], end: ['16:00'], celsius: [20.5], days: [
            weekdays]}}
  - requirement: the temperature of the study
    old: 20.5 degrees
    new: 19 degrees
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Schedule the heating: the bathroom at 23 degrees Celsius from 6:15 am to 7:45 am every day,
            and the study at 19 degrees from 9 am to 5:30 pm on weekdays.'
      reference_answer:
      - {thermostat.schedule: {room: [bathroom], start: ['06:15', '6:15'], end: ['07:45', '7:45'], celsius: [23.0],
          days: [every_day, '']}}
      - {thermostat.schedule: {room: [study], start: ['09:00', '9:00'], end: ['17:30'], celsius: [19.0], days: [
            weekdays]}}
  - requirement: the temperature of the bathroom
    old: 23 degrees
    new: 24 degrees
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Schedule the heating: the bathroom at 24 degrees Celsius from 6:15 am to 7:45 am every day,
            and the study at 20.5 degrees from 9 am to 5:30 pm on weekdays.'
      reference_answer:
      - {thermostat.schedule: {room: [bathroom], start: ['06:15', '6:15'], end: ['07:45', '7:45'], celsius: [24.0],
          days: [every_day, '']}}
      - {thermostat.schedule: {room: [study], start: ['09:00', '9:00'], end: ['17:30'], celsius: [20.5], days: [
            weekdays]}}
  - requirement: the days of the study's heating period
    old: weekdays
    new: weekends
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Schedule the heating: the bathroom at 23 degrees Celsius from 6:15 am to 7:45 am every day,
            and the study at 20.5 degrees from 9 am to 5:30 pm on weekends.'
      reference_answer:
      - {thermostat.schedule: {room: [bathroom], start: ['06:15', '6:15'], end: ['07:45', '7:45'], celsius: [23.0],
          days: [every_day, '']}}
      - {thermostat.schedule: {room: [study], start: ['09:00', '9:00'], end: ['17:30'], celsius: [20.5], days: [
            weekends]}}

- task_id: actions/garden-watering
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: irrigation.program
    description: Program the watering of one zone.
    parameters:
      type: dict
      properties:
        zone: {type: integer, description: Number of the zone.}
        minutes: {type: integer, description: Length of each watering.}
        days: {type: array, description: Days on which to water., items: {type: string, enum: [mon, tue, wed, thu,
              fri, sat, sun]}}
        skip_after_rain: {type: boolean, description: Whether to skip a watering after rain., default: true}
      required: [zone, minutes, days]
  fully_specified_question:
  - - role: user
      content: 'Program the sprinklers: the lawn (zone 1) for 25 minutes on Monday and Thursday, the vegetable beds
        (zone 2) for a quarter of an hour on Tuesday and Saturday, and the greenhouse (zone 5) for 8 minutes on
        Wednesday. Rain should cancel a watering everywhere but in the greenhouse.'
  shards:
  - {shard_id: 1, shard: I want to program the garden sprinklers}
  - {shard_id: 2, shard: 'The lawn is zone 1, the vegetable beds are zone 2 and the greenhouse is zone 5'}
  - {shard_id: 3, shard: Water the lawn for 25 minutes at a time}
  - {shard_id: 4, shard: The lawn's days are Monday and Thursday}
  - {shard_id: 5, shard: The vegetable beds get a quarter of an hour}
  - {shard_id: 6, shard: Do the beds on Tuesday and Saturday}
  - {shard_id: 7, shard: 'The greenhouse gets 8 minutes, on Wednesday only'}
  - {shard_id: 8, shard: Rain should cancel a watering everywhere but in the greenhouse}
  reference_answer:
  - {irrigation.program: {zone: [1], minutes: [25], days: [[mon, thu], [thu, mon]], skip_after_rain: [true, '']}}
  - {irrigation.program: {zone: [2], minutes: [15], days: [[tue, sat], [sat, tue]], skip_after_rain: [true, '']}}
  - {irrigation.program: {zone: [5], minutes: [8], days: [[wed]], skip_after_rain: [false]}}
  changes:
  - requirement: the watering time of the lawn
    old: 25 minutes
    new: 35 minutes
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Program the sprinklers: the lawn (zone 1) for 35 minutes on Monday and Thursday, the vegetable
            beds (zone 2) for a quarter of an hour on Tuesday and Saturday, and the greenhouse (zone 5) for 8 minutes
            on Wednesday. Rain should cancel a watering everywhere but in the greenhouse.'
      reference_answer:
      - {irrigation.program: {zone: [1], minutes: [35], days: [[mon, thu], [thu, mon]], skip_after_rain: [true,
            '']}}
      - {irrigation.program: {zone: [2], minutes: [15], days: [[tue, sat], [sat, tue]], skip_after_rain: [true,
            '']}}
      - {irrigation.program: {zone: [5], minutes: [8], days: [[wed]], skip_after_rain: [false]}}
  - requirement: the watering time of the vegetable beds
    old: a quarter of an hour
    new: half an hour
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Program the sprinklers: the lawn (zone 1) for 25 minutes on Monday and Thursday, the vegetable
            beds (zone 2) for half an hour on Tuesday and Saturday, and the greenhouse (zone 5) for 8 minutes on
            Wednesday. Rain should cancel a watering everywhere but in the greenhouse.'
      reference_answer:
      - {irrigation.program: {zone: [1], minutes: [25], days: [[mon, thu], [thu, mon]], skip_after_rain: [true,
            '']}}
      - {irrigation.program: {zone: [2], minutes: [30], days: [[tue, sat], [sat, tue]], skip_after_rain: [true,
            '']}}
      - {irrigation.program: {zone: [5], minutes: [8], days: [[wed]], skip_after_rain: [false]}}
  - requirement: the lawn's second watering day
    old: Thursday
    new: Friday
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Program the sprinklers: the lawn (zone 1) for 25 minutes on Monday and Friday, the vegetable
            beds (zone 2) for a quarter of an hour on Tuesday and Saturday, and the greenhouse (zone 5) for 8 minutes
            on Wednesday. Rain should cancel a watering everywhere but in the greenhouse.'
      reference_answer:
      - {irrigation.program: {zone: [1], minutes: [25], days: [[mon, fri], [fri, mon]], skip_after_rain: [true,
            '']}}
      - {irrigation.program: {zone: [2], minutes: [15], days: [[tue, sat], [sat, tue]], skip_after_rain: [true,
            '']}}
      - {irrigation.program: {zone: [5], minutes: [8], days: [[wed]], skip_after_rain: [false]}}
  - requirement: the watering time of the greenhouse
    old: 8 minutes
    new: 12 minutes
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: 'Program the sprinklers: the lawn (zone 1) for 25 minutes on Monday and Thursday, the vegetable
            beds (zone 2) for a quarter of an hour on Tuesday and Saturday, and the greenhouse (zone 5) for 12 minutes
            on Wednesday. Rain should cancel a watering everywhere but in the greenhouse.'
      reference_answer:
      - {irrigation.program: {zone: [1], minutes: [25], days: [[mon, thu], [thu, mon]], skip_after_rain: [true,
            '']}}
      - {irrigation.program: {zone: [2], minutes: [15], days: [[tue, sat], [sat, tue]], skip_after_rain: [true,
            '']}}
      - {irrigation.program: {zone: [5], minutes: [12], days: [[wed]], skip_after_rain: [false]}}

- task_id: actions/made-to-measure-blinds
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: blinds.order
    description: Order made-to-measure blinds of one size.
    parameters:
      type: dict
      properties:
        style: {type: string, description: The style., enum: [roller, roman, venetian, vertical]}
        size_mm:
          type: dict
          description: Size of each blind, in millimetres.
          properties:
            width: {type: integer, description: Width.}
            drop: {type: integer, description: Height.}
          required: [width, drop]
        colour: {type: string, description: The colour., enum: [white, grey, navy, sage, sand]}
        quantity: {type: integer, description: Number of blinds., default: 1}
        blackout: {type: boolean, description: Whether to add a blackout lining., default: false}
      required: [style, size_mm, colour]
  fully_specified_question:
  - - role: user
      content: Order 2 roman blinds for the bedroom in navy with a blackout lining, each 90 cm wide with a drop
        of 140 cm, and one unlined venetian blind for the kitchen in white, 120 cm wide with a drop of 105 cm.
  shards:
  - {shard_id: 1, shard: I need to order some blinds}
  - {shard_id: 2, shard: 'The bedroom gets roman blinds, 2 of them'}
  - {shard_id: 3, shard: Each of those is 90 cm wide}
  - {shard_id: 4, shard: Their drop is 140 cm}
  - {shard_id: 5, shard: I'd like those in navy}
  - {shard_id: 6, shard: They need a blackout lining}
  - {shard_id: 7, shard: 'The kitchen gets a single venetian blind, unlined'}
  - {shard_id: 8, shard: That one is 120 cm wide}
  - {shard_id: 9, shard: Its drop is 105 cm}
  - {shard_id: 10, shard: Make the kitchen one white}
  reference_answer:
  - {blinds.order: {style: [roman], size_mm: [{width: [900], drop: [1400]}], colour: [navy], quantity: [2], blackout: [
        true]}}
  - {blinds.order: {style: [venetian], size_mm: [{width: [1200], drop: [1050]}], colour: [white], quantity: [1,
        ''], blackout: [false, '']}}
  changes:
  - requirement: the width of the kitchen blind
    old: 120 cm
    new: 115 cm
    after_shard: 8
    revised:
      fully_specified_question:
      - - role: user
          content: Order 2 roman blinds for the bedroom in navy with a blackout lining, each 90 cm wide with a drop
            of 140 cm, and one unlined venetian blind for the kitchen in white, 115 cm wide with a drop of 105 cm.
      reference_answer:
      - {blinds.order: {style: [roman], size_mm: [{width: [900], drop: [1400]}], colour: [navy], quantity: [2],
          blackout: [true]}}
      - {blinds.order: {style: [venetian], size_mm: [{width: [1150], drop: [1050]}], colour: [white], quantity: [
            1, ''], blackout: [false, '']}}
  - requirement: the colour of the bedroom blinds
    old: navy
    new: sage
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Order 2 roman blinds for the bedroom in sage with a blackout lining, each 90 cm wide with a drop
            of 140 cm, and one unlined venetian blind for the kitchen in white, 120 cm wide with a drop of 105 cm.
      reference_answer:
      - {blinds.order: {style: [roman], size_mm: [{width: [900], drop: [1400]}], colour: [sage], quantity: [2],
          blackout: [true]}}
      - {blinds.order: {style: [venetian], size_mm: [{width: [1200], drop: [1050]}], colour: [white], quantity: [
            1, ''], blackout: [false, '']}}
  - requirement: the drop of the bedroom blinds
    old: 140 cm
    new: 160 cm
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Order 2 roman blinds for the bedroom in navy with a blackout lining, each 90 cm wide with a drop
            of 160 cm, and one unlined venetian blind for the kitchen in white, 120 cm wide with a drop of 105 cm.
      reference_answer:
      - {blinds.order: {style: [roman], size_mm: [{width: [900], drop: [1600]}], colour: [navy], quantity: [2],
          blackout: [true]}}
      - {blinds.order: {style: [venetian], size_mm: [{width: [1200], drop: [1050]}], colour: [white], quantity: [
            1, ''], blackout: [false, '']}}
  - requirement: the style of the kitchen blind
    old: venetian
    new: roller
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Order 2 roman blinds for the bedroom in navy with a blackout lining, each 90 cm wide with a drop
            of 140 cm, and one unlined roller blind for the kitchen in white, 120 cm wide with a drop of 105 cm.
      reference_answer:
      - {blinds.order: {style: [roman], size_mm: [{width: [900], drop: [1400]}], colour: [navy], quantity: [2],
          blackout: [true]}}
      - {blinds.order: {style: [roller], size_mm: [{width: [1200], drop: [1050]}], colour: [white], quantity: [
            1, ''], blackout: [false, '']}}

- task_id: actions/movie-night
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: lights.set
    description: Set the lights of a room.
    parameters:
      type: dict
      properties:
        room: {type: string, description: The room., enum: [lounge, hall, kitchen, bedroom]}
        brightness: {type: integer, description: 'Brightness in percent, where 0 is off.'}
      required: [room, brightness]
  - name: speaker.set_volume
    description: Set the volume of the speaker in a room.
    parameters:
      type: dict
      properties:
        room: {type: string, description: The room., enum: [lounge, hall, kitchen, bedroom]}
        level: {type: integer, description: Volume from 0 to 30.}
      required: [room, level]
  - name: door.lock
    description: Lock an outside door.
    parameters:
      type: dict
      properties:
        door: {type: string, description: The door., enum: [front, back, garage]}
      required: [door]
  - name: camera.arm
    description: Arm a security camera.
    parameters:
      type: dict
      properties:
        camera_id: {type: integer, description: Number of the camera.}
      required: [camera_id]
  fully_specified_question:
  - - role: user
      content: 'Get the house ready for movie night: dim the lounge lights to 15%, switch the kitchen lights off,
        set the lounge speaker to volume 18 and lock the back door.'
  shards:
  - {shard_id: 1, shard: Get the house ready for movie night}
  - {shard_id: 2, shard: Dim the lounge lights to 15%}
  - {shard_id: 3, shard: Switch the kitchen lights off}
  - {shard_id: 4, shard: Set the lounge speaker to volume 18}
  - {shard_id: 5, shard: And lock the back door}
  reference_answer:
  - {lights.set: {room: [lounge], brightness: [15]}}
  - {lights.set: {room: [kitchen], brightness: [0]}}
  - {speaker.set_volume: {room: [lounge], level: [18]}}
  - {door.lock: {door: [back]}}
  changes:
  - requirement: the room whose lights go off
    old: kitchen
    new: hall
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Get the house ready for movie night: dim the lounge lights to 15%, switch the hall lights off,
            set the lounge speaker to volume 18 and lock the back door.'
      reference_answer:
      - {lights.set: {room: [lounge], brightness: [15]}}
      - {lights.set: {room: [hall], brightness: [0]}}
      - {speaker.set_volume: {room: [lounge], level: [18]}}
      - {door.lock: {door: [back]}}
  - requirement: the volume of the lounge speaker
    old: '18'
    new: '22'
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Get the house ready for movie night: dim the lounge lights to 15%, switch the kitchen lights
            off, set the lounge speaker to volume 22 and lock the back door.'
      reference_answer:
      - {lights.set: {room: [lounge], brightness: [15]}}
      - {lights.set: {room: [kitchen], brightness: [0]}}
      - {speaker.set_volume: {room: [lounge], level: [22]}}
      - {door.lock: {door: [back]}}
  - requirement: the brightness of the lounge lights
    old: 15%
    new: 30%
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Get the house ready for movie night: dim the lounge lights to 30%, switch the kitchen lights
            off, set the lounge speaker to volume 18 and lock the back door.'
      reference_answer:
      - {lights.set: {room: [lounge], brightness: [30]}}
      - {lights.set: {room: [kitchen], brightness: [0]}}
      - {speaker.set_volume: {room: [lounge], level: [18]}}
      - {door.lock: {door: [back]}}
  - requirement: the door to lock
    old: back
    new: garage
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Get the house ready for movie night: dim the lounge lights to 15%, switch the kitchen lights
            off, set the lounge speaker to volume 18 and lock the garage door.'
      reference_answer:
      - {lights.set: {room: [lounge], brightness: [15]}}
      - {lights.set: {room: [kitchen], brightness: [0]}}
      - {speaker.set_volume: {room: [lounge], level: [18]}}
      - {door.lock: {door: [garage]}}

- task_id: actions/paint-estimate
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: paint.estimate_litres
    description: Estimate the paint needed for one surface.
    parameters:
      type: dict
      properties:
        area_m2: {type: float, description: 'Area to paint, in square metres.'}
        surface: {type: string, description: What is being painted., enum: [plaster, wood, brick, metal]}
        coats: {type: integer, description: Number of coats., default: 2}
        waste_fraction: {type: float, description: 'Extra allowed for waste, as a fraction, such as 0.2.', default: 0.05}
      required: [area_m2, surface]
  fully_specified_question:
  - - role: user
      content: 'Estimate the paint for three jobs, allowing 12% for waste on each: a hallway of 38 square metres
        of plaster, a shed of 21.5 square metres of wood, and a garden wall of 16 square metres of brick. The shed
        needs 3 coats and the others two.'
  shards:
  - {shard_id: 1, shard: 'How much paint do I need for a few jobs?'}
  - {shard_id: 2, shard: The hallway is 38 square metres of plaster}
  - {shard_id: 3, shard: The shed is 21.5 square metres of wood}
  - {shard_id: 4, shard: The garden wall is 16 square metres of brick}
  - {shard_id: 5, shard: 'The shed needs 3 coats, and the others get the usual two'}
  - {shard_id: 6, shard: Allow 12% for waste on every job}
  reference_answer:
  - {paint.estimate_litres: {area_m2: [38.0], surface: [plaster], coats: [2, ''], waste_fraction: [0.12]}}
  - {paint.estimate_litres: {area_m2: [21.5], surface: [wood], coats: [3], waste_fraction: [0.12]}}
  - {paint.estimate_litres: {area_m2: [16.0], surface: [brick], coats: [2, ''], waste_fraction: [0.12]}}
  changes:
  - requirement: the waste allowance on every job
    old: 12%
    new: 8%
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Estimate the paint for three jobs, allowing 8% for waste on each: a hallway of 38 square metres
            of plaster, a shed of 21.5 square metres of wood, and a garden wall of 16 square metres of brick. The
            shed needs 3 coats and the others two.'
      reference_answer:
      - {paint.estimate_litres: {area_m2: [38.0], surface: [plaster], coats: [2, ''], waste_fraction: [0.08]}}
      - {paint.estimate_litres: {area_m2: [21.5], surface: [wood], coats: [3], waste_fraction: [0.08]}}
      - {paint.estimate_litres: {area_m2: [16.0], surface: [brick], coats: [2, ''], waste_fraction: [0.08]}}
  - requirement: the area of the garden wall
    old: 16 square metres
    new: 19 square metres
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Estimate the paint for three jobs, allowing 12% for waste on each: a hallway of 38 square metres
            of plaster, a shed of 21.5 square metres of wood, and a garden wall of 19 square metres of brick. The
            shed needs 3 coats and the others two.'
      reference_answer:
      - {paint.estimate_litres: {area_m2: [38.0], surface: [plaster], coats: [2, ''], waste_fraction: [0.12]}}
      - {paint.estimate_litres: {area_m2: [21.5], surface: [wood], coats: [3], waste_fraction: [0.12]}}
      - {paint.estimate_litres: {area_m2: [19.0], surface: [brick], coats: [2, ''], waste_fraction: [0.12]}}
  - requirement: the number of coats on the shed
    old: 3 coats
    new: 4 coats
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Estimate the paint for three jobs, allowing 12% for waste on each: a hallway of 38 square metres
            of plaster, a shed of 21.5 square metres of wood, and a garden wall of 16 square metres of brick. The
            shed needs 4 coats and the others two.'
      reference_answer:
      - {paint.estimate_litres: {area_m2: [38.0], surface: [plaster], coats: [2, ''], waste_fraction: [0.12]}}
      - {paint.estimate_litres: {area_m2: [21.5], surface: [wood], coats: [4], waste_fraction: [0.12]}}
      - {paint.estimate_litres: {area_m2: [16.0], surface: [brick], coats: [2, ''], waste_fraction: [0.12]}}
  - requirement: the surface of the shed
    old: wood
    new: metal
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Estimate the paint for three jobs, allowing 12% for waste on each: a hallway of 38 square metres
            of plaster, a shed of 21.5 square metres of metal, and a garden wall of 16 square metres of brick. The
            shed needs 3 coats and the others two.'
      reference_answer:
      - {paint.estimate_litres: {area_m2: [38.0], surface: [plaster], coats: [2, ''], waste_fraction: [0.12]}}
      - {paint.estimate_litres: {area_m2: [21.5], surface: [metal], coats: [3], waste_fraction: [0.12]}}
      - {paint.estimate_litres: {area_m2: [16.0], surface: [brick], coats: [2, ''], waste_fraction: [0.12]}}

- task_id: actions/laundry-loads
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: washer.queue_load
    description: Queue one load in the washing machine.
    parameters:
      type: dict
      properties:
        program: {type: string, description: The wash program., enum: [cotton, synthetics, wool, delicates, quick]}
        celsius: {type: integer, description: Water temperature.}
        spin_rpm: {type: integer, description: Spin speed.}
        extra_rinse: {type: boolean, description: Whether to rinse once more., default: false}
      required: [program, celsius, spin_rpm]
  fully_specified_question:
  - - role: user
      content: 'Queue two loads of washing: towels on the cotton program at 60 degrees and 1400 rpm with an extra
        rinse, and jumpers on the wool program at 30 degrees and 600 rpm with normal rinsing.'
  shards:
  - {shard_id: 1, shard: Queue up two loads of washing}
  - {shard_id: 2, shard: 'The towels go on the cotton program at 60 degrees and 1400 rpm, with an extra rinse'}
  - {shard_id: 3, shard: 'The jumpers go on the wool program at 30 degrees and 600 rpm, with normal rinsing'}
  reference_answer:
  - {washer.queue_load: {program: [cotton], celsius: [60], spin_rpm: [1400], extra_rinse: [true]}}
  - {washer.queue_load: {program: [wool], celsius: [30], spin_rpm: [600], extra_rinse: [false, '']}}
  changes:
  - requirement: the temperature for the towels
    old: 60 degrees
    new: 40 degrees
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Queue two loads of washing: towels on the cotton program at 40 degrees and 1400 rpm with an
            extra rinse, and jumpers on the wool program at 30 degrees and 600 rpm with normal rinsing.'
      reference_answer:
      - {washer.queue_load: {program: [cotton], celsius: [40], spin_rpm: [1400], extra_rinse: [true]}}
      - {washer.queue_load: {program: [wool], celsius: [30], spin_rpm: [600], extra_rinse: [false, '']}}
  - requirement: the spin speed for the jumpers
    old: 600 rpm
    new: 800 rpm
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Queue two loads of washing: towels on the cotton program at 60 degrees and 1400 rpm with an
            extra rinse, and jumpers on the wool program at 30 degrees and 800 rpm with normal rinsing.'
      reference_answer:
      - {washer.queue_load: {program: [cotton], celsius: [60], spin_rpm: [1400], extra_rinse: [true]}}
      - {washer.queue_load: {program: [wool], celsius: [30], spin_rpm: [800], extra_rinse: [false, '']}}
  - requirement: the program for the jumpers
    old: wool
    new: delicates
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Queue two loads of washing: towels on the cotton program at 60 degrees and 1400 rpm with an
            extra rinse, and jumpers on the delicates program at 30 degrees and 600 rpm with normal rinsing.'
      reference_answer:
      - {washer.queue_load: {program: [cotton], celsius: [60], spin_rpm: [1400], extra_rinse: [true]}}
      - {washer.queue_load: {program: [delicates], celsius: [30], spin_rpm: [600], extra_rinse: [false, '']}}
  - requirement: the spin speed for the towels
    old: 1400 rpm
    new: 1200 rpm
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Queue two loads of washing: towels on the cotton program at 60 degrees and 1200 rpm with an
            extra rinse, and jumpers on the wool program at 30 degrees and 600 rpm with normal rinsing.'
      reference_answer:
      - {washer.queue_load: {program: [cotton], celsius: [60], spin_rpm: [1200], extra_rinse: [true]}}
      - {washer.queue_load: {program: [wool], celsius: [30], spin_rpm: [600], extra_rinse: [false, '']}}

- task_id: actions/guest-door-codes
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: lock.add_code
    description: Create a temporary code for the smart lock.
    parameters:
      type: dict
      properties:
        holder: {type: string, description: First name of the person.}
        code: {type: string, description: The digits of the code.}
        expires: {type: string, description: 'Last day on which it works, as YYYY-MM-DD.'}
        doors: {type: array, description: The doors that it opens., items: {type: string, enum: [front, side, garage,
              cellar]}}
        notify: {type: boolean, description: Whether to notify the owner of each use., default: false}
      required: [holder, code, expires, doors]
  fully_specified_question:
  - - role: user
      content: Create two temporary door codes. Marta gets 0482 for the front door, working through 20 July 2027,
        with no notifications. Owen gets 7731 for the side door and the garage, working through 9 July 2027, and
        I want to be notified when he uses it.
  shards:
  - {shard_id: 1, shard: I need temporary door codes for while we're away}
  - {shard_id: 2, shard: 'Marta, the cat sitter, gets the code 0482'}
  - {shard_id: 3, shard: Hers should work through 20 July 2027}
  - {shard_id: 4, shard: She only needs the front door}
  - {shard_id: 5, shard: 'Owen, the builder, gets the code 7731'}
  - {shard_id: 6, shard: His should work through 9 July 2027}
  - {shard_id: 7, shard: He needs the side door and the garage}
  - {shard_id: 8, shard: 'Notify me when he uses his, but not when she uses hers'}
  reference_answer:
  - {lock.add_code: {holder: [Marta], code: ['0482'], expires: ['2027-07-20'], doors: [[front]], notify: [false,
        '']}}
  - {lock.add_code: {holder: [Owen], code: ['7731'], expires: ['2027-07-09'], doors: [[side, garage], [garage, side]],
      notify: [true]}}
  changes:
  - requirement: the last day of Marta's code
    old: 20 July 2027
    new: 24 July 2027
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Create two temporary door codes. Marta gets 0482 for the front door, working through 24 July
            2027, with no notifications. Owen gets 7731 for the side door and the garage, working through 9 July
            2027, and I want to be notified when he uses it.
      reference_answer:
      - {lock.add_code: {holder: [Marta], code: ['0482'], expires: ['2027-07-24'], doors: [[front]], notify: [false,
            '']}}
      - {lock.add_code: {holder: [Owen], code: ['7731'], expires: ['2027-07-09'], doors: [[side, garage], [garage,
              side]], notify: [true]}}
  - requirement: the last day of Owen's code
    old: 9 July 2027
    new: 13 July 2027
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Create two temporary door codes. Marta gets 0482 for the front door, working through 20 July
            2027, with no notifications. Owen gets 7731 for the side door and the garage, working through 13 July
            2027, and I want to be notified when he uses it.
      reference_answer:
      - {lock.add_code: {holder: [Marta], code: ['0482'], expires: ['2027-07-20'], doors: [[front]], notify: [false,
            '']}}
      - {lock.add_code: {holder: [Owen], code: ['7731'], expires: ['2027-07-13'], doors: [[side, garage], [garage,
              side]], notify: [true]}}
  - requirement: Marta's code
    old: '0482'
    new: '0956'
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Create two temporary door codes. Marta gets 0956 for the front door, working through 20 July
            2027, with no notifications. Owen gets 7731 for the side door and the garage, working through 9 July
            2027, and I want to be notified when he uses it.
      reference_answer:
      - {lock.add_code: {holder: [Marta], code: ['0956'], expires: ['2027-07-20'], doors: [[front]], notify: [false,
            '']}}
      - {lock.add_code: {holder: [Owen], code: ['7731'], expires: ['2027-07-09'], doors: [[side, garage], [garage,
              side]], notify: [true]}}
  - requirement: the second door that Owen can open
    old: the garage
    new: the cellar
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Create two temporary door codes. Marta gets 0482 for the front door, working through 20 July
            2027, with no notifications. Owen gets 7731 for the side door and the cellar, working through 9 July
            2027, and I want to be notified when he uses it.
      reference_answer:
      - {lock.add_code: {holder: [Marta], code: ['0482'], expires: ['2027-07-20'], doors: [[front]], notify: [false,
            '']}}
      - {lock.add_code: {holder: [Owen], code: ['7731'], expires: ['2027-07-09'], doors: [[side, cellar], [cellar,
              side]], notify: [true]}}

- task_id: actions/roof-solar
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: solar.annual_yield
    description: Estimate the yearly output of one array of panels.
    parameters:
      type: dict
      properties:
        panels: {type: integer, description: Number of panels.}
        panel_watts: {type: integer, description: Rated power of each panel.}
        tilt_degrees: {type: integer, description: Slope from the horizontal.}
        facing: {type: string, description: Direction that the panels face., enum: [north, east, south, west]}
      required: [panels, panel_watts, tilt_degrees, facing]
  - name: solar.payback_years
    description: Estimate how long an installation takes to pay for itself.
    parameters:
      type: dict
      properties:
        cost: {type: float, description: Price of the installation.}
        yearly_saving: {type: float, description: Money saved each year.}
      required: [cost, yearly_saving]
  fully_specified_question:
  - - role: user
      content: 'Estimate the yearly output of two solar arrays, all of panels rated 420 W: 12 panels on the house
        roof, facing south at 35 degrees, and 6 panels on the garage roof, facing west at 10 degrees.'
  shards:
  - {shard_id: 1, shard: I'm wondering how much electricity solar panels would make for us in a year}
  - {shard_id: 2, shard: The house roof fits 12 panels}
  - {shard_id: 3, shard: It faces south and slopes at 35 degrees}
  - {shard_id: 4, shard: 'Estimate the garage roof separately, which fits 6 panels'}
  - {shard_id: 5, shard: That one faces west}
  - {shard_id: 6, shard: Its slope is 10 degrees}
  - {shard_id: 7, shard: All the panels are rated 420 W}
  reference_answer:
  - {solar.annual_yield: {panels: [12], panel_watts: [420], tilt_degrees: [35], facing: [south]}}
  - {solar.annual_yield: {panels: [6], panel_watts: [420], tilt_degrees: [10], facing: [west]}}
  changes:
  - requirement: the slope of the garage array
    old: 10 degrees
    new: 15 degrees
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Estimate the yearly output of two solar arrays, all of panels rated 420 W: 12 panels on the
            house roof, facing south at 35 degrees, and 6 panels on the garage roof, facing west at 15 degrees.'
      reference_answer:
      - {solar.annual_yield: {panels: [12], panel_watts: [420], tilt_degrees: [35], facing: [south]}}
      - {solar.annual_yield: {panels: [6], panel_watts: [420], tilt_degrees: [15], facing: [west]}}
  - requirement: the direction that the garage array faces
    old: west
    new: east
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Estimate the yearly output of two solar arrays, all of panels rated 420 W: 12 panels on the
            house roof, facing south at 35 degrees, and 6 panels on the garage roof, facing east at 10 degrees.'
      reference_answer:
      - {solar.annual_yield: {panels: [12], panel_watts: [420], tilt_degrees: [35], facing: [south]}}
      - {solar.annual_yield: {panels: [6], panel_watts: [420], tilt_degrees: [10], facing: [east]}}
  - requirement: the size of the house array
    old: 12 panels
    new: 14 panels
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Estimate the yearly output of two solar arrays, all of panels rated 420 W: 14 panels on the
            house roof, facing south at 35 degrees, and 6 panels on the garage roof, facing west at 10 degrees.'
      reference_answer:
      - {solar.annual_yield: {panels: [14], panel_watts: [420], tilt_degrees: [35], facing: [south]}}
      - {solar.annual_yield: {panels: [6], panel_watts: [420], tilt_degrees: [10], facing: [west]}}
  - requirement: the rating of all the panels
    old: 420 W
    new: 450 W
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: 'Estimate the yearly output of two solar arrays, all of panels rated 450 W: 12 panels on the
            house roof, facing south at 35 degrees, and 6 panels on the garage roof, facing west at 10 degrees.'
      reference_answer:
      - {solar.annual_yield: {panels: [12], panel_watts: [450], tilt_degrees: [35], facing: [south]}}
      - {solar.annual_yield: {panels: [6], panel_watts: [450], tilt_degrees: [10], facing: [west]}}

- task_id: actions/bulky-waste
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: council.book_collection
    description: Book one collection of bulky waste.
    parameters:
      type: dict
      properties:
        postcode: {type: string, description: Postcode of the address.}
        date: {type: string, description: 'Day of the collection, as YYYY-MM-DD.'}
        items:
          type: dict
          description: How many of each item. Leave out any that there are none of.
          properties:
            mattresses: {type: integer, description: Mattresses., default: 0}
            sofas: {type: integer, description: Sofas., default: 0}
            fridges: {type: integer, description: Fridges., default: 0}
            chairs: {type: integer, description: Chairs., default: 0}
          required: []
        place: {type: string, description: Where the items will be left., enum: [kerb, driveway, back_lane], default: kerb}
      required: [postcode, date, items]
  fully_specified_question:
  - - role: user
      content: 'Book two bulky waste collections at LS6 2QT, with the items left on the driveway: 2 mattresses and
        a sofa on 11 February 2027, and a fridge and 6 chairs on 25 February 2027.'
  shards:
  - {shard_id: 1, shard: I need the council to take away some old furniture}
  - {shard_id: 2, shard: It's all at postcode LS6 2QT}
  - {shard_id: 3, shard: Book one collection on 11 February 2027 for 2 mattresses and a sofa}
  - {shard_id: 4, shard: Book another on 25 February 2027 for a fridge and 6 chairs}
  - {shard_id: 5, shard: Both times it'll be left on the driveway}
  reference_answer:
  - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-11'], items: [{mattresses: [2], sofas: [1],
          fridges: [0, ''], chairs: [0, '']}], place: [driveway]}}
  - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-25'], items: [{mattresses: [0, ''], sofas: [
            0, ''], fridges: [1], chairs: [6]}], place: [driveway]}}
  changes:
  - requirement: the date of the first collection
    old: 11 February 2027
    new: 15 February 2027
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two bulky waste collections at LS6 2QT, with the items left on the driveway: 2 mattresses
            and a sofa on 15 February 2027, and a fridge and 6 chairs on 25 February 2027.'
      reference_answer:
      - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-15'], items: [{mattresses: [2], sofas: [
                1], fridges: [0, ''], chairs: [0, '']}], place: [driveway]}}
      - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-25'], items: [{mattresses: [0, ''], sofas: [
                0, ''], fridges: [1], chairs: [6]}], place: [driveway]}}
  - requirement: the number of chairs
    old: '6'
    new: '4'
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two bulky waste collections at LS6 2QT, with the items left on the driveway: 2 mattresses
            and a sofa on 11 February 2027, and a fridge and 4 chairs on 25 February 2027.'
      reference_answer:
      - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-11'], items: [{mattresses: [2], sofas: [
                1], fridges: [0, ''], chairs: [0, '']}], place: [driveway]}}
      - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-25'], items: [{mattresses: [0, ''], sofas: [
                0, ''], fridges: [1], chairs: [4]}], place: [driveway]}}
  - requirement: the place where the items are left both times
    old: the driveway
    new: the back lane
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two bulky waste collections at LS6 2QT, with the items left on the back lane: 2 mattresses
            and a sofa on 11 February 2027, and a fridge and 6 chairs on 25 February 2027.'
      reference_answer:
      - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-11'], items: [{mattresses: [2], sofas: [
                1], fridges: [0, ''], chairs: [0, '']}], place: [back_lane]}}
      - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-25'], items: [{mattresses: [0, ''], sofas: [
                0, ''], fridges: [1], chairs: [6]}], place: [back_lane]}}
  - requirement: the date of the second collection
    old: 25 February 2027
    new: 4 March 2027
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two bulky waste collections at LS6 2QT, with the items left on the driveway: 2 mattresses
            and a sofa on 11 February 2027, and a fridge and 6 chairs on 4 March 2027.'
      reference_answer:
      - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-02-11'], items: [{mattresses: [2], sofas: [
                1], fridges: [0, ''], chairs: [0, '']}], place: [driveway]}}
      - {council.book_collection: {postcode: [LS6 2QT], date: ['2027-03-04'], items: [{mattresses: [0, ''], sofas: [
                0, ''], fridges: [1], chairs: [6]}], place: [driveway]}}

- task_id: actions/pet-feeder
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: feeder.add_meal
    description: Add one daily meal to an automatic pet feeder.
    parameters:
      type: dict
      properties:
        pet: {type: string, description: Name of the pet.}
        time: {type: string, description: 'Time of the meal, as 24-hour HH:MM.'}
        grams: {type: integer, description: Size of the portion.}
        slow_release: {type: boolean, description: Whether to release the food a little at a time., default: false}
      required: [pet, time, grams]
  fully_specified_question:
  - - role: user
      content: Set up daily meals for my cats Miso and Pepper, who both eat at 6:40 am and 6:20 pm. Miso gets 35
        g a meal. Pepper gets 28 g a meal, and only her meals use slow release.
  shards:
  - {shard_id: 1, shard: Set up the automatic feeders for my cats}
  - {shard_id: 2, shard: 'They''re called Miso and Pepper, and they eat at the same times'}
  - {shard_id: 3, shard: 'Breakfast is at 6:40 am'}
  - {shard_id: 4, shard: 'Dinner is at 6:20 pm'}
  - {shard_id: 5, shard: Miso gets 35 g at each meal}
  - {shard_id: 6, shard: Pepper gets 28 g at each meal}
  - {shard_id: 7, shard: 'Pepper bolts her food, so use slow release for her meals only'}
  reference_answer:
  - {feeder.add_meal: {pet: [Miso], time: ['06:40', '6:40'], grams: [35], slow_release: [false, '']}}
  - {feeder.add_meal: {pet: [Miso], time: ['18:20'], grams: [35], slow_release: [false, '']}}
  - {feeder.add_meal: {pet: [Pepper], time: ['06:40', '6:40'], grams: [28], slow_release: [true]}}
  - {feeder.add_meal: {pet: [Pepper], time: ['18:20'], grams: [28], slow_release: [true]}}
  changes:
  - requirement: Miso's portion at each meal
    old: 35 g
    new: 40 g
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Set up daily meals for my cats Miso and Pepper, who both eat at 6:40 am and 6:20 pm. Miso gets
            40 g a meal. Pepper gets 28 g a meal, and only her meals use slow release.
      reference_answer:
      - {feeder.add_meal: {pet: [Miso], time: ['06:40', '6:40'], grams: [40], slow_release: [false, '']}}
      - {feeder.add_meal: {pet: [Miso], time: ['18:20'], grams: [40], slow_release: [false, '']}}
      - {feeder.add_meal: {pet: [Pepper], time: ['06:40', '6:40'], grams: [28], slow_release: [true]}}
      - {feeder.add_meal: {pet: [Pepper], time: ['18:20'], grams: [28], slow_release: [true]}}
  - requirement: the time of dinner
    old: 6:20 pm
    new: 7:10 pm
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Set up daily meals for my cats Miso and Pepper, who both eat at 6:40 am and 7:10 pm. Miso gets
            35 g a meal. Pepper gets 28 g a meal, and only her meals use slow release.
      reference_answer:
      - {feeder.add_meal: {pet: [Miso], time: ['06:40', '6:40'], grams: [35], slow_release: [false, '']}}
      - {feeder.add_meal: {pet: [Miso], time: ['19:10'], grams: [35], slow_release: [false, '']}}
      - {feeder.add_meal: {pet: [Pepper], time: ['06:40', '6:40'], grams: [28], slow_release: [true]}}
      - {feeder.add_meal: {pet: [Pepper], time: ['19:10'], grams: [28], slow_release: [true]}}
  - requirement: Pepper's portion at each meal
    old: 28 g
    new: 24 g
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Set up daily meals for my cats Miso and Pepper, who both eat at 6:40 am and 6:20 pm. Miso gets
            35 g a meal. Pepper gets 24 g a meal, and only her meals use slow release.
      reference_answer:
      - {feeder.add_meal: {pet: [Miso], time: ['06:40', '6:40'], grams: [35], slow_release: [false, '']}}
      - {feeder.add_meal: {pet: [Miso], time: ['18:20'], grams: [35], slow_release: [false, '']}}
      - {feeder.add_meal: {pet: [Pepper], time: ['06:40', '6:40'], grams: [24], slow_release: [true]}}
      - {feeder.add_meal: {pet: [Pepper], time: ['18:20'], grams: [24], slow_release: [true]}}
  - requirement: the time of breakfast
    old: 6:40 am
    new: 7:15 am
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Set up daily meals for my cats Miso and Pepper, who both eat at 7:15 am and 6:20 pm. Miso gets
            35 g a meal. Pepper gets 28 g a meal, and only her meals use slow release.
      reference_answer:
      - {feeder.add_meal: {pet: [Miso], time: ['07:15', '7:15'], grams: [35], slow_release: [false, '']}}
      - {feeder.add_meal: {pet: [Miso], time: ['18:20'], grams: [35], slow_release: [false, '']}}
      - {feeder.add_meal: {pet: [Pepper], time: ['07:15', '7:15'], grams: [28], slow_release: [true]}}
      - {feeder.add_meal: {pet: [Pepper], time: ['18:20'], grams: [28], slow_release: [true]}}
