- task_id: math/final-exam-target
  task: math
  question: >-
    A course grade is 40% the final exam, and the rest is the average of three tests. Jun scored 71, 85 and
    78 on the tests. What score does he need on the final for a course grade of exactly 82?
  answer: |-
    Average: (71 + 85 + 78) / 3 = 78
    Needed: (100 * 82 - (100 - 40) * 78) / 40 = 88
    #### 88
  shards:
  - shard_id: 1
    shard: what score does Jun need on his final exam?
  - shard_id: 2
    shard: he's aiming for a course grade of exactly 82
  - shard_id: 3
    shard: the final counts for 40% of the grade, and the rest is the plain average of his three tests
  - shard_id: 4
    shard: he got 71 on the first test
  - shard_id: 5
    shard: 85 on the second
  - shard_id: 6
    shard: and 78 on the third
  premises: {target: 82, weight: 40, first: 71, second: 85, third: 78}
  formula: >-
    (100 * target - (100 - weight) * ((first + second + third) / 3)) / weight
  changes:
  - requirement: his score on the first test
    old: '71'
    new: '77'
    after_shard: 4
    revised:
      question: >-
        A course grade is 40% the final exam, and the rest is the average of three tests. Jun scored 77, 85
        and 78 on the tests. What score does he need on the final for a course grade of exactly 82?
      answer: '#### 85'
      premises: {target: 82, weight: 40, first: 77, second: 85, third: 78}
  - requirement: the weight of the final exam
    old: 40%
    new: 50%
    after_shard: 3
    revised:
      question: >-
        A course grade is 50% the final exam, and the rest is the average of three tests. Jun scored 71, 85
        and 78 on the tests. What score does he need on the final for a course grade of exactly 82?
      answer: '#### 86'
      premises: {target: 82, weight: 50, first: 71, second: 85, third: 78}
  - requirement: his score on the third test
    old: '78'
    new: '72'
    after_shard: 6
    revised:
      question: >-
        A course grade is 40% the final exam, and the rest is the average of three tests. Jun scored 71, 85
        and 72 on the tests. What score does he need on the final for a course grade of exactly 82?
      answer: '#### 91'
      premises: {target: 82, weight: 40, first: 71, second: 85, third: 72}
  - requirement: the course grade he is aiming for
    old: '82'
    new: '84'
    after_shard: 2
    revised:
      question: >-
        A course grade is 40% the final exam, and the rest is the average of three tests. Jun scored 71, 85
        and 78 on the tests. What score does he need on the final for a course grade of exactly 84?
      answer: '#### 93'
      premises: {target: 84, weight: 40, first: 71, second: 85, third: 78}

