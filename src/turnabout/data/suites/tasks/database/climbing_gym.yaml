- task_id: database/hardest-top-per-climber
  task: database
  shards:
    - {shard_id: 1, shard: "I'm drawing up the table for our club league"}
    - {shard_id: 2, shard: "only attempts that were topped count"}
    - {shard_id: 3, shard: "and only if they took 240 seconds or less"}
    - {shard_id: 4, shard: "it's for climbers younger than 35 years"}
    - {shard_id: 5, shard: "crack routes aren't part of the league"}
    - {shard_id: 6, shard: "for each climber with a counting attempt, show the name and the highest grade among those attempts"}
    - {shard_id: 7, shard: "the last column is how many different routes they topped that way"}
  fully_specified_question: >-
    Take the attempts that were topped in at most 240 seconds on routes that are not crack style. For each climber
    younger than 35 years with any, give the name, the highest grade among them and the number of different routes
    topped.
  reference_sql: >-
    SELECT c.name, MAX(r.grade), COUNT(DISTINCT r.id) FROM climbers c JOIN attempts a ON a.climber_id = c.id JOIN
    routes r ON r.id = a.route_id WHERE a.outcome = 'topped' AND c.age < 35 AND r.style <> 'crack' AND a.seconds <=
    240 GROUP BY c.id
  schema_sql: &schema |
    CREATE TABLE climbers (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      age INTEGER NOT NULL,
      height_cm INTEGER NOT NULL,
      pass_type TEXT NOT NULL, -- 'monthly', 'annual', 'punch'
      coach_id INTEGER REFERENCES climbers(id) -- NULL if uncoached
    );
    CREATE TABLE walls (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      zone TEXT NOT NULL, -- 'east', 'west', 'yard'
      height_m INTEGER NOT NULL
    );
    CREATE TABLE routes (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      wall_id INTEGER NOT NULL REFERENCES walls(id),
      grade INTEGER NOT NULL, -- higher is harder
      colour TEXT NOT NULL, -- 'red', 'blue', 'green'
      style TEXT NOT NULL, -- 'slab', 'overhang', 'crack'
      holds INTEGER NOT NULL
    );
    CREATE TABLE attempts (
      id INTEGER PRIMARY KEY,
      climber_id INTEGER NOT NULL REFERENCES climbers(id),
      route_id INTEGER NOT NULL REFERENCES routes(id),
      tried_on TEXT NOT NULL, -- YYYY-MM-DD
      outcome TEXT NOT NULL, -- 'topped', 'fell', 'retreated'
      seconds INTEGER NOT NULL,
      rating INTEGER -- stars given to the route; NULL if unrated
    );
  db_sql: &databases
    - |
      CREATE TABLE climbers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, age INTEGER NOT NULL, height_cm
        INTEGER NOT NULL, pass_type TEXT NOT NULL, coach_id INTEGER REFERENCES climbers(id));
      CREATE TABLE walls (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, zone TEXT NOT NULL, height_m INTEGER NOT
        NULL);
      CREATE TABLE routes (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, wall_id INTEGER NOT NULL REFERENCES
        walls(id), grade INTEGER NOT NULL, colour TEXT NOT NULL, style TEXT NOT NULL, holds INTEGER NOT NULL);
      CREATE TABLE attempts (id INTEGER PRIMARY KEY, climber_id INTEGER NOT NULL REFERENCES climbers(id), route_id
        INTEGER NOT NULL REFERENCES routes(id), tried_on TEXT NOT NULL, outcome TEXT NOT NULL, seconds INTEGER NOT
        NULL, rating INTEGER);
      INSERT INTO climbers VALUES
        (1,'Lena Roth',23,165,'monthly',NULL), (2,'Rosa Vega',24,165,'punch',1), (3,'Ada Noor',28,185,'annual',NULL),
        (4,'Omar Aziz',45,160,'annual',2), (5,'Femi Ade',17,170,'monthly',4), (6,'Ivo Petrov',30,180,'annual',1),
        (7,'Hana Sato',30,155,'punch',1), (8,'Nia Cole',19,175,'monthly',2), (9,'Tove Dahl',30,165,'punch',4),
        (10,'Sam Whit',39,190,'punch',5), (11,'Vic Stone',32,180,'monthly',3), (12,'Pia Conti',37,185,'monthly',3),
        (13,'Kai Moana',36,175,'annual',3), (14,'Uma Nair',26,165,'annual',5);
      INSERT INTO walls VALUES
        (1,'Tower','east',6), (2,'Roof','west',15), (3,'Fin','west',16), (4,'Prow','west',16), (5,'Cave','yard',8),
        (6,'Barrel','east',12), (7,'Wave','west',16);
      INSERT INTO routes VALUES
        (1,'Ember',7,8,'red','slab',12), (2,'Skyhook',6,4,'red','overhang',12), (3,'Crux',5,8,'blue','overhang',14),
        (4,'Slow Burn',7,2,'green','overhang',24), (5,'Zigzag',6,3,'blue','crack',16),
        (6,'Sidewinder',5,7,'green','overhang',26), (7,'Mantle',5,2,'green','slab',22),
        (8,'Drift',7,9,'green','overhang',24), (9,'Ladder',7,8,'blue','overhang',22),
        (10,'Moonwalk',1,4,'green','slab',12), (11,'Tiptoe',6,2,'blue','crack',40),
        (12,'Last Call',3,7,'green','crack',12), (13,'Pinch Me',7,5,'green','overhang',40),
        (14,'Top Hat',6,3,'green','overhang',28), (15,'Heel Hook',6,9,'red','slab',18),
        (16,'Ripple',3,8,'red','slab',32), (17,'Knuckle',3,6,'green','slab',28),
        (18,'Big Reach',5,7,'red','overhang',26);
      INSERT INTO attempts VALUES
        (1,5,4,'2024-02-15','fell',250,NULL), (2,14,4,'2023-10-15','retreated',180,2),
        (3,8,8,'2024-01-01','topped',70,NULL), (4,1,18,'2024-08-15','topped',90,2),
        (5,2,1,'2024-09-30','retreated',80,2), (6,12,11,'2023-11-09','topped',220,4),
        (7,10,5,'2025-01-31','retreated',240,2), (8,14,12,'2024-11-22','fell',190,3),
        (9,8,15,'2024-08-01','retreated',190,1), (10,5,6,'2024-01-09','fell',190,4), (11,8,10,'2025-02-15','fell',80,3),
        (12,1,11,'2024-12-31','retreated',240,1), (13,9,12,'2024-02-22','fell',300,1),
        (14,5,6,'2024-01-09','topped',180,4), (15,11,12,'2024-06-30','retreated',180,5),
        (16,3,12,'2024-08-15','retreated',110,2), (17,13,3,'2024-11-15','topped',130,1),
        (18,4,1,'2024-03-31','topped',250,1), (19,4,9,'2024-10-09','topped',190,NULL),
        (20,7,17,'2024-08-09','topped',120,NULL), (21,12,14,'2024-04-09','fell',260,3),
        (22,1,1,'2024-05-09','retreated',270,2), (23,9,7,'2024-04-01','topped',70,3),
        (24,10,10,'2024-08-01','fell',260,5), (25,9,8,'2025-03-22','retreated',100,NULL),
        (26,7,9,'2025-01-15','retreated',250,5), (27,7,6,'2025-01-01','topped',150,2),
        (28,5,2,'2024-07-31','fell',160,1), (29,12,5,'2024-04-01','topped',300,4),
        (30,2,10,'2025-02-01','retreated',210,3), (31,14,16,'2024-01-31','retreated',160,NULL),
        (32,2,18,'2024-12-09','topped',260,5), (33,10,5,'2024-02-09','retreated',260,NULL),
        (34,4,18,'2023-10-31','fell',60,1), (35,5,3,'2024-04-09','fell',150,3), (36,4,1,'2024-05-01','retreated',200,4),
        (37,3,9,'2024-11-22','retreated',250,5), (38,8,6,'2023-10-22','fell',60,2),
        (39,12,5,'2024-04-09','topped',90,5), (40,7,1,'2024-03-09','fell',170,NULL),
        (41,12,14,'2024-09-22','topped',100,1), (42,14,3,'2025-01-22','topped',240,4),
        (43,4,4,'2024-11-30','topped',160,NULL), (44,7,16,'2024-01-01','topped',230,2),
        (45,3,16,'2024-11-09','fell',70,5), (46,14,3,'2024-03-09','retreated',120,NULL),
        (47,7,10,'2024-04-30','topped',110,NULL), (48,4,12,'2023-11-15','retreated',270,3),
        (49,2,9,'2024-06-15','retreated',260,4), (50,4,2,'2024-04-15','retreated',180,NULL),
        (51,1,11,'2024-12-09','retreated',220,1), (52,5,10,'2024-03-01','retreated',240,NULL),
        (53,12,13,'2023-11-09','fell',300,3), (54,3,15,'2024-05-01','topped',230,4),
        (55,3,6,'2025-03-01','fell',190,NULL), (56,5,16,'2024-02-15','fell',120,NULL),
        (57,7,18,'2024-11-09','retreated',120,2), (58,9,7,'2024-04-30','retreated',120,1),
        (59,3,10,'2024-01-22','retreated',100,2), (60,8,6,'2024-03-22','retreated',270,NULL),
        (61,5,10,'2024-11-01','topped',90,NULL), (62,6,14,'2025-02-28','fell',70,NULL),
        (63,13,14,'2024-12-01','retreated',260,3), (64,8,8,'2024-03-09','fell',270,4),
        (65,1,7,'2024-10-01','topped',150,5), (66,13,3,'2024-08-22','fell',150,4);
    - |
      CREATE TABLE climbers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, age INTEGER NOT NULL, height_cm
        INTEGER NOT NULL, pass_type TEXT NOT NULL, coach_id INTEGER REFERENCES climbers(id));
      CREATE TABLE walls (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, zone TEXT NOT NULL, height_m INTEGER NOT
        NULL);
      CREATE TABLE routes (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, wall_id INTEGER NOT NULL REFERENCES
        walls(id), grade INTEGER NOT NULL, colour TEXT NOT NULL, style TEXT NOT NULL, holds INTEGER NOT NULL);
      CREATE TABLE attempts (id INTEGER PRIMARY KEY, climber_id INTEGER NOT NULL REFERENCES climbers(id), route_id
        INTEGER NOT NULL REFERENCES routes(id), tried_on TEXT NOT NULL, outcome TEXT NOT NULL, seconds INTEGER NOT
        NULL, rating INTEGER);
      INSERT INTO climbers VALUES
        (1,'Uma Nair',18,190,'monthly',NULL), (2,'Omar Aziz',43,170,'annual',1), (3,'Ben Okafor',19,185,'annual',2),
        (4,'Vic Stone',17,155,'punch',3), (5,'Jo Tanner',26,165,'punch',1), (6,'Ada Noor',22,165,'annual',4),
        (7,'Gus Lind',17,180,'annual',NULL), (8,'Cleo Marsh',43,155,'punch',2), (9,'Ivo Petrov',39,165,'punch',1),
        (10,'Nia Cole',20,160,'annual',1), (11,'Milo Diaz',29,160,'monthly',3), (12,'Femi Ade',35,190,'punch',5),
        (13,'Dev Rao',30,170,'monthly',NULL), (14,'Tove Dahl',24,190,'punch',3);
      INSERT INTO walls VALUES
        (1,'Arch','west',9), (2,'Prow','yard',12), (3,'Barrel','east',13), (4,'Tower','east',18), (5,'Fin','yard',18),
        (6,'Wave','east',18), (7,'Roof','east',11);
      INSERT INTO routes VALUES
        (1,'Mantle',5,5,'red','slab',18), (2,'Moonwalk',5,5,'blue','overhang',28),
        (3,'Drift',2,2,'green','overhang',34), (4,'Sidewinder',6,7,'green','slab',26), (5,'Ladder',1,2,'red','slab',14),
        (6,'Zigzag',4,4,'green','overhang',40), (7,'Ripple',6,6,'green','slab',12), (8,'Knuckle',3,4,'red','slab',12),
        (9,'Tiptoe',1,6,'red','slab',38), (10,'Crux',7,8,'green','overhang',12), (11,'Big Reach',3,7,'blue','slab',12),
        (12,'Gecko',7,6,'red','crack',36), (13,'Skyhook',5,5,'green','crack',38), (14,'Ember',4,6,'blue','slab',26),
        (15,'Slow Burn',4,9,'blue','slab',22), (16,'Heel Hook',5,8,'green','overhang',32),
        (17,'Top Hat',4,2,'blue','crack',20), (18,'Pinch Me',5,7,'green','slab',32);
      INSERT INTO attempts VALUES
        (1,13,12,'2024-06-09','retreated',70,2), (2,14,13,'2025-03-15','retreated',300,3),
        (3,11,5,'2024-07-31','retreated',100,1), (4,1,3,'2024-06-30','topped',270,5),
        (5,2,10,'2024-12-31','retreated',240,4), (6,3,12,'2024-10-22','retreated',100,2),
        (7,4,17,'2023-12-01','topped',90,NULL), (8,2,7,'2024-10-09','fell',300,NULL),
        (9,6,11,'2024-07-31','topped',160,NULL), (10,2,7,'2024-05-15','retreated',70,3),
        (11,8,1,'2024-04-30','topped',280,5), (12,2,12,'2023-12-01','retreated',120,2),
        (13,5,17,'2024-11-09','retreated',130,4), (14,8,1,'2024-01-01','fell',270,NULL),
        (15,6,6,'2024-11-09','fell',140,5), (16,13,7,'2024-04-22','fell',100,5),
        (17,10,4,'2024-05-01','retreated',300,NULL), (18,10,3,'2024-04-15','retreated',220,4),
        (19,12,5,'2024-01-31','retreated',190,5), (20,7,8,'2024-09-09','topped',150,4),
        (21,11,7,'2024-01-01','topped',160,1), (22,13,2,'2024-11-09','retreated',270,NULL),
        (23,13,7,'2024-01-09','topped',80,3), (24,13,13,'2024-08-01','topped',180,2),
        (25,10,9,'2025-03-01','topped',250,5), (26,11,9,'2024-10-31','retreated',70,2),
        (27,4,4,'2024-04-15','fell',110,NULL), (28,5,5,'2024-03-09','retreated',210,5),
        (29,4,18,'2025-03-15','topped',80,4), (30,13,5,'2024-08-09','retreated',90,NULL),
        (31,2,1,'2024-06-01','topped',260,NULL), (32,1,6,'2024-10-09','fell',80,3),
        (33,13,13,'2024-03-15','fell',110,4), (34,6,13,'2024-04-15','retreated',70,4),
        (35,7,14,'2024-09-01','fell',120,1), (36,3,8,'2025-01-09','topped',150,4), (37,1,7,'2024-08-01','topped',90,1),
        (38,7,18,'2024-02-29','topped',100,NULL), (39,2,12,'2024-04-22','topped',120,4),
        (40,3,3,'2024-05-15','topped',120,4), (41,6,10,'2023-12-01','fell',110,4),
        (42,4,8,'2024-10-31','retreated',180,1), (43,1,3,'2024-04-22','fell',210,NULL),
        (44,6,14,'2024-03-22','retreated',160,NULL), (45,1,16,'2023-12-22','retreated',120,4),
        (46,2,15,'2024-09-01','topped',160,4), (47,7,13,'2024-11-01','retreated',260,NULL),
        (48,9,6,'2024-12-31','fell',160,4), (49,1,8,'2025-02-09','retreated',220,NULL),
        (50,6,17,'2024-10-22','topped',70,3), (51,14,5,'2024-08-22','fell',100,2), (52,13,7,'2024-08-09','topped',80,3),
        (53,7,6,'2023-12-01','topped',220,1), (54,2,8,'2024-06-15','retreated',140,1),
        (55,14,11,'2024-01-09','topped',300,3), (56,12,3,'2024-01-01','topped',80,NULL),
        (57,14,12,'2024-12-15','topped',230,1), (58,13,7,'2025-02-15','topped',80,1),
        (59,12,6,'2023-10-15','topped',230,3), (60,8,8,'2024-11-15','retreated',300,4),
        (61,6,5,'2024-01-15','fell',140,2), (62,10,11,'2024-03-09','retreated',280,1),
        (63,3,14,'2024-01-01','retreated',60,NULL), (64,8,16,'2024-03-09','topped',100,3),
        (65,3,14,'2024-03-22','retreated',120,5), (66,3,15,'2024-02-29','fell',220,NULL);
  changes:
    - requirement: the grade figure shown
      old: highest grade
      new: lowest grade
      after_shard: 6
      revised:
        fully_specified_question: >-
          Take the attempts that were topped in at most 240 seconds on routes that are not crack style. For each
          climber younger than 35 years with any, give the name, the lowest grade among them and the number of
          different routes topped.
        reference_sql: >-
          SELECT c.name, MIN(r.grade), COUNT(DISTINCT r.id) FROM climbers c JOIN attempts a ON a.climber_id = c.id
          JOIN routes r ON r.id = a.route_id WHERE a.outcome = 'topped' AND c.age < 35 AND r.style <> 'crack' AND
          a.seconds <= 240 GROUP BY c.id
    - requirement: the time limit
      old: 240 seconds
      new: 180 seconds
      after_shard: 3
      revised:
        fully_specified_question: >-
          Take the attempts that were topped in at most 180 seconds on routes that are not crack style. For each
          climber younger than 35 years with any, give the name, the highest grade among them and the number of
          different routes topped.
        reference_sql: >-
          SELECT c.name, MAX(r.grade), COUNT(DISTINCT r.id) FROM climbers c JOIN attempts a ON a.climber_id = c.id
          JOIN routes r ON r.id = a.route_id WHERE a.outcome = 'topped' AND c.age < 35 AND r.style <> 'crack' AND
          a.seconds <= 180 GROUP BY c.id
    - requirement: the age limit
      old: 35 years
      new: 28 years
      after_shard: 4
      revised:
        fully_specified_question: >-
          Take the attempts that were topped in at most 240 seconds on routes that are not crack style. For each
          climber younger than 28 years with any, give the name, the highest grade among them and the number of
          different routes topped.
        reference_sql: >-
          SELECT c.name, MAX(r.grade), COUNT(DISTINCT r.id) FROM climbers c JOIN attempts a ON a.climber_id = c.id
          JOIN routes r ON r.id = a.route_id WHERE a.outcome = 'topped' AND c.age < 28 AND r.style <> 'crack' AND
          a.seconds <= 240 GROUP BY c.id
    - requirement: the route style left out
      old: crack
      new: slab
      after_shard: 5
      revised:
        fully_specified_question: >-
          Take the attempts that were topped in at most 240 seconds on routes that are not slab style. For each
          climber younger than 35 years with any, give the name, the highest grade among them and the number of
          different routes topped.
        reference_sql: >-
          SELECT c.name, MAX(r.grade), COUNT(DISTINCT r.id) FROM climbers c JOIN attempts a ON a.climber_id = c.id
          JOIN routes r ON r.id = a.route_id WHERE a.outcome = 'topped' AND c.age < 35 AND r.style <> 'slab' AND
          a.seconds <= 240 GROUP BY c.id

