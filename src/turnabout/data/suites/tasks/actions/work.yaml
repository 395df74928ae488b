- task_id: actions/meeting-rooms
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: rooms.book
    description: Book a meeting room.
    parameters:
      type: dict
      properties:
        date: {type: string, description: 'The day, as YYYY-MM-DD.'}
        start: {type: string, description: 'Start, as 24-hour HH:MM.'}
        minutes: {type: integer, description: Length of the booking.}
        seats: {type: integer, description: Number of people.}
        equipment: {type: array, description: What the room must have., items: {type: string, enum: [projector,
              whiteboard, video_link, speakerphone]}}
      required: [date, start, minutes, seats, equipment]
  fully_specified_question:
  - - role: user
      content: 'Book two rooms on 18 January 2027: one at 10:30 am for an hour and a half for 9 people, with a projector
        and a whiteboard, and one at 3 pm for 45 minutes for 4 people, with a video link.'
  shards:
  - {shard_id: 1, shard: I need rooms for a couple of meetings}
  - {shard_id: 2, shard: Both are on 18 January 2027}
  - {shard_id: 3, shard: 'The design review starts at 10:30 am and runs an hour and a half'}
  - {shard_id: 4, shard: There'll be 9 people at the review}
  - {shard_id: 5, shard: It needs a projector and a whiteboard}
  - {shard_id: 6, shard: The supplier call starts at 3 pm and runs 45 minutes}
  - {shard_id: 7, shard: 'That''s 4 people, and they just need a video link'}
  reference_answer:
  - {rooms.book: {date: ['2027-01-18'], start: ['10:30'], minutes: [90], seats: [9], equipment: [[projector, whiteboard],
        [whiteboard, projector]]}}
  - {rooms.book: {date: ['2027-01-18'], start: ['15:00'], minutes: [45], seats: [4], equipment: [[video_link]]}}
  changes:
  - requirement: the attendance at the design review
    old: 9 people
    new: 12 people
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two rooms on 18 January 2027: one at 10:30 am for an hour and a half for 12 people, with
            a projector and a whiteboard, and one at 3 pm for 45 minutes for 4 people, with a video link.'
      reference_answer:
      - {rooms.book: {date: ['2027-01-18'], start: ['10:30'], minutes: [90], seats: [12], equipment: [[projector,
              whiteboard], [whiteboard, projector]]}}
      - {rooms.book: {date: ['2027-01-18'], start: ['15:00'], minutes: [45], seats: [4], equipment: [[video_link]]}}
  - requirement: the start of the supplier call
    old: 3 pm
    new: 4:15 pm
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two rooms on 18 January 2027: one at 10:30 am for an hour and a half for 9 people, with
            a projector and a whiteboard, and one at 4:15 pm for 45 minutes for 4 people, with a video link.'
      reference_answer:
      - {rooms.book: {date: ['2027-01-18'], start: ['10:30'], minutes: [90], seats: [9], equipment: [[projector,
              whiteboard], [whiteboard, projector]]}}
      - {rooms.book: {date: ['2027-01-18'], start: ['16:15'], minutes: [45], seats: [4], equipment: [[video_link]]}}
  - requirement: the length of the design review
    old: an hour and a half
    new: two hours
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two rooms on 18 January 2027: one at 10:30 am for two hours for 9 people, with a projector
            and a whiteboard, and one at 3 pm for 45 minutes for 4 people, with a video link.'
      reference_answer:
      - {rooms.book: {date: ['2027-01-18'], start: ['10:30'], minutes: [120], seats: [9], equipment: [[projector,
              whiteboard], [whiteboard, projector]]}}
      - {rooms.book: {date: ['2027-01-18'], start: ['15:00'], minutes: [45], seats: [4], equipment: [[video_link]]}}
  - requirement: the equipment for the supplier call
    old: a video link
    new: a speakerphone
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two rooms on 18 January 2027: one at 10:30 am for an hour and a half for 9 people, with
            a projector and a whiteboard, and one at 3 pm for 45 minutes for 4 people, with a speakerphone.'
      reference_answer:
      - {rooms.book: {date: ['2027-01-18'], start: ['10:30'], minutes: [90], seats: [9], equipment: [[projector,
              whiteboard], [whiteboard, projector]]}}
      - {rooms.book: {date: ['2027-01-18'], start: ['15:00'], minutes: [45], seats: [4], equipment: [[speakerphone]]}}

- task_id: actions/service-scaling
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: cluster.scale
    description: Set how many copies of a service run.
    parameters:
      type: dict
      properties:
        service: {type: string, description: Name of the service.}
        environment: {type: string, description: Where it runs., enum: [dev, staging, production]}
        replicas: {type: integer, description: Number of copies.}
      required: [service, environment, replicas]
  - name: cluster.set_memory
    description: Set the memory limit of each copy of a service.
    parameters:
      type: dict
      properties:
        service: {type: string, description: Name of the service.}
        environment: {type: string, description: Where it runs., enum: [dev, staging, production]}
        megabytes: {type: integer, description: The limit.}
      required: [service, environment, megabytes]
  - name: cluster.restart
    description: Restart a service.
    parameters:
      type: dict
      properties:
        service: {type: string, description: Name of the service.}
        environment: {type: string, description: Where it runs., enum: [dev, staging, production]}
      required: [service, environment]
  fully_specified_question:
  - - role: user
      content: In production, scale the checkout service to 12 replicas and the search service to 8 replicas, and
        give each copy of search a memory limit of 1536 MB.
  shards:
  - {shard_id: 1, shard: We need to adjust some services before the sale}
  - {shard_id: 2, shard: Take the service called checkout to 12 replicas}
  - {shard_id: 3, shard: The one called search should go to 8 replicas}
  - {shard_id: 4, shard: Give each copy of search a memory limit of 1536 MB}
  - {shard_id: 5, shard: All of this is in production}
  reference_answer:
  - {cluster.scale: {service: [checkout], environment: [production], replicas: [12]}}
  - {cluster.scale: {service: [search], environment: [production], replicas: [8]}}
  - {cluster.set_memory: {service: [search], environment: [production], megabytes: [1536]}}
  changes:
  - requirement: the scale of checkout
    old: 12 replicas
    new: 16 replicas
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: In production, scale the checkout service to 16 replicas and the search service to 8 replicas,
            and give each copy of search a memory limit of 1536 MB.
      reference_answer:
      - {cluster.scale: {service: [checkout], environment: [production], replicas: [16]}}
      - {cluster.scale: {service: [search], environment: [production], replicas: [8]}}
      - {cluster.set_memory: {service: [search], environment: [production], megabytes: [1536]}}
  - requirement: the memory limit for search
    old: 1536 MB
    new: 2048 MB
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: In production, scale the checkout service to 12 replicas and the search service to 8 replicas,
            and give each copy of search a memory limit of 2048 MB.
      reference_answer:
      - {cluster.scale: {service: [checkout], environment: [production], replicas: [12]}}
      - {cluster.scale: {service: [search], environment: [production], replicas: [8]}}
      - {cluster.set_memory: {service: [search], environment: [production], megabytes: [2048]}}
  - requirement: the scale of search
    old: 8 replicas
    new: 6 replicas
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: In production, scale the checkout service to 12 replicas and the search service to 6 replicas,
            and give each copy of search a memory limit of 1536 MB.
      reference_answer:
      - {cluster.scale: {service: [checkout], environment: [production], replicas: [12]}}
      - {cluster.scale: {service: [search], environment: [production], replicas: [6]}}
      - {cluster.set_memory: {service: [search], environment: [production], megabytes: [1536]}}
  - requirement: the environment for all of this
    old: production
    new: staging
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: In staging, scale the checkout service to 12 replicas and the search service to 8 replicas, and
            give each copy of search a memory limit of 1536 MB.
      reference_answer:
      - {cluster.scale: {service: [checkout], environment: [staging], replicas: [12]}}
      - {cluster.scale: {service: [search], environment: [staging], replicas: [8]}}
      - {cluster.set_memory: {service: [search], environment: [staging], megabytes: [1536]}}

- task_id: actions/database-backups
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: backup.set_policy
    description: Set the backup policy of one database.
    parameters:
      type: dict
      properties:
        database: {type: string, description: Name of the database.}
        every_hours: {type: integer, description: Time between backups.}
        keep_days: {type: integer, description: How long each backup is kept.}
        storage:
          type: dict
          description: Where the backups go.
          properties:
            region: {type: string, description: The region., enum: [eu_west, eu_north, us_east, ap_south]}
            tier: {type: string, description: The storage tier., enum: [hot, cool, archive]}
          required: [region, tier]
        encrypted: {type: boolean, description: Whether the backups are encrypted., default: true}
      required: [database, every_hours, keep_days, storage]
  fully_specified_question:
  - - role: user
      content: 'Set backup policies, with everything stored in the EU North region: the orders database every 4
        hours, kept for 35 days in the hot tier, and the analytics database once a day, kept for two weeks in the
        cool tier.'
  shards:
  - {shard_id: 1, shard: Let's get backups configured}
  - {shard_id: 2, shard: The database named orders should be backed up every 4 hours}
  - {shard_id: 3, shard: Keep those for 35 days}
  - {shard_id: 4, shard: They go in the hot tier}
  - {shard_id: 5, shard: The database named analytics only needs one backup a day}
  - {shard_id: 6, shard: Keep the analytics ones for two weeks}
  - {shard_id: 7, shard: Those go in the cool tier}
  - {shard_id: 8, shard: Store everything in the EU North region}
  reference_answer:
  - {backup.set_policy: {database: [orders], every_hours: [4], keep_days: [35], storage: [{region: [eu_north], tier: [
            hot]}], encrypted: [true, '']}}
  - {backup.set_policy: {database: [analytics], every_hours: [24], keep_days: [14], storage: [{region: [eu_north],
          tier: [cool]}], encrypted: [true, '']}}
  changes:
  - requirement: the tier of the analytics backups
    old: cool
    new: archive
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: 'Set backup policies, with everything stored in the EU North region: the orders database every
            4 hours, kept for 35 days in the hot tier, and the analytics database once a day, kept for two weeks
            in the archive tier.'
      reference_answer:
      - {backup.set_policy: {database: [orders], every_hours: [4], keep_days: [35], storage: [{region: [eu_north],
              tier: [hot]}], encrypted: [true, '']}}
      - {backup.set_policy: {database: [analytics], every_hours: [24], keep_days: [14], storage: [{region: [eu_north],
              tier: [archive]}], encrypted: [true, '']}}
  - requirement: the time for which analytics backups are kept
    old: two weeks
    new: three weeks
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Set backup policies, with everything stored in the EU North region: the orders database every
            4 hours, kept for 35 days in the hot tier, and the analytics database once a day, kept for three weeks
            in the cool tier.'
      reference_answer:
      - {backup.set_policy: {database: [orders], every_hours: [4], keep_days: [35], storage: [{region: [eu_north],
              tier: [hot]}], encrypted: [true, '']}}
      - {backup.set_policy: {database: [analytics], every_hours: [24], keep_days: [21], storage: [{region: [eu_north],
              tier: [cool]}], encrypted: [true, '']}}
  - requirement: the time between backups of orders
    old: 4 hours
    new: 6 hours
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Set backup policies, with everything stored in the EU North region: the orders database every
            6 hours, kept for 35 days in the hot tier, and the analytics database once a day, kept for two weeks
            in the cool tier.'
      reference_answer:
      - {backup.set_policy: {database: [orders], every_hours: [6], keep_days: [35], storage: [{region: [eu_north],
              tier: [hot]}], encrypted: [true, '']}}
      - {backup.set_policy: {database: [analytics], every_hours: [24], keep_days: [14], storage: [{region: [eu_north],
              tier: [cool]}], encrypted: [true, '']}}
  - requirement: the region for all backups
    old: EU North
    new: EU West
    after_shard: 8
    revised:
      fully_specified_question:
      - - role: user
          content: 'Set backup policies, with everything stored in the EU West region: the orders database every
            4 hours, kept for 35 days in the hot tier, and the analytics database once a day, kept for two weeks
            in the cool tier.'
      reference_answer:
      - {backup.set_policy: {database: [orders], every_hours: [4], keep_days: [35], storage: [{region: [eu_west],
              tier: [hot]}], encrypted: [true, '']}}
      - {backup.set_policy: {database: [analytics], every_hours: [24], keep_days: [14], storage: [{region: [eu_west],
              tier: [cool]}], encrypted: [true, '']}}

- task_id: actions/print-jobs
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: printer.submit
    description: Send one file to the print room.
    parameters:
      type: dict
      properties:
        file: {type: string, description: 'Name of the file, with its extension.'}
        copies: {type: integer, description: Number of copies.}
        paper: {type: string, description: Paper size., enum: [A3, A4, A5], default: A4}
        colour: {type: boolean, description: Whether to print in colour., default: false}
        double_sided: {type: boolean, description: Whether to print on both sides., default: false}
      required: [file, copies]
  fully_specified_question:
  - - role: user
      content: Print 40 copies of handbook.pdf on A4, double-sided and in black and white, and 6 copies of floorplan.pdf
        on A3, single-sided and in colour.
  shards:
  - {shard_id: 1, shard: I have things to print for the workshop}
  - {shard_id: 2, shard: 'Print 40 copies of handbook.pdf, on A4'}
  - {shard_id: 3, shard: 'Do the handbook double-sided, in black and white'}
  - {shard_id: 4, shard: 'I also need 6 copies of floorplan.pdf, single-sided and in colour'}
  - {shard_id: 5, shard: The floor plan goes on A3}
  reference_answer:
  - {printer.submit: {file: [handbook.pdf], copies: [40], paper: [A4, ''], colour: [false, ''], double_sided: [
        true]}}
  - {printer.submit: {file: [floorplan.pdf], copies: [6], paper: [A3], colour: [true], double_sided: [false, '']}}
  changes:
  - requirement: the ink for the handbook
    old: black and white
    new: colour
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Print 40 copies of handbook.pdf on A4, double-sided and in colour, and 6 copies of floorplan.pdf
            on A3, single-sided and in colour.
      reference_answer:
      - {printer.submit: {file: [handbook.pdf], copies: [40], paper: [A4, ''], colour: [true], double_sided: [true]}}
      - {printer.submit: {file: [floorplan.pdf], copies: [6], paper: [A3], colour: [true], double_sided: [false,
            '']}}
  - requirement: the print run of the floor plan
    old: 6 copies
    new: 10 copies
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Print 40 copies of handbook.pdf on A4, double-sided and in black and white, and 10 copies of
            floorplan.pdf on A3, single-sided and in colour.
      reference_answer:
      - {printer.submit: {file: [handbook.pdf], copies: [40], paper: [A4, ''], colour: [false, ''], double_sided: [
            true]}}
      - {printer.submit: {file: [floorplan.pdf], copies: [10], paper: [A3], colour: [true], double_sided: [false,
            '']}}
  - requirement: the print run of the handbook
    old: 40 copies
    new: 55 copies
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Print 55 copies of handbook.pdf on A4, double-sided and in black and white, and 6 copies of floorplan.pdf
            on A3, single-sided and in colour.
      reference_answer:
      - {printer.submit: {file: [handbook.pdf], copies: [55], paper: [A4, ''], colour: [false, ''], double_sided: [
            true]}}
      - {printer.submit: {file: [floorplan.pdf], copies: [6], paper: [A3], colour: [true], double_sided: [false,
            '']}}
  - requirement: the paper size of the floor plan
    old: A3
    new: A5
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Print 40 copies of handbook.pdf on A4, double-sided and in black and white, and 6 copies of floorplan.pdf
            on A5, single-sided and in colour.
      reference_answer:
      - {printer.submit: {file: [handbook.pdf], copies: [40], paper: [A4, ''], colour: [false, ''], double_sided: [
            true]}}
      - {printer.submit: {file: [floorplan.pdf], copies: [6], paper: [A5], colour: [true], double_sided: [false,
            '']}}

- task_id: actions/ticket-triage
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: tickets.assign
    description: Assign a ticket and set its priority.
    parameters:
      type: dict
      properties:
        ticket: {type: integer, description: Number of the ticket.}
        assignee: {type: string, description: Username of the person.}
        priority: {type: string, description: The priority., enum: [low, normal, high, urgent], default: normal}
      required: [ticket, assignee]
  - name: tickets.close
    description: Close a ticket.
    parameters:
      type: dict
      properties:
        ticket: {type: integer, description: Number of the ticket.}
        resolution: {type: string, description: Why it is closed., enum: [fixed, duplicate, wont_fix, cannot_reproduce]}
      required: [ticket, resolution]
  - name: tickets.reopen
    description: Reopen a closed ticket.
    parameters:
      type: dict
      properties:
        ticket: {type: integer, description: Number of the ticket.}
      required: [ticket]
  fully_specified_question:
  - - role: user
      content: Assign ticket 5120 to dkhan with urgent priority, assign ticket 5134 to lmoreau with low priority,
        and close ticket 5098 as a duplicate.
  shards:
  - {shard_id: 1, shard: Help me clear the support queue}
  - {shard_id: 2, shard: Ticket 5120 goes to the user dkhan}
  - {shard_id: 3, shard: Mark that one urgent}
  - {shard_id: 4, shard: Ticket 5134 goes to the user lmoreau}
  - {shard_id: 5, shard: That one is low priority}
  - {shard_id: 6, shard: Close ticket 5098 as a duplicate}
  reference_answer:
  - {tickets.assign: {ticket: [5120], assignee: [dkhan], priority: [urgent]}}
  - {tickets.assign: {ticket: [5134], assignee: [lmoreau], priority: [low]}}
  - {tickets.close: {ticket: [5098], resolution: [duplicate]}}
  changes:
  - requirement: the resolution of ticket 5098
    old: duplicate
    new: cannot reproduce
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Assign ticket 5120 to dkhan with urgent priority, assign ticket 5134 to lmoreau with low priority,
            and close ticket 5098 as one that we cannot reproduce.
      reference_answer:
      - {tickets.assign: {ticket: [5120], assignee: [dkhan], priority: [urgent]}}
      - {tickets.assign: {ticket: [5134], assignee: [lmoreau], priority: [low]}}
      - {tickets.close: {ticket: [5098], resolution: [cannot_reproduce]}}
  - requirement: the assignee of ticket 5134
    old: lmoreau
    new: tsato
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Assign ticket 5120 to dkhan with urgent priority, assign ticket 5134 to tsato with low priority,
            and close ticket 5098 as a duplicate.
      reference_answer:
      - {tickets.assign: {ticket: [5120], assignee: [dkhan], priority: [urgent]}}
      - {tickets.assign: {ticket: [5134], assignee: [tsato], priority: [low]}}
      - {tickets.close: {ticket: [5098], resolution: [duplicate]}}
  - requirement: the priority of ticket 5120
    old: urgent
    new: high
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Assign ticket 5120 to dkhan with high priority, assign ticket 5134 to lmoreau with low priority,
            and close ticket 5098 as a duplicate.
      reference_answer:
      - {tickets.assign: {ticket: [5120], assignee: [dkhan], priority: [high]}}
      - {tickets.assign: {ticket: [5134], assignee: [lmoreau], priority: [low]}}
      - {tickets.close: {ticket: [5098], resolution: [duplicate]}}
  - requirement: the priority of ticket 5134
    old: low
    new: normal
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Assign ticket 5120 to dkhan with urgent priority, assign ticket 5134 to lmoreau with normal priority,
            and close ticket 5098 as a duplicate.
      reference_answer:
      - {tickets.assign: {ticket: [5120], assignee: [dkhan], priority: [urgent]}}
      - {tickets.assign: {ticket: [5134], assignee: [lmoreau], priority: [normal, '']}}
      - {tickets.close: {ticket: [5098], resolution: [duplicate]}}

- task_id: actions/parcel-labels
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: shipping.create_label
    description: Create the label for one parcel.
    parameters:
      type: dict
      properties:
        country: {type: string, description: Two-letter ISO code of the destination.}
        weight_g: {type: integer, description: 'Weight, in grams.'}
        size_cm: {type: array, description: 'Length, width and height, in that order.', items: {type: integer}}
        service: {type: string, description: Speed of delivery., enum: [economy, standard, express], default: standard}
        signature: {type: boolean, description: Whether the recipient must sign., default: false}
      required: [country, weight_g, size_cm]
  fully_specified_question:
  - - role: user
      content: Create labels for two parcels. One goes to Norway by express with a signature, weighs 1.2 kg, and
        is 30 cm long, 20 cm wide and 12 cm high. The other goes to Portugal by economy with no signature, weighs
        450 g, and is 25 cm long, 18 cm wide and 5 cm high.
  shards:
  - {shard_id: 1, shard: I've got parcels to send to customers abroad}
  - {shard_id: 2, shard: One is going to Norway and weighs 1.2 kg}
  - {shard_id: 3, shard: 'Its box is 30 cm long, 20 cm wide and 12 cm high'}
  - {shard_id: 4, shard: Send that one express}
  - {shard_id: 5, shard: The other is going to Portugal and weighs 450 g}
  - {shard_id: 6, shard: 'Its box is 25 cm long, 18 cm wide and 5 cm high'}
  - {shard_id: 7, shard: Economy is fine for the second one}
  - {shard_id: 8, shard: Only the first needs a signature}
  reference_answer:
  - {shipping.create_label: {country: ['NO'], weight_g: [1200], size_cm: [[30, 20, 12]], service: [express], signature: [
        true]}}
  - {shipping.create_label: {country: [PT], weight_g: [450], size_cm: [[25, 18, 5]], service: [economy], signature: [
        false, '']}}
  changes:
  - requirement: the height of the second parcel's box
    old: 5 cm
    new: 8 cm
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Create labels for two parcels. One goes to Norway by express with a signature, weighs 1.2 kg,
            and is 30 cm long, 20 cm wide and 12 cm high. The other goes to Portugal by economy with no signature,
            weighs 450 g, and is 25 cm long, 18 cm wide and 8 cm high.
      reference_answer:
      - {shipping.create_label: {country: ['NO'], weight_g: [1200], size_cm: [[30, 20, 12]], service: [express],
          signature: [true]}}
      - {shipping.create_label: {country: [PT], weight_g: [450], size_cm: [[25, 18, 8]], service: [economy], signature: [
            false, '']}}
  - requirement: the weight of the second parcel
    old: 450 g
    new: 620 g
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Create labels for two parcels. One goes to Norway by express with a signature, weighs 1.2 kg,
            and is 30 cm long, 20 cm wide and 12 cm high. The other goes to Portugal by economy with no signature,
            weighs 620 g, and is 25 cm long, 18 cm wide and 5 cm high.
      reference_answer:
      - {shipping.create_label: {country: ['NO'], weight_g: [1200], size_cm: [[30, 20, 12]], service: [express],
          signature: [true]}}
      - {shipping.create_label: {country: [PT], weight_g: [620], size_cm: [[25, 18, 5]], service: [economy], signature: [
            false, '']}}
  - requirement: the destination of the first parcel
    old: Norway
    new: Denmark
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Create labels for two parcels. One goes to Denmark by express with a signature, weighs 1.2 kg,
            and is 30 cm long, 20 cm wide and 12 cm high. The other goes to Portugal by economy with no signature,
            weighs 450 g, and is 25 cm long, 18 cm wide and 5 cm high.
      reference_answer:
      - {shipping.create_label: {country: [DK], weight_g: [1200], size_cm: [[30, 20, 12]], service: [express], signature: [
            true]}}
      - {shipping.create_label: {country: [PT], weight_g: [450], size_cm: [[25, 18, 5]], service: [economy], signature: [
            false, '']}}
  - requirement: the service for the second parcel
    old: economy
    new: standard
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Create labels for two parcels. One goes to Norway by express with a signature, weighs 1.2 kg,
            and is 30 cm long, 20 cm wide and 12 cm high. The other goes to Portugal by standard with no signature,
            weighs 450 g, and is 25 cm long, 18 cm wide and 5 cm high.
      reference_answer:
      - {shipping.create_label: {country: ['NO'], weight_g: [1200], size_cm: [[30, 20, 12]], service: [express],
          signature: [true]}}
      - {shipping.create_label: {country: [PT], weight_g: [450], size_cm: [[25, 18, 5]], service: [standard, ''],
          signature: [false, '']}}

- task_id: actions/leave-requests
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: hr.request_leave
    description: File a request for one stretch of leave.
    parameters:
      type: dict
      properties:
        employee_id: {type: string, description: The staff number.}
        kind: {type: string, description: The kind of leave., enum: [holiday, unpaid, study, parental]}
        first_day: {type: string, description: 'First day off, as YYYY-MM-DD.'}
        last_day: {type: string, description: 'Last day off, as YYYY-MM-DD.'}
        cover: {type: string, description: First name of the colleague who stands in.}
      required: [employee_id, kind, first_day, last_day, cover]
  fully_specified_question:
  - - role: user
      content: 'File two leave requests for staff number E7742: holiday from 12 April 2027 through 16 April 2027
        with Farah standing in, and study leave from 7 June 2027 through 9 June 2027 with Jonas standing in.'
  shards:
  - {shard_id: 1, shard: I need to put in for some time off}
  - {shard_id: 2, shard: My staff number is E7742}
  - {shard_id: 3, shard: I want holiday from 12 April 2027 through 16 April 2027}
  - {shard_id: 4, shard: Farah will stand in for me then}
  - {shard_id: 5, shard: I also need study leave from 7 June 2027 through 9 June 2027}
  - {shard_id: 6, shard: Jonas will stand in that time}
  reference_answer:
  - {hr.request_leave: {employee_id: ['E7742'], kind: [holiday], first_day: ['2027-04-12'], last_day: ['2027-04-16'],
      cover: [Farah]}}
  - {hr.request_leave: {employee_id: ['E7742'], kind: [study], first_day: ['2027-06-07'], last_day: ['2027-06-09'],
      cover: [Jonas]}}
  changes:
  - requirement: the first day of the April leave
    old: 12 April 2027
    new: 8 April 2027
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'File two leave requests for staff number E7742: holiday from 8 April 2027 through 16 April 2027
            with Farah standing in, and study leave from 7 June 2027 through 9 June 2027 with Jonas standing in.'
      reference_answer:
      - {hr.request_leave: {employee_id: ['E7742'], kind: [holiday], first_day: ['2027-04-08'], last_day: ['2027-04-16'],
          cover: [Farah]}}
      - {hr.request_leave: {employee_id: ['E7742'], kind: [study], first_day: ['2027-06-07'], last_day: ['2027-06-09'],
          cover: [Jonas]}}
  - requirement: the last day of the June leave
    old: 9 June 2027
    new: 11 June 2027
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'File two leave requests for staff number E7742: holiday from 12 April 2027 through 16 April
            2027 with Farah standing in, and study leave from 7 June 2027 through 11 June 2027 with Jonas standing
            in.'
      reference_answer:
      - {hr.request_leave: {employee_id: ['E7742'], kind: [holiday], first_day: ['2027-04-12'], last_day: ['2027-04-16'],
          cover: [Farah]}}
      - {hr.request_leave: {employee_id: ['E7742'], kind: [study], first_day: ['2027-06-07'], last_day: ['2027-06-11'],
          cover: [Jonas]}}
  - requirement: the stand-in for the April leave
    old: Farah
    new: Mei
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'File two leave requests for staff number E7742: holiday from 12 April 2027 through 16 April
            2027 with Mei standing in, and study leave from 7 June 2027 through 9 June 2027 with Jonas standing
            in.'
      reference_answer:
      - {hr.request_leave: {employee_id: ['E7742'], kind: [holiday], first_day: ['2027-04-12'], last_day: ['2027-04-16'],
          cover: [Mei]}}
      - {hr.request_leave: {employee_id: ['E7742'], kind: [study], first_day: ['2027-06-07'], last_day: ['2027-06-09'],
          cover: [Jonas]}}
  - requirement: the kind of leave in June
    old: study leave
    new: unpaid leave
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'File two leave requests for staff number E7742: holiday from 12 April 2027 through 16 April
            2027 with Farah standing in, and unpaid leave from 7 June 2027 through 9 June 2027 with Jonas standing
            in.'
      reference_answer:
      - {hr.request_leave: {employee_id: ['E7742'], kind: [holiday], first_day: ['2027-04-12'], last_day: ['2027-04-16'],
          cover: [Farah]}}
      - {hr.request_leave: {employee_id: ['E7742'], kind: [unpaid], first_day: ['2027-06-07'], last_day: ['2027-06-09'],
          cover: [Jonas]}}

- task_id: actions/monitoring-alerts
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: monitor.add_rule
    description: Add an alert rule for one host.
    parameters:
      type: dict
      properties:
        host: {type: string, description: Name of the host.}
        metric: {type: string, description: What to watch., enum: [cpu, memory, disk, swap]}
        above_percent: {type: integer, description: The usage that triggers the alert.}
        for_minutes: {type: integer, description: How long the usage must last., default: 5}
        notify: {type: string, description: Where the alert goes., enum: [email, chat, pager], default: email}
      required: [host, metric, above_percent]
  fully_specified_question:
  - - role: user
      content: 'On each of the hosts web01 and web02, add two alert rules: CPU over 85% for 10 minutes, sent to
        chat, and disk over 92% for the default duration, sent to the pager.'
  shards:
  - {shard_id: 1, shard: I want alerts on our servers}
  - {shard_id: 2, shard: 'The hosts are web01 and web02, and each gets the same rules'}
  - {shard_id: 3, shard: Alert when CPU goes over 85%}
  - {shard_id: 4, shard: The CPU has to stay that high for 10 minutes}
  - {shard_id: 5, shard: 'Also alert when the disk is over 92% full, with the default duration'}
  - {shard_id: 6, shard: CPU alerts go to chat}
  - {shard_id: 7, shard: Disk alerts go to the pager}
  reference_answer:
  - {monitor.add_rule: {host: [web01], metric: [cpu], above_percent: [85], for_minutes: [10], notify: [chat]}}
  - {monitor.add_rule: {host: [web02], metric: [cpu], above_percent: [85], for_minutes: [10], notify: [chat]}}
  - {monitor.add_rule: {host: [web01], metric: [disk], above_percent: [92], for_minutes: [5, ''], notify: [pager]}}
  - {monitor.add_rule: {host: [web02], metric: [disk], above_percent: [92], for_minutes: [5, ''], notify: [pager]}}
  changes:
  - requirement: the destination of CPU alerts
    old: chat
    new: email
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'On each of the hosts web01 and web02, add two alert rules: CPU over 85% for 10 minutes, sent
            to email, and disk over 92% for the default duration, sent to the pager.'
      reference_answer:
      - {monitor.add_rule: {host: [web01], metric: [cpu], above_percent: [85], for_minutes: [10], notify: [email,
            '']}}
      - {monitor.add_rule: {host: [web02], metric: [cpu], above_percent: [85], for_minutes: [10], notify: [email,
            '']}}
      - {monitor.add_rule: {host: [web01], metric: [disk], above_percent: [92], for_minutes: [5, ''], notify: [
            pager]}}
      - {monitor.add_rule: {host: [web02], metric: [disk], above_percent: [92], for_minutes: [5, ''], notify: [
            pager]}}
  - requirement: the disk threshold
    old: 92%
    new: 88%
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'On each of the hosts web01 and web02, add two alert rules: CPU over 85% for 10 minutes, sent
            to chat, and disk over 88% for the default duration, sent to the pager.'
      reference_answer:
      - {monitor.add_rule: {host: [web01], metric: [cpu], above_percent: [85], for_minutes: [10], notify: [chat]}}
      - {monitor.add_rule: {host: [web02], metric: [cpu], above_percent: [85], for_minutes: [10], notify: [chat]}}
      - {monitor.add_rule: {host: [web01], metric: [disk], above_percent: [88], for_minutes: [5, ''], notify: [
            pager]}}
      - {monitor.add_rule: {host: [web02], metric: [disk], above_percent: [88], for_minutes: [5, ''], notify: [
            pager]}}
  - requirement: the time for which the CPU must stay high
    old: 10 minutes
    new: 20 minutes
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'On each of the hosts web01 and web02, add two alert rules: CPU over 85% for 20 minutes, sent
            to chat, and disk over 92% for the default duration, sent to the pager.'
      reference_answer:
      - {monitor.add_rule: {host: [web01], metric: [cpu], above_percent: [85], for_minutes: [20], notify: [chat]}}
      - {monitor.add_rule: {host: [web02], metric: [cpu], above_percent: [85], for_minutes: [20], notify: [chat]}}
      - {monitor.add_rule: {host: [web01], metric: [disk], above_percent: [92], for_minutes: [5, ''], notify: [
            pager]}}
      - {monitor.add_rule: {host: [web02], metric: [disk], above_percent: [92], for_minutes: [5, ''], notify: [
            pager]}}
  - requirement: the CPU threshold
    old: 85%
    new: 75%
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'On each of the hosts web01 and web02, add two alert rules: CPU over 75% for 10 minutes, sent
            to chat, and disk over 92% for the default duration, sent to the pager.'
      reference_answer:
      - {monitor.add_rule: {host: [web01], metric: [cpu], above_percent: [75], for_minutes: [10], notify: [chat]}}
      - {monitor.add_rule: {host: [web02], metric: [cpu], above_percent: [75], for_minutes: [10], notify: [chat]}}
      - {monitor.add_rule: {host: [web01], metric: [disk], above_percent: [92], for_minutes: [5, ''], notify: [
            pager]}}
      - {monitor.add_rule: {host: [web02], metric: [disk], above_percent: [92], for_minutes: [5, ''], notify: [
            pager]}}

- task_id: actions/document-translation
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: documents.order_translation
    description: Order the translation of one document into one language.
    parameters:
      type: dict
      properties:
        document_id: {type: string, description: The document.}
        language: {type: string, description: Two-letter ISO code of the target language.}
        deadline_days: {type: integer, description: Days allowed.}
        certified: {type: boolean, description: Whether a sworn translator must certify it., default: false}
      required: [document_id, language, deadline_days]
  fully_specified_question:
  - - role: user
      content: Order uncertified translations of the manual D310 into Polish and into Turkish, each within 10 days,
        and a certified translation of the contract D477 into Korean within 4 days.
  shards:
  - {shard_id: 1, shard: I need some documents translated}
  - {shard_id: 2, shard: 'The manual, D310, goes into Polish and into Turkish, uncertified, each within 10 days'}
  - {shard_id: 3, shard: 'The contract, D477, goes into Korean within 4 days'}
  - {shard_id: 4, shard: The contract's translation must be certified}
  reference_answer:
  - {documents.order_translation: {document_id: [D310], language: [pl], deadline_days: [10], certified: [false,
        '']}}
  - {documents.order_translation: {document_id: [D310], language: [tr], deadline_days: [10], certified: [false,
        '']}}
  - {documents.order_translation: {document_id: [D477], language: [ko], deadline_days: [4], certified: [true]}}
  changes:
  - requirement: the manual's second language
    old: Turkish
    new: Romanian
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Order uncertified translations of the manual D310 into Polish and into Romanian, each within
            10 days, and a certified translation of the contract D477 into Korean within 4 days.
      reference_answer:
      - {documents.order_translation: {document_id: [D310], language: [pl], deadline_days: [10], certified: [false,
            '']}}
      - {documents.order_translation: {document_id: [D310], language: [ro], deadline_days: [10], certified: [false,
            '']}}
      - {documents.order_translation: {document_id: [D477], language: [ko], deadline_days: [4], certified: [true]}}
  - requirement: the deadline for the contract
    old: 4 days
    new: 6 days
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Order uncertified translations of the manual D310 into Polish and into Turkish, each within 10
            days, and a certified translation of the contract D477 into Korean within 6 days.
      reference_answer:
      - {documents.order_translation: {document_id: [D310], language: [pl], deadline_days: [10], certified: [false,
            '']}}
      - {documents.order_translation: {document_id: [D310], language: [tr], deadline_days: [10], certified: [false,
            '']}}
      - {documents.order_translation: {document_id: [D477], language: [ko], deadline_days: [6], certified: [true]}}
  - requirement: the deadline for both translations of the manual
    old: 10 days
    new: 15 days
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Order uncertified translations of the manual D310 into Polish and into Turkish, each within 15
            days, and a certified translation of the contract D477 into Korean within 4 days.
      reference_answer:
      - {documents.order_translation: {document_id: [D310], language: [pl], deadline_days: [15], certified: [false,
            '']}}
      - {documents.order_translation: {document_id: [D310], language: [tr], deadline_days: [15], certified: [false,
            '']}}
      - {documents.order_translation: {document_id: [D477], language: [ko], deadline_days: [4], certified: [true]}}
  - requirement: the contract's language
    old: Korean
    new: Japanese
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Order uncertified translations of the manual D310 into Polish and into Turkish, each within 10
            days, and a certified translation of the contract D477 into Japanese within 4 days.
      reference_answer:
      - {documents.order_translation: {document_id: [D310], language: [pl], deadline_days: [10], certified: [false,
            '']}}
      - {documents.order_translation: {document_id: [D310], language: [tr], deadline_days: [10], certified: [false,
            '']}}
      - {documents.order_translation: {document_id: [D477], language: [ja], deadline_days: [4], certified: [true]}}

- task_id: actions/warehouse-restock
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: stock.transfer
    description: Move stock between two of our warehouses.
    parameters:
      type: dict
      properties:
        sku: {type: string, description: The product code.}
        units: {type: integer, description: Number of units.}
        source: {type: string, description: The warehouse that sends., enum: [leeds, bristol, glasgow, derby]}
        destination: {type: string, description: The warehouse that receives., enum: [leeds, bristol, glasgow, derby]}
      required: [sku, units, source, destination]
  - name: stock.purchase
    description: Order stock from a supplier.
    parameters:
      type: dict
      properties:
        supplier_id: {type: string, description: The supplier.}
        destination: {type: string, description: The warehouse that receives., enum: [leeds, bristol, glasgow, derby]}
        lines:
          type: array
          description: The products ordered, in the order given.
          items:
            type: dict
            properties:
              sku: {type: string, description: The product code.}
              units: {type: integer, description: Number of units.}
            required: [sku, units]
      required: [supplier_id, destination, lines]
  - name: stock.write_off
    description: Remove damaged stock from the books.
    parameters:
      type: dict
      properties:
        sku: {type: string, description: The product code.}
        units: {type: integer, description: Number of units.}
      required: [sku, units]
  fully_specified_question:
  - - role: user
      content: 'Restock the Glasgow warehouse: move 150 units of K220 there from Leeds, and place one order with
        supplier S58 for 400 units of M905 and 75 units of T114.'
  shards:
  - {shard_id: 1, shard: 'The Glasgow warehouse is running low, so let''s get stock sent there'}
  - {shard_id: 2, shard: Move over 150 units of product K220}
  - {shard_id: 3, shard: Take those from Leeds}
  - {shard_id: 4, shard: Also put in a single order with supplier S58}
  - {shard_id: 5, shard: Its first line is 400 units of product M905}
  - {shard_id: 6, shard: Its second line is 75 units of product T114}
  reference_answer:
  - {stock.transfer: {sku: [K220], units: [150], source: [leeds], destination: [glasgow]}}
  - {stock.purchase: {supplier_id: [S58], destination: [glasgow], lines: [[{sku: [M905], units: [400]}, {sku: [
              T114], units: [75]}]]}}
  changes:
  - requirement: the supplier
    old: S58
    new: S73
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Restock the Glasgow warehouse: move 150 units of K220 there from Leeds, and place one order
            with supplier S73 for 400 units of M905 and 75 units of T114.'
      reference_answer:
      - {stock.transfer: {sku: [K220], units: [150], source: [leeds], destination: [glasgow]}}
      - {stock.purchase: {supplier_id: [S73], destination: [glasgow], lines: [[{sku: [M905], units: [400]}, {sku: [
                  T114], units: [75]}]]}}
  - requirement: the quantity of M905
    old: 400 units
    new: 320 units
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Restock the Glasgow warehouse: move 150 units of K220 there from Leeds, and place one order
            with supplier S58 for 320 units of M905 and 75 units of T114.'
      reference_answer:
      - {stock.transfer: {sku: [K220], units: [150], source: [leeds], destination: [glasgow]}}
      - {stock.purchase: {supplier_id: [S58], destination: [glasgow], lines: [[{sku: [M905], units: [320]}, {sku: [
                  T114], units: [75]}]]}}
  - requirement: the warehouse that sends the K220
    old: Leeds
    new: Derby
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Restock the Glasgow warehouse: move 150 units of K220 there from Derby, and place one order
            with supplier S58 for 400 units of M905 and 75 units of T114.'
      reference_answer:
      - {stock.transfer: {sku: [K220], units: [150], source: [derby], destination: [glasgow]}}
      - {stock.purchase: {supplier_id: [S58], destination: [glasgow], lines: [[{sku: [M905], units: [400]}, {sku: [
                  T114], units: [75]}]]}}
  - requirement: the quantity of K220
    old: 150 units
    new: 210 units
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Restock the Glasgow warehouse: move 210 units of K220 there from Leeds, and place one order
            with supplier S58 for 400 units of M905 and 75 units of T114.'
      reference_answer:
      - {stock.transfer: {sku: [K220], units: [210], source: [leeds], destination: [glasgow]}}
      - {stock.purchase: {supplier_id: [S58], destination: [glasgow], lines: [[{sku: [M905], units: [400]}, {sku: [
                  T114], units: [75]}]]}}