- task_id: math/quiz-penalties
  task: math
  question: >-
    A quiz has 50 questions. A right answer earns 4 points, a wrong one loses 2 points, and a skipped one
    scores nothing. Amara skipped 6 questions and scored 116 points. How many questions did she get right?
  answer: |-
    Answered: 50 - 6 = 44
    Correct: (116 + 2 * 44) / (4 + 2) = 34
    #### 34
  shards:
  - shard_id: 1
    shard: how many quiz questions did Amara get right?
  - shard_id: 2
    shard: the quiz had 50 questions
  - shard_id: 3
    shard: a right answer earns 4 points
  - shard_id: 4
    shard: a wrong answer loses 2 points
  - shard_id: 5
    shard: she skipped 6 questions, which score nothing either way
  - shard_id: 6
    shard: her final score was 116 points
  premises: {questions: 50, right: 4, wrong: 2, skipped: 6, score: 116}
  formula: >-
    (score + wrong * (questions - skipped)) / (right + wrong)
  changes:
  - requirement: the number of questions she skipped
    old: '6'
    new: '9'
    after_shard: 5
    revised:
      question: >-
        A quiz has 50 questions. A right answer earns 4 points, a wrong one loses 2 points, and a skipped
        one scores nothing. Amara skipped 9 questions and scored 116 points. How many questions did she get
        right?
      answer: '#### 33'
      premises: {questions: 50, right: 4, wrong: 2, skipped: 9, score: 116}
  - requirement: the reward for a right answer
    old: 4 points
    new: 2 points
    after_shard: 3
    revised:
      question: >-
        A quiz has 50 questions. A right answer earns 2 points, a wrong one loses 2 points, and a skipped
        one scores nothing. Amara skipped 6 questions and scored 116 points. How many questions did she get
        right?
      answer: '#### 51'
      premises: {questions: 50, right: 2, wrong: 2, skipped: 6, score: 116}
  - requirement: her final score
    old: 116 points
    new: 122 points
    after_shard: 6
    revised:
      question: >-
        A quiz has 50 questions. A right answer earns 4 points, a wrong one loses 2 points, and a skipped
        one scores nothing. Amara skipped 6 questions and scored 122 points. How many questions did she get
        right?
      answer: '#### 35'
      premises: {questions: 50, right: 4, wrong: 2, skipped: 6, score: 122}
  - requirement: the number of questions in the quiz
    old: '50'
    new: '80'
    after_shard: 2
    revised:
      question: >-
        A quiz has 80 questions. A right answer earns 4 points, a wrong one loses 2 points, and a skipped
        one scores nothing. Amara skipped 6 questions and scored 116 points. How many questions did she get
        right?
      answer: '#### 44'
      premises: {questions: 80, right: 4, wrong: 2, skipped: 6, score: 116}

- task_id: math/choir-and-drama
  task: math
  question: >-
    A year group has 180 pupils. Of them, 35% are in the choir and 54 are in the drama club, while 85 are
    in neither. How many pupils are in exactly one of the choir and the drama club?
  answer: |-
    In choir: 180 * 35 / 100 = 63
    In both: 63 + 54 - (180 - 85) = 22
    Exactly one: 63 + 54 - 2 * 22 = 73
    #### 73
  shards:
  - shard_id: 1
    shard: how many pupils are in exactly one of the choir and the drama club?
  - shard_id: 2
    shard: the year group has 180 pupils
  - shard_id: 3
    shard: 35% of them sing in the choir
  - shard_id: 4
    shard: 54 of the year group are in the drama club
  - shard_id: 5
    shard: 85 are in neither
  premises: {pupils: 180, choir: 35, drama: 54, neither: 85}
  formula: >-
    pupils * choir / 100 + drama - 2 * (pupils * choir / 100 + drama - (pupils - neither))
  changes:
  - requirement: the size of the year group
    old: 180 pupils
    new: 200 pupils
    after_shard: 2
    revised:
      question: >-
        A year group has 200 pupils. Of them, 35% are in the choir and 54 are in the drama club, while 85
        are in neither. How many pupils are in exactly one of the choir and the drama club?
      answer: '#### 106'
      premises: {pupils: 200, choir: 35, drama: 54, neither: 85}
  - requirement: the share of pupils in the choir
    old: 35%
    new: 40%
    after_shard: 3
    revised:
      question: >-
        A year group has 180 pupils. Of them, 40% are in the choir and 54 are in the drama club, while 85
        are in neither. How many pupils are in exactly one of the choir and the drama club?
      answer: '#### 64'
      premises: {pupils: 180, choir: 40, drama: 54, neither: 85}
  - requirement: the number of pupils in neither group
    old: '85'
    new: '90'
    after_shard: 5
    revised:
      question: >-
        A year group has 180 pupils. Of them, 35% are in the choir and 54 are in the drama club, while 90
        are in neither. How many pupils are in exactly one of the choir and the drama club?
      answer: '#### 63'
      premises: {pupils: 180, choir: 35, drama: 54, neither: 90}
  - requirement: the number of pupils in the drama club
    old: '54'
    new: '55'
    after_shard: 4
    revised:
      question: >-
        A year group has 180 pupils. Of them, 35% are in the choir and 55 are in the drama club, while 85
        are in neither. How many pupils are in exactly one of the choir and the drama club?
      answer: '#### 72'
      premises: {pupils: 180, choir: 35, drama: 55, neither: 85}