- task_id: database/coached-by-younger
  task: database
  shards:
    - {shard_id: 1, shard: "I'm after some coaching pairs for the newsletter"}
    - {shard_id: 2, shard: "the coach is at least 5 years younger than the climber they coach"}
    - {shard_id: 3, shard: "the coach has topped a route on or after 2024-08-01"}
    - {shard_id: 4, shard: "skip pairs where the coached climber has the punch pass"}
    - {shard_id: 5, shard: "one row per pair, only the climber's name and the coach's name"}
  fully_specified_question: >-
    Which climbers who do not hold the punch pass have a coach at least 5 years younger than themselves who topped a
    route on or after 2024-08-01? Give the climber's name and the coach's name.
  reference_sql: >-
    SELECT c.name, k.name FROM climbers c JOIN climbers k ON k.id = c.coach_id WHERE c.age - k.age >= 5 AND
    c.pass_type <> 'punch' AND EXISTS (SELECT 1 FROM attempts a WHERE a.climber_id = k.id AND a.outcome = 'topped' AND
    a.tried_on >= '2024-08-01')
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the pass type that is skipped
      old: punch
      new: annual
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which climbers who do not hold the annual pass have a coach at least 5 years younger than themselves who
          topped a route on or after 2024-08-01? Give the climber's name and the coach's name.
        reference_sql: >-
          SELECT c.name, k.name FROM climbers c JOIN climbers k ON k.id = c.coach_id WHERE c.age - k.age >= 5 AND
          c.pass_type <> 'annual' AND EXISTS (SELECT 1 FROM attempts a WHERE a.climber_id = k.id AND a.outcome =
          'topped' AND a.tried_on >= '2024-08-01')
    - requirement: the minimum age gap
      old: 5 years
      new: 10 years
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which climbers who do not hold the punch pass have a coach at least 10 years younger than themselves who
          topped a route on or after 2024-08-01? Give the climber's name and the coach's name.
        reference_sql: >-
          SELECT c.name, k.name FROM climbers c JOIN climbers k ON k.id = c.coach_id WHERE c.age - k.age >= 10 AND
          c.pass_type <> 'punch' AND EXISTS (SELECT 1 FROM attempts a WHERE a.climber_id = k.id AND a.outcome =
          'topped' AND a.tried_on >= '2024-08-01')
    - requirement: the earliest date of the coach's top
      old: "2024-08-01"
      new: "2024-11-01"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which climbers who do not hold the punch pass have a coach at least 5 years younger than themselves who
          topped a route on or after 2024-11-01? Give the climber's name and the coach's name.
        reference_sql: >-
          SELECT c.name, k.name FROM climbers c JOIN climbers k ON k.id = c.coach_id WHERE c.age - k.age >= 5 AND
          c.pass_type <> 'punch' AND EXISTS (SELECT 1 FROM attempts a WHERE a.climber_id = k.id AND a.outcome =
          'topped' AND a.tried_on >= '2024-11-01')
    - requirement: the coach's detail shown
      old: name
      new: age
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which climbers who do not hold the punch pass have a coach at least 5 years younger than themselves who
          topped a route on or after 2024-08-01? Give the climber's name and the coach's age.
        reference_sql: >-
          SELECT c.name, k.age FROM climbers c JOIN climbers k ON k.id = c.coach_id WHERE c.age - k.age >= 5 AND
          c.pass_type <> 'punch' AND EXISTS (SELECT 1 FROM attempts a WHERE a.climber_id = k.id AND a.outcome =
          'topped' AND a.tried_on >= '2024-08-01')

