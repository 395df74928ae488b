timer:
  tools:
    set_timer: {about: Start a timer., label: [string, What the timer is for.], minutes: [integer, Minutes.]}
  slots: {label: [pasta, rice, tea, bread, soup, nap, yoga, homework], minutes: 2..90}
  shards: |
    {Please set|I need} a timer.
    Its label is "<label>".
    It should run for <minutes> minutes.
  question: '{Set|Start} a timer with the label "<label>" for <minutes> minutes.'
  calls: [set_timer label minutes]
  changes: {label: the label = "#", minutes: 'the time = # minutes'}

volume:
  tools:
    set_volume: {about: Set a speaker's volume., room: [string, The room.], level: [integer, The volume level.]}
  slots: {room: &rooms [kitchen, bedroom, office, garage, hall, attic, nursery], level: 2..99}
  shards: |
    {Please change|I want to change} a speaker's volume.
    The room is the <room>.
    {Set it to|I want} level <level>.
  question: Set the volume in the <room> to level <level>.
  calls: [set_volume room level]
  changes: {room: 'the room = the #', level: the volume level}

cart:
  tools:
    add_to_cart: {about: Add an item to the cart., item: [string, The item.], quantity: [integer, How many.]}
  slots: {good: [mug, notebook, candle, kite, scarf, puzzle, umbrella, basket, poster, torch], quantity: 2..50}
  shards: |
    {Please add|I want to add} something to my cart.
    The item is "<good>".
    The quantity is <quantity>.
  question: Add the item "<good>" to my cart, with a quantity of <quantity>.
  calls: [add_to_cart good quantity]
  changes: {good: the item = "#", quantity: the quantity}

table:
  tools:
    book_table: {about: Book a table., name: [string, The guest's name.], people: [integer, Number of people.]}
  slots: {who: people, guests: 2..20}
  shards: |
    {Please book|I'd like to book} a table.
    {The name is|Put it under the name} <who>.
    It is for <guests> people.
  question: '{Book|Reserve} a table for <guests> people under the name <who>.'
  calls: [book_table who guests]
  changes: {who: the name, guests: the number of people}

message:
  tools:
    send_message: {about: Send a message., to: [string, Who gets it.], text: [string, The text.]}
  slots: {who: people, text: [hello, thanks, good luck, well done, call me, see you soon, good night, on my way]}
  shards: |
    {Please send|I want to send} a message.
    {It goes to|Send it to} <who>.
    The text is "<text>".
  question: Send the message "<text>" to <who>.
  calls: [send_message who text]
  changes: {who: the recipient, text: the text = "#"}

dice:
  tools:
    roll_dice: {about: Roll some dice., count: [integer, Number of dice.], sides: [integer, Sides on each die.]}
  slots: {count: 2..30, sides: [4, 6, 8, 10, 12, 20, 100]}
  shards: |
    {Please roll|Roll} some dice for me.
    {Roll|I need} <count> dice.
    Each die has <sides> sides.
  question: Roll <count> dice with <sides> sides each.
  calls: [roll_dice count sides]
  changes: {count: the number of dice, sides: the number of sides}

resize:
  tools:
    resize_image: {about: Resize the image., width: [integer, Width in pixels.], height: [integer, Height in pixels.]}
  slots: {width: 100..1200 by 20, height: 100..900 by 20}
  shards: |
    {Please resize|I need to resize} the image.
    The width {is|should be} <width> pixels.
    The height {is|should be} <height> pixels.
  question: Resize the image to a width of <width> and a height of <height> pixels.
  calls: [resize_image width height]
  changes: {width: 'the width = # pixels', height: 'the height = # pixels'}

rename:
  tools:
    rename_folder: {about: Rename a folder., old_name: [string, Its name now.], new_name: [string, Its new name.]}
  slots: {old: words, new: words}
  shards: |
    {Please rename|I want to rename} a folder.
    It is called "<old>" now.
    Its new name is "<new>".
  question: Rename the folder "<old>" to "<new>".
  calls: [rename_folder old new]
  changes: {old: the folder to rename = "#", new: the new name = "#"}

bus:
  tools:
    find_bus: {about: Find a bus between two cities., origin: [string, First city.], destination: [string, Last city.]}
  slots: {origin: &towns [Leeds, York, Bath, Oxford, Bristol, Derby, Hull, Exeter, Dover, Durham], destination: *towns}
  shards: |
    {Please find|I need} a bus.
    I'm leaving from <origin>.
    I'm going to <destination>.
  question: Find a bus from <origin> to <destination>.
  calls: [find_bus origin destination]
  changes: {origin: the starting city, destination: the destination}

lamp:
  tools:
    set_lamp: {about: Set the lamp., color: [string, The color.], brightness: [integer, Brightness in percent.]}
  slots: {color: [red, blue, green, white, yellow, purple, orange, pink], brightness: 5..100}
  shards: |
    {Please adjust|I want to adjust} the lamp.
    {Make it|The color should be} <color>.
    The brightness should be <brightness> percent.
  question: Set the lamp to the color <color> with a brightness of <brightness> percent.
  calls: [set_lamp color brightness]
  changes: {color: the color, brightness: 'the brightness = # percent'}

score:
  tools:
    add_points: {about: Add points to a player's score., player: [string, The player.], points: [integer, Points.]}
  slots: {who: people, points: 2..99}
  shards: |
    {Please update|I need to update} the scoreboard.
    The player is <who>.
    Add <points> points.
  question: Add <points> points for the player <who>.
  calls: [add_points who points]
  changes: {who: the player, points: the number of points}

locker:
  tools:
    open_locker: {about: Open a locker., number: [integer, The locker's number.]}
  slots: {number: 2..999, what: [coat, bag, helmet, laptop]}
  shards: |
    {Please open|I need you to open} my locker.
    My <what> is inside.
    It is locker number <number>.
  question: Open locker number <number>. My <what> is inside.
  calls: [open_locker number]
  changes: {number: the locker number}

page:
  tools:
    go_to_page: {about: Show one page of the open book., page: [integer, The page number.]}
  slots: {page: 2..600, what: [map, recipe, poem, chart]}
  shards: |
    {Please turn|I want to turn} to another page of this book.
    I'm after the <what>.
    {Go to|Show me} page <page>.
  question: Go to page <page> of this book. I'm after the <what>.
  calls: [go_to_page page]
  changes: {page: the page number}