- task_id: math/chess-tournament
  task: math
  question: >-
    A chess tournament has 4 groups of 6 players. Within a group, every pair of players meets 2 times. The
    top 3 of each group then enter a knockout in which each game removes one player, with byes where needed,
    until one is left. How many games are played in all?
  answer: |-
    Group games: 4 * (6 * (6 - 1) / 2) * 2 = 120
    Games: 120 + 4 * 3 - 1 = 131
    #### 131
  shards:
  - shard_id: 1
    shard: how many games get played in the whole chess tournament?
  - shard_id: 2
    shard: it starts with 4 groups
  - shard_id: 3
    shard: each group has 6 players
  - shard_id: 4
    shard: within a group, every pair of players meets 2 times, a game each time
  - shard_id: 5
    shard: the top 3 from each group go on to a knockout
  - shard_id: 6
    shard: each knockout game eliminates one player, with byes as needed, until only the champion is left
  premises: {groups: 4, size: 6, meetings: 2, advance: 3}
  formula: >-
    groups * (size * (size - 1) / 2) * meetings + groups * advance - 1
  changes:
  - requirement: the number of times each pair meets in a group
    old: '2'
    new: '3'
    after_shard: 4
    revised:
      question: >-
        A chess tournament has 4 groups of 6 players. Within a group, every pair of players meets 3 times.
        The top 3 of each group then enter a knockout in which each game removes one player, with byes where
        needed, until one is left. How many games are played in all?
      answer: '#### 191'
      premises: {groups: 4, size: 6, meetings: 3, advance: 3}
  - requirement: the number of players in each group
    old: '6'
    new: '7'
    after_shard: 3
    revised:
      question: >-
        A chess tournament has 4 groups of 7 players. Within a group, every pair of players meets 2 times.
        The top 3 of each group then enter a knockout in which each game removes one player, with byes where
        needed, until one is left. How many games are played in all?
      answer: '#### 179'
      premises: {groups: 4, size: 7, meetings: 2, advance: 3}
  - requirement: the number of players who go on from each group
    old: '3'
    new: '5'
    after_shard: 5
    revised:
      question: >-
        A chess tournament has 4 groups of 6 players. Within a group, every pair of players meets 2 times.
        The top 5 of each group then enter a knockout in which each game removes one player, with byes where
        needed, until one is left. How many games are played in all?
      answer: '#### 139'
      premises: {groups: 4, size: 6, meetings: 2, advance: 5}
  - requirement: the number of groups
    old: '4'
    new: '5'
    after_shard: 2
    revised:
      question: >-
        A chess tournament has 5 groups of 6 players. Within a group, every pair of players meets 2 times.
        The top 3 of each group then enter a knockout in which each game removes one player, with byes where
        needed, until one is left. How many games are played in all?
      answer: '#### 164'
      premises: {groups: 5, size: 6, meetings: 2, advance: 3}