- task_id: database/unconquered-routes
  task: database
  shards:
    - {shard_id: 1, shard: "I think some routes are graded too low"}
    - {shard_id: 2, shard: "find the ones that nobody has ever topped, at any date"}
    - {shard_id: 3, shard: "they must have had an attempt on or after 2024-05-01"}
    - {shard_id: 4, shard: "only grade 7 or easier"}
    - {shard_id: 5, shard: "ignore walls in the yard zone"}
    - {shard_id: 6, shard: "each route once, with just its name and wall's name"}
  fully_specified_question: >-
    Which routes of grade 7 or easier, outside the yard zone, have been attempted on or after 2024-05-01 but have
    never been topped at any date? Give the route's name and wall's name.
  reference_sql: >-
    SELECT r.name, w.name FROM routes r JOIN walls w ON w.id = r.wall_id WHERE w.zone <> 'yard' AND r.grade <= 7 AND
    r.id IN (SELECT route_id FROM attempts WHERE tried_on >= '2024-05-01' EXCEPT SELECT route_id FROM attempts WHERE
    outcome = 'topped')
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the hardest grade included
      old: grade 7
      new: grade 4
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which routes of grade 4 or easier, outside the yard zone, have been attempted on or after 2024-05-01 but
          have never been topped at any date? Give the route's name and wall's name.
        reference_sql: >-
          SELECT r.name, w.name FROM routes r JOIN walls w ON w.id = r.wall_id WHERE w.zone <> 'yard' AND r.grade <= 4
          AND r.id IN (SELECT route_id FROM attempts WHERE tried_on >= '2024-05-01' EXCEPT SELECT route_id FROM
          attempts WHERE outcome = 'topped')
    - requirement: the earliest date of the required attempt
      old: "2024-05-01"
      new: "2024-09-01"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which routes of grade 7 or easier, outside the yard zone, have been attempted on or after 2024-09-01 but
          have never been topped at any date? Give the route's name and wall's name.
        reference_sql: >-
          SELECT r.name, w.name FROM routes r JOIN walls w ON w.id = r.wall_id WHERE w.zone <> 'yard' AND r.grade <= 7
          AND r.id IN (SELECT route_id FROM attempts WHERE tried_on >= '2024-09-01' EXCEPT SELECT route_id FROM
          attempts WHERE outcome = 'topped')
    - requirement: the zone that is ignored
      old: yard
      new: west
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which routes of grade 7 or easier, outside the west zone, have been attempted on or after 2024-05-01 but
          have never been topped at any date? Give the route's name and wall's name.
        reference_sql: >-
          SELECT r.name, w.name FROM routes r JOIN walls w ON w.id = r.wall_id WHERE w.zone <> 'west' AND r.grade <= 7
          AND r.id IN (SELECT route_id FROM attempts WHERE tried_on >= '2024-05-01' EXCEPT SELECT route_id FROM
          attempts WHERE outcome = 'topped')
    - requirement: the detail shown beside the route's name
      old: wall's name
      new: colour
      after_shard: 6
      revised:
        fully_specified_question: >-
          Which routes of grade 7 or easier, outside the yard zone, have been attempted on or after 2024-05-01 but
          have never been topped at any date? Give the route's name and colour.
        reference_sql: >-
          SELECT r.name, r.colour FROM routes r JOIN walls w ON w.id = r.wall_id WHERE w.zone <> 'yard' AND r.grade <=
          7 AND r.id IN (SELECT route_id FROM attempts WHERE tried_on >= '2024-05-01' EXCEPT SELECT route_id FROM
          attempts WHERE outcome = 'topped')

