- task_id: actions/theatre-seats
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: theatre.reserve
    description: Reserve seats for one performance.
    parameters:
      type: dict
      properties:
        play: {type: string, description: Title of the play.}
        date: {type: string, description: 'Day of the performance, as YYYY-MM-DD.'}
        section: {type: string, description: Where to sit., enum: [stalls, circle, balcony, box]}
        tickets:
          type: dict
          description: How many tickets of each kind.
          properties:
            adult: {type: integer, description: Adults., default: 0}
            child: {type: integer, description: Children., default: 0}
            senior: {type: integer, description: Seniors., default: 0}
          required: []
        matinee: {type: boolean, description: 'True for the afternoon performance, false for the evening.', default: false}
      required: [play, date, section, tickets]
  fully_specified_question:
  - - role: user
      content: Reserve seats in the circle for 2 adults at Macbeth on the evening of 22 October 2027, and seats
        in the stalls for one senior and 3 children at the afternoon performance of Peter Pan on 30 October 2027.
  shards:
  - {shard_id: 1, shard: I'd like to get theatre tickets}
  - {shard_id: 2, shard: 'First is Macbeth, on the evening of 22 October 2027'}
  - {shard_id: 3, shard: 'That''s for 2 adults, in the circle'}
  - {shard_id: 4, shard: 'Then Peter Pan, on 30 October 2027'}
  - {shard_id: 5, shard: We want the afternoon performance of that one}
  - {shard_id: 6, shard: It's for one senior and 3 children}
  - {shard_id: 7, shard: Seat that group in the stalls}
  reference_answer:
  - {theatre.reserve: {play: [Macbeth], date: ['2027-10-22'], section: [circle], tickets: [{adult: [2], child: [
            0, ''], senior: [0, '']}], matinee: [false, '']}}
  - {theatre.reserve: {play: [Peter Pan], date: ['2027-10-30'], section: [stalls], tickets: [{adult: [0, ''], child: [
            3], senior: [1]}], matinee: [true]}}
  changes:
  - requirement: the performance of Peter Pan
    old: the afternoon performance
    new: the evening performance
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Reserve seats in the circle for 2 adults at Macbeth on the evening of 22 October 2027, and seats
            in the stalls for one senior and 3 children at the evening performance of Peter Pan on 30 October 2027.
      reference_answer:
      - {theatre.reserve: {play: [Macbeth], date: ['2027-10-22'], section: [circle], tickets: [{adult: [2], child: [
                0, ''], senior: [0, '']}], matinee: [false, '']}}
      - {theatre.reserve: {play: [Peter Pan], date: ['2027-10-30'], section: [stalls], tickets: [{adult: [0, ''],
              child: [3], senior: [1]}], matinee: [false, '']}}
  - requirement: the number of children at Peter Pan
    old: '3'
    new: '5'
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Reserve seats in the circle for 2 adults at Macbeth on the evening of 22 October 2027, and seats
            in the stalls for one senior and 5 children at the afternoon performance of Peter Pan on 30 October
            2027.
      reference_answer:
      - {theatre.reserve: {play: [Macbeth], date: ['2027-10-22'], section: [circle], tickets: [{adult: [2], child: [
                0, ''], senior: [0, '']}], matinee: [false, '']}}
      - {theatre.reserve: {play: [Peter Pan], date: ['2027-10-30'], section: [stalls], tickets: [{adult: [0, ''],
              child: [5], senior: [1]}], matinee: [true]}}
  - requirement: the section for Macbeth
    old: the circle
    new: the balcony
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Reserve seats in the balcony for 2 adults at Macbeth on the evening of 22 October 2027, and seats
            in the stalls for one senior and 3 children at the afternoon performance of Peter Pan on 30 October
            2027.
      reference_answer:
      - {theatre.reserve: {play: [Macbeth], date: ['2027-10-22'], section: [balcony], tickets: [{adult: [2], child: [
                0, ''], senior: [0, '']}], matinee: [false, '']}}
      - {theatre.reserve: {play: [Peter Pan], date: ['2027-10-30'], section: [stalls], tickets: [{adult: [0, ''],
              child: [3], senior: [1]}], matinee: [true]}}
  - requirement: the date for Peter Pan
    old: 30 October 2027
    new: 6 November 2027
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Reserve seats in the circle for 2 adults at Macbeth on the evening of 22 October 2027, and seats
            in the stalls for one senior and 3 children at the afternoon performance of Peter Pan on 6 November
            2027.
      reference_answer:
      - {theatre.reserve: {play: [Macbeth], date: ['2027-10-22'], section: [circle], tickets: [{adult: [2], child: [
                0, ''], senior: [0, '']}], matinee: [false, '']}}
      - {theatre.reserve: {play: [Peter Pan], date: ['2027-11-06'], section: [stalls], tickets: [{adult: [0, ''],
              child: [3], senior: [1]}], matinee: [true]}}

- task_id: actions/strength-workout
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: workout.add_exercise
    description: Add one exercise to today's workout.
    parameters:
      type: dict
      properties:
        exercise: {type: string, description: The lift., enum: [squat, deadlift, bench_press, overhead_press, row]}
        sets: {type: integer, description: Number of sets.}
        reps: {type: integer, description: Repetitions in each set.}
        weight_kg: {type: float, description: Weight on the bar.}
        rest_seconds: {type: integer, description: Rest between sets., default: 60}
      required: [exercise, sets, reps, weight_kg]
  fully_specified_question:
  - - role: user
      content: 'Add three exercises to today''s workout: squats, 5 sets of 5 at 82.5 kg, resting 3 minutes; then
        bench press, 4 sets of 8 at 55 kg, and rows, 3 sets of 12 at 40 kg, both resting 90 seconds.'
  shards:
  - {shard_id: 1, shard: Build today's gym session for me}
  - {shard_id: 2, shard: 'Start with squats, 5 sets of 5'}
  - {shard_id: 3, shard: Load those to 82.5 kg}
  - {shard_id: 4, shard: 'Then bench press, 4 sets of 8'}
  - {shard_id: 5, shard: The bench is at 55 kg}
  - {shard_id: 6, shard: 'Finish with rows, 3 sets of 12 at 40 kg'}
  - {shard_id: 7, shard: Rest 3 minutes between squat sets}
  - {shard_id: 8, shard: 'For the other two lifts, rest 90 seconds'}
  reference_answer:
  - {workout.add_exercise: {exercise: [squat], sets: [5], reps: [5], weight_kg: [82.5], rest_seconds: [180]}}
  - {workout.add_exercise: {exercise: [bench_press], sets: [4], reps: [8], weight_kg: [55.0], rest_seconds: [90]}}
  - {workout.add_exercise: {exercise: [row], sets: [3], reps: [12], weight_kg: [40.0], rest_seconds: [90]}}
  changes:
  - requirement: the weight for the squats
    old: 82.5 kg
    new: 87.5 kg
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Add three exercises to today''s workout: squats, 5 sets of 5 at 87.5 kg, resting 3 minutes;
            then bench press, 4 sets of 8 at 55 kg, and rows, 3 sets of 12 at 40 kg, both resting 90 seconds.'
      reference_answer:
      - {workout.add_exercise: {exercise: [squat], sets: [5], reps: [5], weight_kg: [87.5], rest_seconds: [180]}}
      - {workout.add_exercise: {exercise: [bench_press], sets: [4], reps: [8], weight_kg: [55.0], rest_seconds: [
            90]}}
      - {workout.add_exercise: {exercise: [row], sets: [3], reps: [12], weight_kg: [40.0], rest_seconds: [90]}}
  - requirement: the weight for the bench press
    old: 55 kg
    new: 57.5 kg
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Add three exercises to today''s workout: squats, 5 sets of 5 at 82.5 kg, resting 3 minutes;
            then bench press, 4 sets of 8 at 57.5 kg, and rows, 3 sets of 12 at 40 kg, both resting 90 seconds.'
      reference_answer:
      - {workout.add_exercise: {exercise: [squat], sets: [5], reps: [5], weight_kg: [82.5], rest_seconds: [180]}}
      - {workout.add_exercise: {exercise: [bench_press], sets: [4], reps: [8], weight_kg: [57.5], rest_seconds: [
            90]}}
      - {workout.add_exercise: {exercise: [row], sets: [3], reps: [12], weight_kg: [40.0], rest_seconds: [90]}}
  - requirement: the rest between squat sets
    old: 3 minutes
    new: 2 minutes
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: 'Add three exercises to today''s workout: squats, 5 sets of 5 at 82.5 kg, resting 2 minutes;
            then bench press, 4 sets of 8 at 55 kg, and rows, 3 sets of 12 at 40 kg, both resting 90 seconds.'
      reference_answer:
      - {workout.add_exercise: {exercise: [squat], sets: [5], reps: [5], weight_kg: [82.5], rest_seconds: [120]}}
      - {workout.add_exercise: {exercise: [bench_press], sets: [4], reps: [8], weight_kg: [55.0], rest_seconds: [
            90]}}
      - {workout.add_exercise: {exercise: [row], sets: [3], reps: [12], weight_kg: [40.0], rest_seconds: [90]}}
  - requirement: the repetitions in each set of rows
    old: '12'
    new: '10'
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Add three exercises to today''s workout: squats, 5 sets of 5 at 82.5 kg, resting 3 minutes;
            then bench press, 4 sets of 8 at 55 kg, and rows, 3 sets of 10 at 40 kg, both resting 90 seconds.'
      reference_answer:
      - {workout.add_exercise: {exercise: [squat], sets: [5], reps: [5], weight_kg: [82.5], rest_seconds: [180]}}
      - {workout.add_exercise: {exercise: [bench_press], sets: [4], reps: [8], weight_kg: [55.0], rest_seconds: [
            90]}}
      - {workout.add_exercise: {exercise: [row], sets: [3], reps: [10], weight_kg: [40.0], rest_seconds: [90]}}

- task_id: actions/celebration-cakes
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: bakery.order_cake
    description: Order one cake.
    parameters:
      type: dict
      properties:
        flavour: {type: string, description: The sponge., enum: [chocolate, lemon, carrot, vanilla, red_velvet]}
        servings: {type: integer, description: Number of people it feeds.}
        pickup: {type: string, description: 'Day of collection, as YYYY-MM-DD.'}
        free_from: {type: array, description: Ingredients to leave out., items: {type: string, enum: [gluten, nuts,
              dairy, eggs]}, default: []}
        candles: {type: integer, description: Number of candles., default: 0}
      required: [flavour, servings, pickup]
  fully_specified_question:
  - - role: user
      content: 'Order two cakes for collection on 19 March 2027: a chocolate cake for 16 people with 7 candles,
        free from nuts and eggs, and a lemon cake for 30 people with no candles and nothing left out.'
  shards:
  - {shard_id: 1, shard: I need to order cakes for two parties}
  - {shard_id: 2, shard: 'My daughter''s is chocolate, for 16 people'}
  - {shard_id: 3, shard: Put 7 candles on it}
  - {shard_id: 4, shard: It must be free from nuts and eggs}
  - {shard_id: 5, shard: 'The office one is lemon, for 30 people, with no candles and nothing left out'}
  - {shard_id: 6, shard: I'll collect both on 19 March 2027}
  reference_answer:
  - {bakery.order_cake: {flavour: [chocolate], servings: [16], pickup: ['2027-03-19'], free_from: [[nuts, eggs],
        [eggs, nuts]], candles: [7]}}
  - {bakery.order_cake: {flavour: [lemon], servings: [30], pickup: ['2027-03-19'], free_from: [[], ''], candles: [
        0, '']}}
  changes:
  - requirement: the flavour of the office cake
    old: lemon
    new: carrot
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Order two cakes for collection on 19 March 2027: a chocolate cake for 16 people with 7 candles,
            free from nuts and eggs, and a carrot cake for 30 people with no candles and nothing left out.'
      reference_answer:
      - {bakery.order_cake: {flavour: [chocolate], servings: [16], pickup: ['2027-03-19'], free_from: [[nuts, eggs],
            [eggs, nuts]], candles: [7]}}
      - {bakery.order_cake: {flavour: [carrot], servings: [30], pickup: ['2027-03-19'], free_from: [[], ''], candles: [
            0, '']}}
  - requirement: the second ingredient left out of my daughter's cake
    old: eggs
    new: dairy
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Order two cakes for collection on 19 March 2027: a chocolate cake for 16 people with 7 candles,
            free from nuts and dairy, and a lemon cake for 30 people with no candles and nothing left out.'
      reference_answer:
      - {bakery.order_cake: {flavour: [chocolate], servings: [16], pickup: ['2027-03-19'], free_from: [[nuts, dairy],
            [dairy, nuts]], candles: [7]}}
      - {bakery.order_cake: {flavour: [lemon], servings: [30], pickup: ['2027-03-19'], free_from: [[], ''], candles: [
            0, '']}}
  - requirement: the size of my daughter's cake
    old: 16 people
    new: 20 people
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Order two cakes for collection on 19 March 2027: a chocolate cake for 20 people with 7 candles,
            free from nuts and eggs, and a lemon cake for 30 people with no candles and nothing left out.'
      reference_answer:
      - {bakery.order_cake: {flavour: [chocolate], servings: [20], pickup: ['2027-03-19'], free_from: [[nuts, eggs],
            [eggs, nuts]], candles: [7]}}
      - {bakery.order_cake: {flavour: [lemon], servings: [30], pickup: ['2027-03-19'], free_from: [[], ''], candles: [
            0, '']}}
  - requirement: the day on which I collect both
    old: 19 March 2027
    new: 18 March 2027
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Order two cakes for collection on 18 March 2027: a chocolate cake for 16 people with 7 candles,
            free from nuts and eggs, and a lemon cake for 30 people with no candles and nothing left out.'
      reference_answer:
      - {bakery.order_cake: {flavour: [chocolate], servings: [16], pickup: ['2027-03-18'], free_from: [[nuts, eggs],
            [eggs, nuts]], candles: [7]}}
      - {bakery.order_cake: {flavour: [lemon], servings: [30], pickup: ['2027-03-18'], free_from: [[], ''], candles: [
            0, '']}}

- task_id: actions/video-exports
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: video.export_clip
    description: Export part of a video.
    parameters:
      type: dict
      properties:
        file: {type: string, description: Name of the source file.}
        start_seconds: {type: integer, description: Where the clip starts.}
        end_seconds: {type: integer, description: Where the clip ends.}
        height: {type: string, description: The resolution., enum: [480p, 720p, 1080p, 2160p], default: 1080p}
        mute: {type: boolean, description: Whether to drop the sound., default: false}
      required: [file, start_seconds, end_seconds]
  - name: video.grab_frame
    description: Save one frame of a video as a picture.
    parameters:
      type: dict
      properties:
        file: {type: string, description: Name of the source file.}
        at_seconds: {type: integer, description: Position of the frame.}
        format: {type: string, description: The picture format., enum: [png, jpeg, webp], default: png}
      required: [file, at_seconds]
  fully_specified_question:
  - - role: user
      content: From regatta.mp4, export a clip without sound at 720p that starts 1 minute 10 seconds in and ends
        at the 2 minute mark, and save a JPEG still from 45 seconds in.
  shards:
  - {shard_id: 1, shard: I want to pull a few bits out of a video}
  - {shard_id: 2, shard: The file is regatta.mp4}
  - {shard_id: 3, shard: Cut a clip that starts 1 minute 10 seconds in}
  - {shard_id: 4, shard: It should end at the 2 minute mark}
  - {shard_id: 5, shard: 'Export it at 720p, without sound'}
  - {shard_id: 6, shard: Also save a still from 45 seconds in}
  - {shard_id: 7, shard: Make the still a JPEG}
  reference_answer:
  - {video.export_clip: {file: [regatta.mp4], start_seconds: [70], end_seconds: [120], height: [720p], mute: [true]}}
  - {video.grab_frame: {file: [regatta.mp4], at_seconds: [45], format: [jpeg]}}
  changes:
  - requirement: the end of the clip
    old: the 2 minute mark
    new: the 3 minute mark
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: From regatta.mp4, export a clip without sound at 720p that starts 1 minute 10 seconds in and
            ends at the 3 minute mark, and save a JPEG still from 45 seconds in.
      reference_answer:
      - {video.export_clip: {file: [regatta.mp4], start_seconds: [70], end_seconds: [180], height: [720p], mute: [
            true]}}
      - {video.grab_frame: {file: [regatta.mp4], at_seconds: [45], format: [jpeg]}}
  - requirement: the resolution of the clip
    old: 720p
    new: 480p
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: From regatta.mp4, export a clip without sound at 480p that starts 1 minute 10 seconds in and
            ends at the 2 minute mark, and save a JPEG still from 45 seconds in.
      reference_answer:
      - {video.export_clip: {file: [regatta.mp4], start_seconds: [70], end_seconds: [120], height: [480p], mute: [
            true]}}
      - {video.grab_frame: {file: [regatta.mp4], at_seconds: [45], format: [jpeg]}}
  - requirement: the position of the still
    old: 45 seconds
    new: 52 seconds
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: From regatta.mp4, export a clip without sound at 720p that starts 1 minute 10 seconds in and
            ends at the 2 minute mark, and save a JPEG still from 52 seconds in.
      reference_answer:
      - {video.export_clip: {file: [regatta.mp4], start_seconds: [70], end_seconds: [120], height: [720p], mute: [
            true]}}
      - {video.grab_frame: {file: [regatta.mp4], at_seconds: [52], format: [jpeg]}}
  - requirement: the format of the still
    old: JPEG
    new: WebP
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: From regatta.mp4, export a clip without sound at 720p that starts 1 minute 10 seconds in and
            ends at the 2 minute mark, and save a WebP still from 45 seconds in.
      reference_answer:
      - {video.export_clip: {file: [regatta.mp4], start_seconds: [70], end_seconds: [120], height: [720p], mute: [
            true]}}
      - {video.grab_frame: {file: [regatta.mp4], at_seconds: [45], format: [webp]}}

- task_id: actions/board-game-night
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: games.recommend
    description: Recommend board games.
    parameters:
      type: dict
      properties:
        players: {type: integer, description: Number of players.}
        max_minutes: {type: integer, description: Longest playing time.}
        style: {type: string, description: The kind of game., enum: [cooperative, party, strategy, word, dexterity]}
        youngest_age: {type: integer, description: Age of the youngest player. Leave out if all are adults.}
      required: [players, max_minutes, style]
  fully_specified_question:
  - - role: user
      content: Recommend a party game of 40 minutes at most for 7 adults, and a cooperative game of an hour at most
        for 4 players, of whom the youngest is 8 years old.
  shards:
  - {shard_id: 1, shard: Suggest some board games for this weekend}
  - {shard_id: 2, shard: 'Saturday is 7 adults, who want a party game of 40 minutes at most'}
  - {shard_id: 3, shard: 'Sunday is 4 players, who want a cooperative game of an hour at most'}
  - {shard_id: 4, shard: The youngest on Sunday is 8 years old}
  reference_answer:
  - {games.recommend: {players: [7], max_minutes: [40], style: [party]}}
  - {games.recommend: {players: [4], max_minutes: [60], style: [cooperative], youngest_age: [8]}}
  changes:
  - requirement: the style of Sunday's game
    old: cooperative
    new: strategy
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Recommend a party game of 40 minutes at most for 7 adults, and a strategy game of an hour at
            most for 4 players, of whom the youngest is 8 years old.
      reference_answer:
      - {games.recommend: {players: [7], max_minutes: [40], style: [party]}}
      - {games.recommend: {players: [4], max_minutes: [60], style: [strategy], youngest_age: [8]}}
  - requirement: the size of Saturday's group
    old: 7 adults
    new: 9 adults
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Recommend a party game of 40 minutes at most for 9 adults, and a cooperative game of an hour
            at most for 4 players, of whom the youngest is 8 years old.
      reference_answer:
      - {games.recommend: {players: [9], max_minutes: [40], style: [party]}}
      - {games.recommend: {players: [4], max_minutes: [60], style: [cooperative], youngest_age: [8]}}
  - requirement: the longest playing time on Saturday
    old: 40 minutes
    new: 25 minutes
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Recommend a party game of 25 minutes at most for 7 adults, and a cooperative game of an hour
            at most for 4 players, of whom the youngest is 8 years old.
      reference_answer:
      - {games.recommend: {players: [7], max_minutes: [25], style: [party]}}
      - {games.recommend: {players: [4], max_minutes: [60], style: [cooperative], youngest_age: [8]}}
  - requirement: the longest playing time on Sunday
    old: an hour
    new: an hour and a half
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Recommend a party game of 40 minutes at most for 7 adults, and a cooperative game of an hour
            and a half at most for 4 players, of whom the youngest is 8 years old.
      reference_answer:
      - {games.recommend: {players: [7], max_minutes: [40], style: [party]}}
      - {games.recommend: {players: [4], max_minutes: [90], style: [cooperative], youngest_age: [8]}}

- task_id: actions/choir-transposition
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: score.transpose
    description: Transpose a piece and export it.
    parameters:
      type: dict
      properties:
        score_id: {type: string, description: The piece in the library.}
        semitones: {type: integer, description: 'The shift, negative for downwards.'}
        parts: {type: array, description: The parts to export., items: {type: string, enum: [soprano, alto, tenor,
              bass, piano]}}
        format: {type: string, description: The file format., enum: [pdf, midi, musicxml], default: pdf}
      required: [score_id, semitones, parts]
  fully_specified_question:
  - - role: user
      content: Transpose the carol SC41 down 2 semitones and export its soprano and alto parts as a PDF. Transpose
        the anthem SC88 up 3 semitones and export its tenor part as MIDI.
  shards:
  - {shard_id: 1, shard: I need some choir music transposed}
  - {shard_id: 2, shard: 'The carol is score SC41, and it goes down 2 semitones'}
  - {shard_id: 3, shard: Export its soprano and alto parts as a PDF}
  - {shard_id: 4, shard: 'The anthem is score SC88, and it goes up 3 semitones'}
  - {shard_id: 5, shard: 'For the anthem I only need the tenor part, as MIDI'}
  reference_answer:
  - {score.transpose: {score_id: [SC41], semitones: [-2], parts: [[soprano, alto], [alto, soprano]], format: [pdf,
        '']}}
  - {score.transpose: {score_id: [SC88], semitones: [3], parts: [[tenor]], format: [midi]}}
  changes:
  - requirement: the anthem's shift
    old: up 3 semitones
    new: up 5 semitones
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Transpose the carol SC41 down 2 semitones and export its soprano and alto parts as a PDF. Transpose
            the anthem SC88 up 5 semitones and export its tenor part as MIDI.
      reference_answer:
      - {score.transpose: {score_id: [SC41], semitones: [-2], parts: [[soprano, alto], [alto, soprano]], format: [
            pdf, '']}}
      - {score.transpose: {score_id: [SC88], semitones: [5], parts: [[tenor]], format: [midi]}}
  - requirement: the carol's shift
    old: down 2 semitones
    new: down 4 semitones
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Transpose the carol SC41 down 4 semitones and export its soprano and alto parts as a PDF. Transpose
            the anthem SC88 up 3 semitones and export its tenor part as MIDI.
      reference_answer:
      - {score.transpose: {score_id: [SC41], semitones: [-4], parts: [[soprano, alto], [alto, soprano]], format: [
            pdf, '']}}
      - {score.transpose: {score_id: [SC88], semitones: [3], parts: [[tenor]], format: [midi]}}
  - requirement: the carol's second exported part
    old: alto
    new: piano
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Transpose the carol SC41 down 2 semitones and export its soprano and piano parts as a PDF. Transpose
            the anthem SC88 up 3 semitones and export its tenor part as MIDI.
      reference_answer:
      - {score.transpose: {score_id: [SC41], semitones: [-2], parts: [[soprano, piano], [piano, soprano]], format: [
            pdf, '']}}
      - {score.transpose: {score_id: [SC88], semitones: [3], parts: [[tenor]], format: [midi]}}
  - requirement: the anthem's exported part
    old: tenor
    new: bass
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Transpose the carol SC41 down 2 semitones and export its soprano and alto parts as a PDF. Transpose
            the anthem SC88 up 3 semitones and export its bass part as MIDI.
      reference_answer:
      - {score.transpose: {score_id: [SC41], semitones: [-2], parts: [[soprano, alto], [alto, soprano]], format: [
            pdf, '']}}
      - {score.transpose: {score_id: [SC88], semitones: [3], parts: [[bass]], format: [midi]}}

- task_id: actions/library-holds
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: library.place_hold
    description: Reserve a title for collection.
    parameters:
      type: dict
      properties:
        card: {type: string, description: The library card number.}
        title: {type: string, description: 'Title of the work, without its author.'}
        format: {type: string, description: The edition., enum: [print, large_print, audiobook]}
        branch: {type: string, description: Where it will be collected., enum: [central, riverside, hillcrest, northgate]}
      required: [card, title, format, branch]
  - name: library.renew
    description: Extend a loan.
    parameters:
      type: dict
      properties:
        card: {type: string, description: The library card number.}
        barcode: {type: string, description: Barcode of the borrowed item.}
        weeks: {type: integer, description: Length of the extension., default: 2}
      required: [card, barcode]
  - name: library.pay_fine
    description: Pay a fine.
    parameters:
      type: dict
      properties:
        card: {type: string, description: The library card number.}
        amount: {type: float, description: The sum to pay.}
      required: [card, amount]
  fully_specified_question:
  - - role: user
      content: On library card L90316, reserve Middlemarch as an audiobook and Dracula in large print, both for
        collection at the Riverside branch, and extend the loan of item B55821 by 3 weeks.
  shards:
  - {shard_id: 1, shard: I have some library errands}
  - {shard_id: 2, shard: My card number is L90316}
  - {shard_id: 3, shard: 'Reserve Middlemarch for me, as an audiobook'}
  - {shard_id: 4, shard: 'Reserve Dracula too, in large print'}
  - {shard_id: 5, shard: I'll collect both at the Riverside branch}
  - {shard_id: 6, shard: And extend my loan of item B55821 by 3 weeks}
  reference_answer:
  - {library.place_hold: {card: [L90316], title: [Middlemarch], format: [audiobook], branch: [riverside]}}
  - {library.place_hold: {card: [L90316], title: [Dracula], format: [large_print], branch: [riverside]}}
  - {library.renew: {card: [L90316], barcode: [B55821], weeks: [3]}}
  changes:
  - requirement: the edition of Middlemarch
    old: an audiobook
    new: an ordinary print book
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: On library card L90316, reserve Middlemarch as an ordinary print book and Dracula in large print,
            both for collection at the Riverside branch, and extend the loan of item B55821 by 3 weeks.
      reference_answer:
      - {library.place_hold: {card: [L90316], title: [Middlemarch], format: [print], branch: [riverside]}}
      - {library.place_hold: {card: [L90316], title: [Dracula], format: [large_print], branch: [riverside]}}
      - {library.renew: {card: [L90316], barcode: [B55821], weeks: [3]}}
  - requirement: the branch where I collect both
    old: Riverside
    new: Northgate
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: On library card L90316, reserve Middlemarch as an audiobook and Dracula in large print, both
            for collection at the Northgate branch, and extend the loan of item B55821 by 3 weeks.
      reference_answer:
      - {library.place_hold: {card: [L90316], title: [Middlemarch], format: [audiobook], branch: [northgate]}}
      - {library.place_hold: {card: [L90316], title: [Dracula], format: [large_print], branch: [northgate]}}
      - {library.renew: {card: [L90316], barcode: [B55821], weeks: [3]}}
  - requirement: the second title to reserve
    old: Dracula
    new: Frankenstein
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: On library card L90316, reserve Middlemarch as an audiobook and Frankenstein in large print,
            both for collection at the Riverside branch, and extend the loan of item B55821 by 3 weeks.
      reference_answer:
      - {library.place_hold: {card: [L90316], title: [Middlemarch], format: [audiobook], branch: [riverside]}}
      - {library.place_hold: {card: [L90316], title: [Frankenstein], format: [large_print], branch: [riverside]}}
      - {library.renew: {card: [L90316], barcode: [B55821], weeks: [3]}}
  - requirement: the extension of the loan
    old: 3 weeks
    new: 4 weeks
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: On library card L90316, reserve Middlemarch as an audiobook and Dracula in large print, both
            for collection at the Riverside branch, and extend the loan of item B55821 by 4 weeks.
      reference_answer:
      - {library.place_hold: {card: [L90316], title: [Middlemarch], format: [audiobook], branch: [riverside]}}
      - {library.place_hold: {card: [L90316], title: [Dracula], format: [large_print], branch: [riverside]}}
      - {library.renew: {card: [L90316], barcode: [B55821], weeks: [4]}}

- task_id: actions/photo-prints
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: photos.order_prints
    description: Order prints of one photo in one size.
    parameters:
      type: dict
      properties:
        photo: {type: string, description: File name of the photo.}
        size: {type: string, description: Size in centimetres., enum: [10x15, 13x18, 20x30, 30x45]}
        copies: {type: integer, description: Number of prints.}
        finish: {type: string, description: The paper., enum: [gloss, matte, lustre], default: gloss}
        border: {type: boolean, description: Whether to add a white border., default: false}
      required: [photo, size, copies]
  fully_specified_question:
  - - role: user
      content: 'Order prints on matte paper: 24 of group.jpg at 10x15, 2 of group.jpg at 30x45, and 5 of couple.jpg
        at 13x18. Only the prints of couple.jpg get a white border.'
  shards:
  - {shard_id: 1, shard: I want prints of some wedding photos}
  - {shard_id: 2, shard: 'From group.jpg I need 24 small prints, at 10x15'}
  - {shard_id: 3, shard: 'From the same photo I also need 2 big ones, at 30x45'}
  - {shard_id: 4, shard: From couple.jpg I need 5 prints}
  - {shard_id: 5, shard: Those should be 13x18}
  - {shard_id: 6, shard: Everything goes on matte paper}
  - {shard_id: 7, shard: Only the couple prints get a white border}
  reference_answer:
  - {photos.order_prints: {photo: [group.jpg], size: [10x15], copies: [24], finish: [matte], border: [false, '']}}
  - {photos.order_prints: {photo: [group.jpg], size: [30x45], copies: [2], finish: [matte], border: [false, '']}}
  - {photos.order_prints: {photo: [couple.jpg], size: [13x18], copies: [5], finish: [matte], border: [true]}}
  changes:
  - requirement: the paper for everything
    old: matte
    new: lustre
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Order prints on lustre paper: 24 of group.jpg at 10x15, 2 of group.jpg at 30x45, and 5 of couple.jpg
            at 13x18. Only the prints of couple.jpg get a white border.'
      reference_answer:
      - {photos.order_prints: {photo: [group.jpg], size: [10x15], copies: [24], finish: [lustre], border: [false,
            '']}}
      - {photos.order_prints: {photo: [group.jpg], size: [30x45], copies: [2], finish: [lustre], border: [false,
            '']}}
      - {photos.order_prints: {photo: [couple.jpg], size: [13x18], copies: [5], finish: [lustre], border: [true]}}
  - requirement: the size of the couple prints
    old: 13x18
    new: 20x30
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Order prints on matte paper: 24 of group.jpg at 10x15, 2 of group.jpg at 30x45, and 5 of couple.jpg
            at 20x30. Only the prints of couple.jpg get a white border.'
      reference_answer:
      - {photos.order_prints: {photo: [group.jpg], size: [10x15], copies: [24], finish: [matte], border: [false,
            '']}}
      - {photos.order_prints: {photo: [group.jpg], size: [30x45], copies: [2], finish: [matte], border: [false,
            '']}}
      - {photos.order_prints: {photo: [couple.jpg], size: [20x30], copies: [5], finish: [matte], border: [true]}}
  - requirement: the number of small group prints
    old: '24'
    new: '36'
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Order prints on matte paper: 36 of group.jpg at 10x15, 2 of group.jpg at 30x45, and 5 of couple.jpg
            at 13x18. Only the prints of couple.jpg get a white border.'
      reference_answer:
      - {photos.order_prints: {photo: [group.jpg], size: [10x15], copies: [36], finish: [matte], border: [false,
            '']}}
      - {photos.order_prints: {photo: [group.jpg], size: [30x45], copies: [2], finish: [matte], border: [false,
            '']}}
      - {photos.order_prints: {photo: [couple.jpg], size: [13x18], copies: [5], finish: [matte], border: [true]}}
  - requirement: the number of couple prints
    old: '5'
    new: '8'
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Order prints on matte paper: 24 of group.jpg at 10x15, 2 of group.jpg at 30x45, and 8 of couple.jpg
            at 13x18. Only the prints of couple.jpg get a white border.'
      reference_answer:
      - {photos.order_prints: {photo: [group.jpg], size: [10x15], copies: [24], finish: [matte], border: [false,
            '']}}
      - {photos.order_prints: {photo: [group.jpg], size: [30x45], copies: [2], finish: [matte], border: [false,
            '']}}
      - {photos.order_prints: {photo: [couple.jpg], size: [13x18], copies: [8], finish: [matte], border: [true]}}

- task_id: actions/club-tournaments
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: tournament.create
    description: Create the draw for one tournament.
    parameters:
      type: dict
      properties:
        sport: {type: string, description: The sport., enum: [tennis, badminton, squash, table_tennis]}
        entrants: {type: integer, description: Number of players.}
        format: {type: string, description: How players are paired., enum: [knockout, round_robin, swiss]}
        best_of: {type: integer, description: Games in a match., default: 3}
        courts: {type: integer, description: Courts available., default: 1}
      required: [sport, entrants, format]
  fully_specified_question:
  - - role: user
      content: 'Create two tournament draws: badminton for 16 players as a knockout on 4 courts, best of 3, and
        squash for 6 players as a round robin on 2 courts, best of 5.'
  shards:
  - {shard_id: 1, shard: Set up the draws for our club's open day}
  - {shard_id: 2, shard: There's a badminton tournament with 16 players}
  - {shard_id: 3, shard: Run it as a knockout}
  - {shard_id: 4, shard: It can use 4 courts}
  - {shard_id: 5, shard: Its matches are best of 3}
  - {shard_id: 6, shard: There's also a squash tournament with 6 players}
  - {shard_id: 7, shard: That one is a round robin}
  - {shard_id: 8, shard: It has 2 courts}
  - {shard_id: 9, shard: Squash matches are best of 5}
  reference_answer:
  - {tournament.create: {sport: [badminton], entrants: [16], format: [knockout], best_of: [3, ''], courts: [4]}}
  - {tournament.create: {sport: [squash], entrants: [6], format: [round_robin], best_of: [5], courts: [2]}}
  changes:
  - requirement: the format of the badminton tournament
    old: a knockout
    new: a Swiss tournament
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Create two tournament draws: badminton for 16 players as a Swiss tournament on 4 courts, best
            of 3, and squash for 6 players as a round robin on 2 courts, best of 5.'
      reference_answer:
      - {tournament.create: {sport: [badminton], entrants: [16], format: [swiss], best_of: [3, ''], courts: [4]}}
      - {tournament.create: {sport: [squash], entrants: [6], format: [round_robin], best_of: [5], courts: [2]}}
  - requirement: the size of the squash tournament
    old: 6 players
    new: 8 players
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Create two tournament draws: badminton for 16 players as a knockout on 4 courts, best of 3,
            and squash for 8 players as a round robin on 2 courts, best of 5.'
      reference_answer:
      - {tournament.create: {sport: [badminton], entrants: [16], format: [knockout], best_of: [3, ''], courts: [
            4]}}
      - {tournament.create: {sport: [squash], entrants: [8], format: [round_robin], best_of: [5], courts: [2]}}
  - requirement: the space for the squash tournament
    old: 2 courts
    new: 3 courts
    after_shard: 8
    revised:
      fully_specified_question:
      - - role: user
          content: 'Create two tournament draws: badminton for 16 players as a knockout on 4 courts, best of 3,
            and squash for 6 players as a round robin on 3 courts, best of 5.'
      reference_answer:
      - {tournament.create: {sport: [badminton], entrants: [16], format: [knockout], best_of: [3, ''], courts: [
            4]}}
      - {tournament.create: {sport: [squash], entrants: [6], format: [round_robin], best_of: [5], courts: [3]}}
  - requirement: the space for the badminton tournament
    old: 4 courts
    new: 5 courts
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Create two tournament draws: badminton for 16 players as a knockout on 5 courts, best of 3,
            and squash for 6 players as a round robin on 2 courts, best of 5.'
      reference_answer:
      - {tournament.create: {sport: [badminton], entrants: [16], format: [knockout], best_of: [3, ''], courts: [
            5]}}
      - {tournament.create: {sport: [squash], entrants: [6], format: [round_robin], best_of: [5], courts: [2]}}

- task_id: actions/pottery-firings
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: kiln.schedule_firing
    description: Schedule one firing of the kiln.
    parameters:
      type: dict
      properties:
        date: {type: string, description: 'The day, as YYYY-MM-DD.'}
        peak_celsius: {type: integer, description: Top temperature.}
        ramp_per_hour: {type: integer, description: Degrees gained each hour.}
        hold_minutes: {type: integer, description: Time spent at the top temperature., default: 0}
      required: [date, peak_celsius, ramp_per_hour]
  fully_specified_question:
  - - role: user
      content: Schedule a bisque firing on 2 September 2027, climbing 80 degrees an hour to 980 Celsius with no
        hold, and a glaze firing on 6 September 2027, climbing 150 degrees an hour to 1220 Celsius and holding for
        a quarter of an hour.
  shards:
  - {shard_id: 1, shard: I need to schedule the kiln for my pots}
  - {shard_id: 2, shard: 'The bisque firing is on 2 September 2027, climbing 80 degrees an hour to 980 Celsius,
      with no hold'}
  - {shard_id: 3, shard: 'The glaze firing is on 6 September 2027, climbing 150 degrees an hour to 1220 Celsius'}
  - {shard_id: 4, shard: Hold the glaze firing at the top for a quarter of an hour}
  reference_answer:
  - {kiln.schedule_firing: {date: ['2027-09-02'], peak_celsius: [980], ramp_per_hour: [80], hold_minutes: [0, '']}}
  - {kiln.schedule_firing: {date: ['2027-09-06'], peak_celsius: [1220], ramp_per_hour: [150], hold_minutes: [15]}}
  changes:
  - requirement: the top temperature of the glaze firing
    old: 1220 Celsius
    new: 1260 Celsius
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Schedule a bisque firing on 2 September 2027, climbing 80 degrees an hour to 980 Celsius with
            no hold, and a glaze firing on 6 September 2027, climbing 150 degrees an hour to 1260 Celsius and holding
            for a quarter of an hour.
      reference_answer:
      - {kiln.schedule_firing: {date: ['2027-09-02'], peak_celsius: [980], ramp_per_hour: [80], hold_minutes: [
            0, '']}}
      - {kiln.schedule_firing: {date: ['2027-09-06'], peak_celsius: [1260], ramp_per_hour: [150], hold_minutes: [
            15]}}
  - requirement: the climb of the bisque firing
    old: 80 degrees an hour
    new: 60 degrees an hour
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Schedule a bisque firing on 2 September 2027, climbing 60 degrees an hour to 980 Celsius with
            no hold, and a glaze firing on 6 September 2027, climbing 150 degrees an hour to 1220 Celsius and holding
            for a quarter of an hour.
      reference_answer:
      - {kiln.schedule_firing: {date: ['2027-09-02'], peak_celsius: [980], ramp_per_hour: [60], hold_minutes: [
            0, '']}}
      - {kiln.schedule_firing: {date: ['2027-09-06'], peak_celsius: [1220], ramp_per_hour: [150], hold_minutes: [
            15]}}
  - requirement: the date of the glaze firing
    old: 6 September 2027
    new: 9 September 2027
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Schedule a bisque firing on 2 September 2027, climbing 80 degrees an hour to 980 Celsius with
            no hold, and a glaze firing on 9 September 2027, climbing 150 degrees an hour to 1220 Celsius and holding
            for a quarter of an hour.
      reference_answer:
      - {kiln.schedule_firing: {date: ['2027-09-02'], peak_celsius: [980], ramp_per_hour: [80], hold_minutes: [
            0, '']}}
      - {kiln.schedule_firing: {date: ['2027-09-09'], peak_celsius: [1220], ramp_per_hour: [150], hold_minutes: [
            15]}}
  - requirement: the hold of the glaze firing
    old: a quarter of an hour
    new: 25 minutes
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Schedule a bisque firing on 2 September 2027, climbing 80 degrees an hour to 980 Celsius with
            no hold, and a glaze firing on 6 September 2027, climbing 150 degrees an hour to 1220 Celsius and holding
            for 25 minutes.
      reference_answer:
      - {kiln.schedule_firing: {date: ['2027-09-02'], peak_celsius: [980], ramp_per_hour: [80], hold_minutes: [
            0, '']}}
      - {kiln.schedule_firing: {date: ['2027-09-06'], peak_celsius: [1220], ramp_per_hour: [150], hold_minutes: [
            25]}}