- task_id: math/reading-ramp
  task: math
  question: >-
    A novel has 640 pages. Tove reads 12 pages on the first day, and on each later day 5 more than the day
    before, for 8 days in all. After that she reads 30 pages a day. On which day, counting from the first,
    does she finish?
  answer: |-
    Read so far: 8 * 12 + 5 * (8 * (8 - 1) / 2) = 236
    Last day: 8 + ceil((640 - 236) / 30) = 22
    #### 22
  shards:
  - shard_id: 1
    shard: on which day of reading does Tove finish her novel? give me the day's number
  - shard_id: 2
    shard: the book is 640 pages long
  - shard_id: 3
    shard: on the first day she reads 12 pages
  - shard_id: 4
    shard: each day after that she reads 5 more pages than the day before
  - shard_id: 5
    shard: that build-up lasts 8 days in all, counting the first day
  - shard_id: 6
    shard: from then on she reads a flat 30 pages a day
  premises: {pages: 640, first: 12, step: 5, days: 8, steady: 30}
  formula: >-
    days + ceil((pages - (days * first + step * (days * (days - 1) / 2))) / steady)
  changes:
  - requirement: her flat daily reading after the build-up
    old: 30 pages
    new: 35 pages
    after_shard: 6
    revised:
      question: >-
        A novel has 640 pages. Tove reads 12 pages on the first day, and on each later day 5 more than the
        day before, for 8 days in all. After that she reads 35 pages a day. On which day, counting from the
        first, does she finish?
      answer: '#### 20'
      premises: {pages: 640, first: 12, step: 5, days: 8, steady: 35}
  - requirement: the amount she reads on the first day
    old: 12 pages
    new: 14 pages
    after_shard: 3
    revised:
      question: >-
        A novel has 640 pages. Tove reads 14 pages on the first day, and on each later day 5 more than the
        day before, for 8 days in all. After that she reads 30 pages a day. On which day, counting from the
        first, does she finish?
      answer: '#### 21'
      premises: {pages: 640, first: 14, step: 5, days: 8, steady: 30}
  - requirement: the daily increase in her reading
    old: 5 pages
    new: 4 pages
    after_shard: 4
    revised:
      question: >-
        A novel has 640 pages. Tove reads 12 pages on the first day, and on each later day 4 more than the
        day before, for 8 days in all. After that she reads 30 pages a day. On which day, counting from the
        first, does she finish?
      answer: '#### 23'
      premises: {pages: 640, first: 12, step: 4, days: 8, steady: 30}
  - requirement: the length of the book
    old: 640 pages
    new: 720 pages
    after_shard: 2
    revised:
      question: >-
        A novel has 720 pages. Tove reads 12 pages on the first day, and on each later day 5 more than the
        day before, for 8 days in all. After that she reads 30 pages a day. On which day, counting from the
        first, does she finish?
      answer: '#### 25'
      premises: {pages: 720, first: 12, step: 5, days: 8, steady: 30}

- task_id: math/aunt-and-nephew
  task: math
  question: >-
    Farida is 3 times as old as her nephew Sami. Her husband is 3 years older than she is. In 5 years, the
    ages of the three will add up to 81. How old is Farida now?
  answer: |-
    Sami: (81 - 3 * 5 - 3) / (2 * 3 + 1) = 9
    Farida: 3 * 9 = 27
    #### 27
  shards:
  - shard_id: 1
    shard: how old is Farida now?
  - shard_id: 2
    shard: she's 3 times as old as her nephew Sami
  - shard_id: 3
    shard: her husband is 3 years older than she is
  - shard_id: 4
    shard: in 5 years, her age, her husband's and Sami's will add up to 81
  premises: {times: 3, older: 3, years: 5, total: 81}
  formula: >-
    times * ((total - 3 * years - older) / (2 * times + 1))
  changes:
  - requirement: her age as a multiple of Sami's
    old: 3 times
    new: 4 times
    after_shard: 2
    revised:
      question: >-
        Farida is 4 times as old as her nephew Sami. Her husband is 3 years older than she is. In 5 years,
        the ages of the three will add up to 81. How old is Farida now?
      answer: '#### 28'
      premises: {times: 4, older: 3, years: 5, total: 81}
  - requirement: the time until their ages reach that sum
    old: 5 years
    new: 12 years
    after_shard: 4
    revised:
      question: >-
        Farida is 3 times as old as her nephew Sami. Her husband is 3 years older than she is. In 12 years,
        the ages of the three will add up to 81. How old is Farida now?
      answer: '#### 18'
      premises: {times: 3, older: 3, years: 12, total: 81}
  - requirement: the future sum of their ages
    old: '81'
    new: '88'
    after_shard: 4
    revised:
      question: >-
        Farida is 3 times as old as her nephew Sami. Her husband is 3 years older than she is. In 5 years,
        the ages of the three will add up to 88. How old is Farida now?
      answer: '#### 30'
      premises: {times: 3, older: 3, years: 5, total: 88}
  - requirement: the age gap between Farida and her husband
    old: 3 years
    new: 10 years
    after_shard: 3
    revised:
      question: >-
        Farida is 3 times as old as her nephew Sami. Her husband is 10 years older than she is. In 5 years,
        the ages of the three will add up to 81. How old is Farida now?
      answer: '#### 24'
      premises: {times: 3, older: 10, years: 5, total: 81}