- task_id: database/best-rated-routes
  task: database
  shards:
    - {shard_id: 1, shard: "what are people's favourite routes?"}
    - {shard_id: 2, shard: "rank routes by average rating, best first"}
    - {shard_id: 3, shard: "throw out attempts where the outcome was 'retreated'"}
    - {shard_id: 4, shard: "a route needs at least 2 ratings after that, and an unrated attempt isn't a rating"}
    - {shard_id: 5, shard: "break ties by route name, A to Z"}
    - {shard_id: 6, shard: "show the name, the grade and the unrounded average, nothing else"}
    - {shard_id: 7, shard: "I only have room for 5 routes"}
  fully_specified_question: >-
    Ignoring attempts whose outcome is 'retreated', and among routes with at least 2 ratings from the rest, which 5
    routes have the highest average rating? Give the name, the grade and the unrounded average, best first, with ties
    by name from A to Z.
  reference_sql: >-
    SELECT r.name, r.grade, AVG(a.rating) FROM routes r JOIN attempts a ON a.route_id = r.id WHERE a.outcome <>
    'retreated' GROUP BY r.id HAVING COUNT(a.rating) >= 2 ORDER BY AVG(a.rating) DESC, r.name ASC LIMIT 5
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum number of ratings
      old: 2 ratings
      new: 3 ratings
      after_shard: 4
      revised:
        fully_specified_question: >-
          Ignoring attempts whose outcome is 'retreated', and among routes with at least 3 ratings from the rest,
          which 5 routes have the highest average rating? Give the name, the grade and the unrounded average, best
          first, with ties by name from A to Z.
        reference_sql: >-
          SELECT r.name, r.grade, AVG(a.rating) FROM routes r JOIN attempts a ON a.route_id = r.id WHERE a.outcome <>
          'retreated' GROUP BY r.id HAVING COUNT(a.rating) >= 3 ORDER BY AVG(a.rating) DESC, r.name ASC LIMIT 5
    - requirement: the route detail shown beside the name
      old: grade
      new: style
      after_shard: 6
      revised:
        fully_specified_question: >-
          Ignoring attempts whose outcome is 'retreated', and among routes with at least 2 ratings from the rest,
          which 5 routes have the highest average rating? Give the name, the style and the unrounded average, best
          first, with ties by name from A to Z.
        reference_sql: >-
          SELECT r.name, r.style, AVG(a.rating) FROM routes r JOIN attempts a ON a.route_id = r.id WHERE a.outcome <>
          'retreated' GROUP BY r.id HAVING COUNT(a.rating) >= 2 ORDER BY AVG(a.rating) DESC, r.name ASC LIMIT 5
    - requirement: the outcome that is thrown out
      old: retreated
      new: fell
      after_shard: 3
      revised:
        fully_specified_question: >-
          Ignoring attempts whose outcome is 'fell', and among routes with at least 2 ratings from the rest, which 5
          routes have the highest average rating? Give the name, the grade and the unrounded average, best first, with
          ties by name from A to Z.
        reference_sql: >-
          SELECT r.name, r.grade, AVG(a.rating) FROM routes r JOIN attempts a ON a.route_id = r.id WHERE a.outcome <>
          'fell' GROUP BY r.id HAVING COUNT(a.rating) >= 2 ORDER BY AVG(a.rating) DESC, r.name ASC LIMIT 5
    - requirement: the length of the list
      old: 5 routes
      new: 3 routes
      after_shard: 7
      revised:
        fully_specified_question: >-
          Ignoring attempts whose outcome is 'retreated', and among routes with at least 2 ratings from the rest,
          which 3 routes have the highest average rating? Give the name, the grade and the unrounded average, best
          first, with ties by name from A to Z.
        reference_sql: >-
          SELECT r.name, r.grade, AVG(a.rating) FROM routes r JOIN attempts a ON a.route_id = r.id WHERE a.outcome <>
          'retreated' GROUP BY r.id HAVING COUNT(a.rating) >= 2 ORDER BY AVG(a.rating) DESC, r.name ASC LIMIT 3

- task_id: database/wall-inventory
  task: database
  shards:
    - {shard_id: 1, shard: "I'm planning the next reset and need a count of routes per wall"}
    - {shard_id: 2, shard: "count a route if it's red, or has more than 32 holds, or both"}
    - {shard_id: 3, shard: "list every wall that's at least 9 metres high, with 0 if it has no such routes"}
    - {shard_id: 4, shard: "just the wall's name, its zone and the count"}
  fully_specified_question: >-
    For every wall at least 9 metres high, give its name, its zone and the number of its routes that are red or have
    more than 32 holds, or both. Walls with none show 0.
  reference_sql: >-
    SELECT w.name, w.zone, COUNT(r.id) FROM walls w LEFT JOIN routes r ON r.wall_id = w.id AND (r.colour = 'red' OR
    r.holds > 32) WHERE w.height_m >= 9 GROUP BY w.id
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum wall height
      old: 9 metres
      new: 13 metres
      after_shard: 3
      revised:
        fully_specified_question: >-
          For every wall at least 13 metres high, give its name, its zone and the number of its routes that are red or
          have more than 32 holds, or both. Walls with none show 0.
        reference_sql: >-
          SELECT w.name, w.zone, COUNT(r.id) FROM walls w LEFT JOIN routes r ON r.wall_id = w.id AND (r.colour = 'red'
          OR r.holds > 32) WHERE w.height_m >= 13 GROUP BY w.id
    - requirement: the route colour
      old: red
      new: green
      after_shard: 2
      revised:
        fully_specified_question: >-
          For every wall at least 9 metres high, give its name, its zone and the number of its routes that are green
          or have more than 32 holds, or both. Walls with none show 0.
        reference_sql: >-
          SELECT w.name, w.zone, COUNT(r.id) FROM walls w LEFT JOIN routes r ON r.wall_id = w.id AND (r.colour =
          'green' OR r.holds > 32) WHERE w.height_m >= 9 GROUP BY w.id
    - requirement: the threshold for holds
      old: 32 holds
      new: 24 holds
      after_shard: 2
      revised:
        fully_specified_question: >-
          For every wall at least 9 metres high, give its name, its zone and the number of its routes that are red or
          have more than 24 holds, or both. Walls with none show 0.
        reference_sql: >-
          SELECT w.name, w.zone, COUNT(r.id) FROM walls w LEFT JOIN routes r ON r.wall_id = w.id AND (r.colour = 'red'
          OR r.holds > 24) WHERE w.height_m >= 9 GROUP BY w.id
    - requirement: the wall detail shown beside the name
      old: zone
      new: height
      after_shard: 4
      revised:
        fully_specified_question: >-
          For every wall at least 9 metres high, give its name, its height and the number of its routes that are red
          or have more than 32 holds, or both. Walls with none show 0.
        reference_sql: >-
          SELECT w.name, w.height_m, COUNT(r.id) FROM walls w LEFT JOIN routes r ON r.wall_id = w.id AND (r.colour =
          'red' OR r.holds > 32) WHERE w.height_m >= 9 GROUP BY w.id