- task_id: math/theatre-rows
  task: math
  question: >-
    A school theatre has 12 rows. The first row has 14 seats, and each row has 2 more than the one before.
    The first 3 rows cost $15 a seat and the others $9 a seat. Every seat is sold, except for 11 in the last
    row. How many dollars do the tickets bring in?
  answer: |-
    Seats: 12 * 14 + 2 * (12 * (12 - 1) / 2) = 300
    Premium seats: 3 * 14 + 2 * (3 * (3 - 1) / 2) = 48
    Sales: 48 * 15 + (300 - 48 - 11) * 9 = 2889
    #### 2889
  shards:
  - shard_id: 1
    shard: how much did ticket sales for the school play bring in?
  - shard_id: 2
    shard: the theatre has 12 rows
  - shard_id: 3
    shard: the front row has 14 seats
  - shard_id: 4
    shard: every row has 2 more seats than the one in front of it
  - shard_id: 5
    shard: the first 3 rows are the premium ones
  - shard_id: 6
    shard: a premium seat costs $15
  - shard_id: 7
    shard: every other seat costs $9
  - shard_id: 8
    shard: it sold out, except for 11 seats in the last row
  premises: {rows: 12, first: 14, step: 2, premium: 3, front: 15, back: 9, empty: 11}
  formula: >-
    (premium * first + step * (premium * (premium - 1) / 2)) * front + (rows * first + step * (rows * (rows
    - 1) / 2) - (premium * first + step * (premium * (premium - 1) / 2)) - empty) * back
  changes:
  - requirement: the price of a seat outside the premium rows
    old: $9
    new: $10
    after_shard: 7
    revised:
      question: >-
        A school theatre has 12 rows. The first row has 14 seats, and each row has 2 more than the one before.
        The first 3 rows cost $15 a seat and the others $10 a seat. Every seat is sold, except for 11 in the
        last row. How many dollars do the tickets bring in?
      answer: '#### 3130'
      premises: {rows: 12, first: 14, step: 2, premium: 3, front: 15, back: 10, empty: 11}
  - requirement: the number of seats in the front row
    old: '14'
    new: '13'
    after_shard: 3
    revised:
      question: >-
        A school theatre has 12 rows. The first row has 13 seats, and each row has 2 more than the one before.
        The first 3 rows cost $15 a seat and the others $9 a seat. Every seat is sold, except for 11 in the
        last row. How many dollars do the tickets bring in?
      answer: '#### 2763'
      premises: {rows: 12, first: 13, step: 2, premium: 3, front: 15, back: 9, empty: 11}
  - requirement: the number of premium rows
    old: '3'
    new: '4'
    after_shard: 5
    revised:
      question: >-
        A school theatre has 12 rows. The first row has 14 seats, and each row has 2 more than the one before.
        The first 4 rows cost $15 a seat and the others $9 a seat. Every seat is sold, except for 11 in the
        last row. How many dollars do the tickets bring in?
      answer: '#### 3009'
      premises: {rows: 12, first: 14, step: 2, premium: 4, front: 15, back: 9, empty: 11}
  - requirement: the number of rows in the theatre
    old: '12'
    new: '13'
    after_shard: 2
    revised:
      question: >-
        A school theatre has 13 rows. The first row has 14 seats, and each row has 2 more than the one before.
        The first 3 rows cost $15 a seat and the others $9 a seat. Every seat is sold, except for 11 in the
        last row. How many dollars do the tickets bring in?
      answer: '#### 3231'
      premises: {rows: 13, first: 14, step: 2, premium: 3, front: 15, back: 9, empty: 11}