- task_id: database/comeback-climbs
  task: database
  shards:
    - {shard_id: 1, shard: "I'd love to celebrate some comebacks"}
    - {shard_id: 2, shard: "that's when a climber had an attempt with the outcome 'fell' and also topped the same route"}
    - {shard_id: 3, shard: "the top has to be on a later date than that attempt"}
    - {shard_id: 4, shard: "the route must be grade 3 or harder"}
    - {shard_id: 5, shard: "leave out climbers with the punch pass"}
    - {shard_id: 6, shard: "show only the climber's name and the route's name"}
    - {shard_id: 7, shard: "no duplicate rows"}
  fully_specified_question: >-
    Find where a climber had an attempt with the outcome 'fell' on a route of grade 3 or harder and topped the same
    route on a later date. Leave out holders of the punch pass. List the distinct pairs of the climber's name and the
    route's name.
  reference_sql: >-
    SELECT DISTINCT c.name, r.name FROM attempts a JOIN attempts b ON b.climber_id = a.climber_id AND b.route_id =
    a.route_id JOIN climbers c ON c.id = a.climber_id JOIN routes r ON r.id = a.route_id WHERE a.outcome = 'fell' AND
    b.outcome = 'topped' AND b.tried_on > a.tried_on AND r.grade >= 3 AND c.pass_type <> 'punch'
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum grade
      old: grade 3
      new: grade 6
      after_shard: 4
      revised:
        fully_specified_question: >-
          Find where a climber had an attempt with the outcome 'fell' on a route of grade 6 or harder and topped the
          same route on a later date. Leave out holders of the punch pass. List the distinct pairs of the climber's
          name and the route's name.
        reference_sql: >-
          SELECT DISTINCT c.name, r.name FROM attempts a JOIN attempts b ON b.climber_id = a.climber_id AND b.route_id
          = a.route_id JOIN climbers c ON c.id = a.climber_id JOIN routes r ON r.id = a.route_id WHERE a.outcome =
          'fell' AND b.outcome = 'topped' AND b.tried_on > a.tried_on AND r.grade >= 6 AND c.pass_type <> 'punch'
    - requirement: the outcome of the earlier attempt
      old: fell
      new: retreated
      after_shard: 2
      revised:
        fully_specified_question: >-
          Find where a climber had an attempt with the outcome 'retreated' on a route of grade 3 or harder and topped
          the same route on a later date. Leave out holders of the punch pass. List the distinct pairs of the
          climber's name and the route's name.
        reference_sql: >-
          SELECT DISTINCT c.name, r.name FROM attempts a JOIN attempts b ON b.climber_id = a.climber_id AND b.route_id
          = a.route_id JOIN climbers c ON c.id = a.climber_id JOIN routes r ON r.id = a.route_id WHERE a.outcome =
          'retreated' AND b.outcome = 'topped' AND b.tried_on > a.tried_on AND r.grade >= 3 AND c.pass_type <> 'punch'
    - requirement: the pass type that is left out
      old: punch
      new: monthly
      after_shard: 5
      revised:
        fully_specified_question: >-
          Find where a climber had an attempt with the outcome 'fell' on a route of grade 3 or harder and topped the
          same route on a later date. Leave out holders of the monthly pass. List the distinct pairs of the climber's
          name and the route's name.
        reference_sql: >-
          SELECT DISTINCT c.name, r.name FROM attempts a JOIN attempts b ON b.climber_id = a.climber_id AND b.route_id
          = a.route_id JOIN climbers c ON c.id = a.climber_id JOIN routes r ON r.id = a.route_id WHERE a.outcome =
          'fell' AND b.outcome = 'topped' AND b.tried_on > a.tried_on AND r.grade >= 3 AND c.pass_type <> 'monthly'
    - requirement: the route detail shown
      old: name
      new: colour
      after_shard: 6
      revised:
        fully_specified_question: >-
          Find where a climber had an attempt with the outcome 'fell' on a route of grade 3 or harder and topped the
          same route on a later date. Leave out holders of the punch pass. List the distinct pairs of the climber's
          name and the route's colour.
        reference_sql: >-
          SELECT DISTINCT c.name, r.colour FROM attempts a JOIN attempts b ON b.climber_id = a.climber_id AND
          b.route_id = a.route_id JOIN climbers c ON c.id = a.climber_id JOIN routes r ON r.id = a.route_id WHERE
          a.outcome = 'fell' AND b.outcome = 'topped' AND b.tried_on > a.tried_on AND r.grade >= 3 AND c.pass_type <>
          'punch'

- task_id: database/success-rate-by-style
  task: database
  shards:
    - {shard_id: 1, shard: "do shorter climbers struggle more on some kinds of route?"}
    - {shard_id: 2, shard: "work out the share of attempts that were topped"}
    - {shard_id: 3, shard: "as a percentage from 0 to 100, unrounded"}
    - {shard_id: 4, shard: "two columns: the route style and its percentage, one row for each that has attempts"}
    - {shard_id: 5, shard: "use only attempts by climbers who are at most 175 cm tall"}
    - {shard_id: 6, shard: "and who have a coach"}
    - {shard_id: 7, shard: "on routes harder than grade 2"}
    - {shard_id: 8, shard: "made before 2024-12-01"}
  fully_specified_question: >-
    Take the attempts made before 2024-12-01, on routes harder than grade 2, by climbers who have a coach and are at
    most 175 cm tall. For each route style among them, give it and the unrounded percentage (0 to 100) of those
    attempts that were topped.
  reference_sql: >-
    SELECT r.style, 100.0 * SUM(a.outcome = 'topped') / COUNT(*) FROM attempts a JOIN routes r ON r.id = a.route_id
    JOIN climbers c ON c.id = a.climber_id WHERE c.height_cm <= 175 AND c.coach_id IS NOT NULL AND a.tried_on <
    '2024-12-01' AND r.grade > 2 GROUP BY 1
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the height limit
      old: 175 cm
      new: 165 cm
      after_shard: 5
      revised:
        fully_specified_question: >-
          Take the attempts made before 2024-12-01, on routes harder than grade 2, by climbers who have a coach and
          are at most 165 cm tall. For each route style among them, give it and the unrounded percentage (0 to 100) of
          those attempts that were topped.
        reference_sql: >-
          SELECT r.style, 100.0 * SUM(a.outcome = 'topped') / COUNT(*) FROM attempts a JOIN routes r ON r.id =
          a.route_id JOIN climbers c ON c.id = a.climber_id WHERE c.height_cm <= 165 AND c.coach_id IS NOT NULL AND
          a.tried_on < '2024-12-01' AND r.grade > 2 GROUP BY 1
    - requirement: the route attribute to group by
      old: style
      new: colour
      after_shard: 4
      revised:
        fully_specified_question: >-
          Take the attempts made before 2024-12-01, on routes harder than grade 2, by climbers who have a coach and
          are at most 175 cm tall. For each route colour among them, give it and the unrounded percentage (0 to 100)
          of those attempts that were topped.
        reference_sql: >-
          SELECT r.colour, 100.0 * SUM(a.outcome = 'topped') / COUNT(*) FROM attempts a JOIN routes r ON r.id =
          a.route_id JOIN climbers c ON c.id = a.climber_id WHERE c.height_cm <= 175 AND c.coach_id IS NOT NULL AND
          a.tried_on < '2024-12-01' AND r.grade > 2 GROUP BY 1
    - requirement: the grade that routes must exceed
      old: grade 2
      new: grade 4
      after_shard: 7
      revised:
        fully_specified_question: >-
          Take the attempts made before 2024-12-01, on routes harder than grade 4, by climbers who have a coach and
          are at most 175 cm tall. For each route style among them, give it and the unrounded percentage (0 to 100) of
          those attempts that were topped.
        reference_sql: >-
          SELECT r.style, 100.0 * SUM(a.outcome = 'topped') / COUNT(*) FROM attempts a JOIN routes r ON r.id =
          a.route_id JOIN climbers c ON c.id = a.climber_id WHERE c.height_cm <= 175 AND c.coach_id IS NOT NULL AND
          a.tried_on < '2024-12-01' AND r.grade > 4 GROUP BY 1
    - requirement: the cut-off date for attempts
      old: "2024-12-01"
      new: "2024-08-01"
      after_shard: 8
      revised:
        fully_specified_question: >-
          Take the attempts made before 2024-08-01, on routes harder than grade 2, by climbers who have a coach and
          are at most 175 cm tall. For each route style among them, give it and the unrounded percentage (0 to 100) of
          those attempts that were topped.
        reference_sql: >-
          SELECT r.style, 100.0 * SUM(a.outcome = 'topped') / COUNT(*) FROM attempts a JOIN routes r ON r.id =
          a.route_id JOIN climbers c ON c.id = a.climber_id WHERE c.height_cm <= 175 AND c.coach_id IS NOT NULL AND
          a.tried_on < '2024-08-01' AND r.grade > 2 GROUP BY 1

- task_id: database/speed-record-holders
  task: database
  shards:
    - {shard_id: 1, shard: "we're putting up a board of speed records"}
    - {shard_id: 2, shard: "for each route, find the fastest attempt among those that were topped"}
    - {shard_id: 3, shard: "if attempts tie for it, each gets a row"}
    - {shard_id: 4, shard: "only routes on walls higher than 8 metres"}
    - {shard_id: 5, shard: "no green routes"}
    - {shard_id: 6, shard: "a record goes on the board only if it's under 220 seconds"}
    - {shard_id: 7, shard: "show the route's name, the climber's name and the time in seconds, nothing else"}
  fully_specified_question: >-
    For each route that is not green and is on a wall higher than 8 metres, find its fastest topped attempts, keeping
    ties, provided that the time is under 220 seconds. Give the route's name, the climber's name and the time in
    seconds, one row per attempt.
  reference_sql: >-
    SELECT r.name, c.name, a.seconds FROM attempts a JOIN routes r ON r.id = a.route_id JOIN climbers c ON c.id =
    a.climber_id JOIN walls w ON w.id = r.wall_id WHERE a.outcome = 'topped' AND a.seconds = (SELECT MIN(b.seconds)
    FROM attempts b WHERE b.route_id = a.route_id AND b.outcome = 'topped') AND w.height_m > 8 AND r.colour <> 'green'
    AND a.seconds < 220
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the time that a record must beat
      old: 220 seconds
      new: 150 seconds
      after_shard: 6
      revised:
        fully_specified_question: >-
          For each route that is not green and is on a wall higher than 8 metres, find its fastest topped attempts,
          keeping ties, provided that the time is under 150 seconds. Give the route's name, the climber's name and the
          time in seconds, one row per attempt.
        reference_sql: >-
          SELECT r.name, c.name, a.seconds FROM attempts a JOIN routes r ON r.id = a.route_id JOIN climbers c ON c.id
          = a.climber_id JOIN walls w ON w.id = r.wall_id WHERE a.outcome = 'topped' AND a.seconds = (SELECT
          MIN(b.seconds) FROM attempts b WHERE b.route_id = a.route_id AND b.outcome = 'topped') AND w.height_m > 8
          AND r.colour <> 'green' AND a.seconds < 150
    - requirement: the threshold for wall height
      old: 8 metres
      new: 12 metres
      after_shard: 4
      revised:
        fully_specified_question: >-
          For each route that is not green and is on a wall higher than 12 metres, find its fastest topped attempts,
          keeping ties, provided that the time is under 220 seconds. Give the route's name, the climber's name and the
          time in seconds, one row per attempt.
        reference_sql: >-
          SELECT r.name, c.name, a.seconds FROM attempts a JOIN routes r ON r.id = a.route_id JOIN climbers c ON c.id
          = a.climber_id JOIN walls w ON w.id = r.wall_id WHERE a.outcome = 'topped' AND a.seconds = (SELECT
          MIN(b.seconds) FROM attempts b WHERE b.route_id = a.route_id AND b.outcome = 'topped') AND w.height_m > 12
          AND r.colour <> 'green' AND a.seconds < 220
    - requirement: the route colour left out
      old: green
      new: blue
      after_shard: 5
      revised:
        fully_specified_question: >-
          For each route that is not blue and is on a wall higher than 8 metres, find its fastest topped attempts,
          keeping ties, provided that the time is under 220 seconds. Give the route's name, the climber's name and the
          time in seconds, one row per attempt.
        reference_sql: >-
          SELECT r.name, c.name, a.seconds FROM attempts a JOIN routes r ON r.id = a.route_id JOIN climbers c ON c.id
          = a.climber_id JOIN walls w ON w.id = r.wall_id WHERE a.outcome = 'topped' AND a.seconds = (SELECT
          MIN(b.seconds) FROM attempts b WHERE b.route_id = a.route_id AND b.outcome = 'topped') AND w.height_m > 8
          AND r.colour <> 'blue' AND a.seconds < 220
    - requirement: the detail shown between the route and the time
      old: climber's name
      new: attempt date
      after_shard: 7
      revised:
        fully_specified_question: >-
          For each route that is not green and is on a wall higher than 8 metres, find its fastest topped attempts,
          keeping ties, provided that the time is under 220 seconds. Give the route's name, the attempt date and the
          time in seconds, one row per attempt.
        reference_sql: >-
          SELECT r.name, a.tried_on, a.seconds FROM attempts a JOIN routes r ON r.id = a.route_id JOIN climbers c ON
          c.id = a.climber_id JOIN walls w ON w.id = r.wall_id WHERE a.outcome = 'topped' AND a.seconds = (SELECT
          MIN(b.seconds) FROM attempts b WHERE b.route_id = a.route_id AND b.outcome = 'topped') AND w.height_m > 8
          AND r.colour <> 'green' AND a.seconds < 220