- task_id: math/class-president-vote
  task: math
  question: >-
    A school has 850 students, and 72% of them voted for president. Of the ballots, 14 were spoiled. Of the
    valid votes, Lev got 130, and Mina and Oskar got all the others, with Mina getting 46 more than Oskar.
    How many votes did Mina get?
  answer: |-
    Valid: 850 * 72 / 100 - 14 = 598
    Mina: (598 - 130 + 46) / 2 = 257
    #### 257
  shards:
  - shard_id: 1
    shard: how many votes did Mina get for student president?
  - shard_id: 2
    shard: the school has 850 students
  - shard_id: 3
    shard: 72% of them cast a ballot, one each
  - shard_id: 4
    shard: 14 ballots were spoiled and didn't count
  - shard_id: 5
    shard: the only other candidates were Lev and Oskar
  - shard_id: 6
    shard: Lev got 130 votes
  - shard_id: 7
    shard: Mina beat Oskar by 46 votes
  premises: {students: 850, turnout: 72, spoiled: 14, lev: 130, margin: 46}
  formula: >-
    (students * turnout / 100 - spoiled - lev + margin) / 2
  changes:
  - requirement: the share of students who cast a ballot
    old: 72%
    new: 76%
    after_shard: 3
    revised:
      question: >-
        A school has 850 students, and 76% of them voted for president. Of the ballots, 14 were spoiled. Of
        the valid votes, Lev got 130, and Mina and Oskar got all the others, with Mina getting 46 more than
        Oskar. How many votes did Mina get?
      answer: '#### 274'
      premises: {students: 850, turnout: 76, spoiled: 14, lev: 130, margin: 46}
  - requirement: the number of votes Lev got
    old: '130'
    new: '140'
    after_shard: 6
    revised:
      question: >-
        A school has 850 students, and 72% of them voted for president. Of the ballots, 14 were spoiled. Of
        the valid votes, Lev got 140, and Mina and Oskar got all the others, with Mina getting 46 more than
        Oskar. How many votes did Mina get?
      answer: '#### 252'
      premises: {students: 850, turnout: 72, spoiled: 14, lev: 140, margin: 46}
  - requirement: Mina's lead over Oskar
    old: 46 votes
    new: 48 votes
    after_shard: 7
    revised:
      question: >-
        A school has 850 students, and 72% of them voted for president. Of the ballots, 14 were spoiled. Of
        the valid votes, Lev got 130, and Mina and Oskar got all the others, with Mina getting 48 more than
        Oskar. How many votes did Mina get?
      answer: '#### 258'
      premises: {students: 850, turnout: 72, spoiled: 14, lev: 130, margin: 48}
  - requirement: the number of spoiled ballots
    old: '14'
    new: '16'
    after_shard: 4
    revised:
      question: >-
        A school has 850 students, and 72% of them voted for president. Of the ballots, 16 were spoiled. Of
        the valid votes, Lev got 130, and Mina and Oskar got all the others, with Mina getting 46 more than
        Oskar. How many votes did Mina get?
      answer: '#### 256'
      premises: {students: 850, turnout: 72, spoiled: 16, lev: 130, margin: 46}