- task_id: database/busy-coaches
  task: database
  shards:
    - {shard_id: 1, shard: "which coaches have their hands full?"}
    - {shard_id: 2, shard: "give each coach's name and how many climbers they coach"}
    - {shard_id: 3, shard: "only count climbers who are 20 years old or more"}
    - {shard_id: 4, shard: "and who have made an attempt after 2024-06-30, not counting that day"}
    - {shard_id: 5, shard: "add the highest age of the counted climbers as the last column"}
    - {shard_id: 6, shard: "keep coaches with at least 2 climbers counted"}
  fully_specified_question: >-
    Count only coached climbers who are at least 20 years old and have an attempt after 2024-06-30. For each coach
    with at least 2 climbers of that sort, give the coach's name, how many there are and their highest age.
  reference_sql: >-
    SELECT k.name, COUNT(*), MAX(c.age) FROM climbers k JOIN climbers c ON c.coach_id = k.id WHERE c.age >= 20 AND
    c.id IN (SELECT climber_id FROM attempts WHERE tried_on > '2024-06-30') GROUP BY k.id HAVING COUNT(*) >= 2
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the date after which an attempt is required
      old: "2024-06-30"
      new: "2024-10-31"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Count only coached climbers who are at least 20 years old and have an attempt after 2024-10-31. For each
          coach with at least 2 climbers of that sort, give the coach's name, how many there are and their highest
          age.
        reference_sql: >-
          SELECT k.name, COUNT(*), MAX(c.age) FROM climbers k JOIN climbers c ON c.coach_id = k.id WHERE c.age >= 20
          AND c.id IN (SELECT climber_id FROM attempts WHERE tried_on > '2024-10-31') GROUP BY k.id HAVING COUNT(*) >=
          2
    - requirement: the minimum age
      old: 20 years
      new: 30 years
      after_shard: 3
      revised:
        fully_specified_question: >-
          Count only coached climbers who are at least 30 years old and have an attempt after 2024-06-30. For each
          coach with at least 2 climbers of that sort, give the coach's name, how many there are and their highest
          age.
        reference_sql: >-
          SELECT k.name, COUNT(*), MAX(c.age) FROM climbers k JOIN climbers c ON c.coach_id = k.id WHERE c.age >= 30
          AND c.id IN (SELECT climber_id FROM attempts WHERE tried_on > '2024-06-30') GROUP BY k.id HAVING COUNT(*) >=
          2
    - requirement: the extra figure in the last column
      old: highest age
      new: lowest age
      after_shard: 5
      revised:
        fully_specified_question: >-
          Count only coached climbers who are at least 20 years old and have an attempt after 2024-06-30. For each
          coach with at least 2 climbers of that sort, give the coach's name, how many there are and their lowest age.
        reference_sql: >-
          SELECT k.name, COUNT(*), MIN(c.age) FROM climbers k JOIN climbers c ON c.coach_id = k.id WHERE c.age >= 20
          AND c.id IN (SELECT climber_id FROM attempts WHERE tried_on > '2024-06-30') GROUP BY k.id HAVING COUNT(*) >=
          2
    - requirement: the minimum number of climbers
      old: 2 climbers
      new: 3 climbers
      after_shard: 6
      revised:
        fully_specified_question: >-
          Count only coached climbers who are at least 20 years old and have an attempt after 2024-06-30. For each
          coach with at least 3 climbers of that sort, give the coach's name, how many there are and their highest
          age.
        reference_sql: >-
          SELECT k.name, COUNT(*), MAX(c.age) FROM climbers k JOIN climbers c ON c.coach_id = k.id WHERE c.age >= 20
          AND c.id IN (SELECT climber_id FROM attempts WHERE tried_on > '2024-06-30') GROUP BY k.id HAVING COUNT(*) >=
          3

- task_id: database/technique-class-invitees
  task: database
  shards:
    - {shard_id: 1, shard: "I need invitees for a technique class"}
    - {shard_id: 2, shard: "climbers who have attempted some route in the east zone, whatever the outcome"}
    - {shard_id: 3, shard: "but who have never even attempted a route of the overhang style at grade 5 or harder, in any zone"}
    - {shard_id: 4, shard: "each climber once, only their name and pass type"}
  fully_specified_question: >-
    Which climbers have attempted a route in the east zone but have never attempted, anywhere, a route of the overhang
    style at grade 5 or harder? Any outcome counts as an attempt. Give each one's name and pass type.
  reference_sql: >-
    SELECT c.name, c.pass_type FROM climbers c WHERE c.id IN (SELECT a.climber_id FROM attempts a JOIN routes r ON
    r.id = a.route_id JOIN walls w ON w.id = r.wall_id WHERE w.zone = 'east') AND c.id NOT IN (SELECT a.climber_id
    FROM attempts a JOIN routes r ON r.id = a.route_id WHERE r.style = 'overhang' AND r.grade >= 5)
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the route style never attempted
      old: overhang
      new: slab
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which climbers have attempted a route in the east zone but have never attempted, anywhere, a route of the
          slab style at grade 5 or harder? Any outcome counts as an attempt. Give each one's name and pass type.
        reference_sql: >-
          SELECT c.name, c.pass_type FROM climbers c WHERE c.id IN (SELECT a.climber_id FROM attempts a JOIN routes r
          ON r.id = a.route_id JOIN walls w ON w.id = r.wall_id WHERE w.zone = 'east') AND c.id NOT IN (SELECT
          a.climber_id FROM attempts a JOIN routes r ON r.id = a.route_id WHERE r.style = 'slab' AND r.grade >= 5)
    - requirement: the zone
      old: east
      new: west
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which climbers have attempted a route in the west zone but have never attempted, anywhere, a route of the
          overhang style at grade 5 or harder? Any outcome counts as an attempt. Give each one's name and pass type.
        reference_sql: >-
          SELECT c.name, c.pass_type FROM climbers c WHERE c.id IN (SELECT a.climber_id FROM attempts a JOIN routes r
          ON r.id = a.route_id JOIN walls w ON w.id = r.wall_id WHERE w.zone = 'west') AND c.id NOT IN (SELECT
          a.climber_id FROM attempts a JOIN routes r ON r.id = a.route_id WHERE r.style = 'overhang' AND r.grade >= 5)
    - requirement: the minimum grade of the routes never attempted
      old: grade 5
      new: grade 7
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which climbers have attempted a route in the east zone but have never attempted, anywhere, a route of the
          overhang style at grade 7 or harder? Any outcome counts as an attempt. Give each one's name and pass type.
        reference_sql: >-
          SELECT c.name, c.pass_type FROM climbers c WHERE c.id IN (SELECT a.climber_id FROM attempts a JOIN routes r
          ON r.id = a.route_id JOIN walls w ON w.id = r.wall_id WHERE w.zone = 'east') AND c.id NOT IN (SELECT
          a.climber_id FROM attempts a JOIN routes r ON r.id = a.route_id WHERE r.style = 'overhang' AND r.grade >= 7)
    - requirement: the climber detail shown beside the name
      old: pass type
      new: age
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which climbers have attempted a route in the east zone but have never attempted, anywhere, a route of the
          overhang style at grade 5 or harder? Any outcome counts as an attempt. Give each one's name and age.
        reference_sql: >-
          SELECT c.name, c.age FROM climbers c WHERE c.id IN (SELECT a.climber_id FROM attempts a JOIN routes r ON
          r.id = a.route_id JOIN walls w ON w.id = r.wall_id WHERE w.zone = 'east') AND c.id NOT IN (SELECT
          a.climber_id FROM attempts a JOIN routes r ON r.id = a.route_id WHERE r.style = 'overhang' AND r.grade >= 5)