- task_id: math/swim-meet-length
  task: math
  question: >-
    A swim meet has 58 swimmers in a pool with 8 lanes. Everyone swims in one heat, and there are as few heats
    as possible. Each heat takes 4 minutes, with 3 minutes between one heat and the next. After the last heat
    there is a break of 20 minutes, then a final that takes as long as a heat, followed at once by a 15-minute
    ceremony. How many minutes does the meet last?
  answer: |-
    Heats: ceil(58 / 8) = 8
    Minutes: 8 * 4 + (8 - 1) * 3 + 20 + 4 + 15 = 92
    #### 92
  shards:
  - shard_id: 1
    shard: how many minutes will the swim meet last?
  - shard_id: 2
    shard: 58 swimmers have entered, and each swims in one heat
  - shard_id: 3
    shard: the pool has 8 lanes, a swimmer to a lane, and we run as few heats as we can
  - shard_id: 4
    shard: a heat takes 4 minutes
  - shard_id: 5
    shard: there's a 3 minute gap between one heat and the next
  - shard_id: 6
    shard: after the last heat comes a break of 20 minutes instead of a gap
  - shard_id: 7
    shard: then there's a single final, which takes as long as a heat
  - shard_id: 8
    shard: straight after that is a 15 minute medal ceremony, and that's the end
  premises: {swimmers: 58, lanes: 8, heat: 4, gap: 3, pause: 20, ceremony: 15}
  formula: >-
    ceil(swimmers / lanes) * heat + (ceil(swimmers / lanes) - 1) * gap + pause + heat + ceremony
  changes:
  - requirement: the break after the last heat
    old: 20 minutes
    new: 25 minutes
    after_shard: 6
    revised:
      question: >-
        A swim meet has 58 swimmers in a pool with 8 lanes. Everyone swims in one heat, and there are as few
        heats as possible. Each heat takes 4 minutes, with 3 minutes between one heat and the next. After
        the last heat there is a break of 25 minutes, then a final that takes as long as a heat, followed
        at once by a 15-minute ceremony. How many minutes does the meet last?
      answer: '#### 97'
      premises: {swimmers: 58, lanes: 8, heat: 4, gap: 3, pause: 25, ceremony: 15}
  - requirement: the time a heat takes
    old: 4 minutes
    new: 5 minutes
    after_shard: 4
    revised:
      question: >-
        A swim meet has 58 swimmers in a pool with 8 lanes. Everyone swims in one heat, and there are as few
        heats as possible. Each heat takes 5 minutes, with 3 minutes between one heat and the next. After
        the last heat there is a break of 20 minutes, then a final that takes as long as a heat, followed
        at once by a 15-minute ceremony. How many minutes does the meet last?
      answer: '#### 101'
      premises: {swimmers: 58, lanes: 8, heat: 5, gap: 3, pause: 20, ceremony: 15}
  - requirement: the number of lanes
    old: '8'
    new: '9'
    after_shard: 3
    revised:
      question: >-
        A swim meet has 58 swimmers in a pool with 9 lanes. Everyone swims in one heat, and there are as few
        heats as possible. Each heat takes 4 minutes, with 3 minutes between one heat and the next. After
        the last heat there is a break of 20 minutes, then a final that takes as long as a heat, followed
        at once by a 15-minute ceremony. How many minutes does the meet last?
      answer: '#### 85'
      premises: {swimmers: 58, lanes: 9, heat: 4, gap: 3, pause: 20, ceremony: 15}
  - requirement: the gap between heats
    old: 3 minutes
    new: 5 minutes
    after_shard: 5
    revised:
      question: >-
        A swim meet has 58 swimmers in a pool with 8 lanes. Everyone swims in one heat, and there are as few
        heats as possible. Each heat takes 4 minutes, with 5 minutes between one heat and the next. After
        the last heat there is a break of 20 minutes, then a final that takes as long as a heat, followed
        at once by a 15-minute ceremony. How many minutes does the meet last?
      answer: '#### 106'
      premises: {swimmers: 58, lanes: 8, heat: 4, gap: 5, pause: 20, ceremony: 15}

- task_id: math/sponsored-laps
  task: math
  question: >-
    At a charity run, Idris runs 18 laps. He has 7 sponsors who each pay $2 a lap and 4 who each give a flat
    $25. His grandmother pays $6 for each lap beyond his first 10. A local firm matches 50% of all that money,
    up to a limit of $180. How many dollars does he raise in all?
  answer: |-
    Pledged: 18 * 7 * 2 + 4 * 25 + (18 - 10) * 6 = 400
    Raised: 400 + min(400 * 50 / 100, 180) = 580
    #### 580
  shards:
  - shard_id: 1
    shard: how much did Idris raise in total at the charity run?
  - shard_id: 2
    shard: he ran 18 laps
  - shard_id: 3
    shard: he had 7 sponsors who pay by the lap
  - shard_id: 4
    shard: each of them pays $2 a lap
  - shard_id: 5
    shard: another 4 people each gave a flat amount
  - shard_id: 6
    shard: that flat amount was $25
  - shard_id: 7
    shard: separately, his grandmother pays $6 a lap
  - shard_id: 8
    shard: but only for the laps beyond his first 10
  - shard_id: 9
    shard: a local firm adds 50% of everything those people gave
  - shard_id: 10
    shard: though the firm won't pay more than $180
  premises: {laps: 18, lap_sponsors: 7, per_lap: 2, flat_sponsors: 4, flat: 25, bonus: 6, hurdle: 10, match: 50,
    cap: 180}
  formula: >-
    laps * lap_sponsors * per_lap + flat_sponsors * flat + (laps - hurdle) * bonus + min((laps * lap_sponsors
    * per_lap + flat_sponsors * flat + (laps - hurdle) * bonus) * match / 100, cap)
  changes:
  - requirement: the flat amount that each of those people gave
    old: $25
    new: $20
    after_shard: 6
    revised:
      question: >-
        At a charity run, Idris runs 18 laps. He has 7 sponsors who each pay $2 a lap and 4 who each give
        a flat $20. His grandmother pays $6 for each lap beyond his first 10. A local firm matches 50% of
        all that money, up to a limit of $180. How many dollars does he raise in all?
      answer: '#### 560'
      premises: {laps: 18, lap_sponsors: 7, per_lap: 2, flat_sponsors: 4, flat: 20, bonus: 6, hurdle: 10,
        match: 50, cap: 180}
  - requirement: the limit on what the firm pays
    old: $180
    new: $150
    after_shard: 10
    revised:
      question: >-
        At a charity run, Idris runs 18 laps. He has 7 sponsors who each pay $2 a lap and 4 who each give
        a flat $25. His grandmother pays $6 for each lap beyond his first 10. A local firm matches 50% of
        all that money, up to a limit of $150. How many dollars does he raise in all?
      answer: '#### 550'
      premises: {laps: 18, lap_sponsors: 7, per_lap: 2, flat_sponsors: 4, flat: 25, bonus: 6, hurdle: 10,
        match: 50, cap: 150}
  - requirement: his grandmother's rate for a lap
    old: $6
    new: $5
    after_shard: 7
    revised:
      question: >-
        At a charity run, Idris runs 18 laps. He has 7 sponsors who each pay $2 a lap and 4 who each give
        a flat $25. His grandmother pays $5 for each lap beyond his first 10. A local firm matches 50% of
        all that money, up to a limit of $180. How many dollars does he raise in all?
      answer: '#### 572'
      premises: {laps: 18, lap_sponsors: 7, per_lap: 2, flat_sponsors: 4, flat: 25, bonus: 5, hurdle: 10,
        match: 50, cap: 180}
  - requirement: the number of laps he ran
    old: '18'
    new: '19'
    after_shard: 2
    revised:
      question: >-
        At a charity run, Idris runs 19 laps. He has 7 sponsors who each pay $2 a lap and 4 who each give
        a flat $25. His grandmother pays $6 for each lap beyond his first 10. A local firm matches 50% of
        all that money, up to a limit of $180. How many dollars does he raise in all?
      answer: '#### 600'
      premises: {laps: 19, lap_sponsors: 7, per_lap: 2, flat_sponsors: 4, flat: 25, bonus: 6, hurdle: 10,
        match: 50, cap: 180}
