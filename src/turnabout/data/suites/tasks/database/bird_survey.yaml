- task_id: database/richest-sites
  task: database
  shards:
    - {shard_id: 1, shard: "where are the best places to see a variety of birds?"}
    - {shard_id: 2, shard: "count the different species sighted at each site"}
    - {shard_id: 3, shard: "ignore sightings by novice observers"}
    - {shard_id: 4, shard: "only sites of 60 hectares or more"}
    - {shard_id: 5, shard: "highest count first, ties by site name from A to Z"}
    - {shard_id: 6, shard: "stop after 4 sites"}
    - {shard_id: 7, shard: "the columns are the site's name, its habitat and the count"}
  fully_specified_question: >-
    Ignoring sightings by novice observers, which 4 sites of at least 60 hectares have the most different species?
    Give the name, the habitat and the species count, highest count first, breaking ties by name from A to Z.
  reference_sql: >-
    SELECT t.name, t.habitat, COUNT(DISTINCT s.species_id) FROM sites t JOIN sightings s ON s.site_id = t.id JOIN
    observers o ON o.id = s.observer_id WHERE o.level <> 'novice' AND t.hectares >= 60 GROUP BY t.id ORDER BY
    COUNT(DISTINCT s.species_id) DESC, t.name ASC LIMIT 4
  schema_sql: &schema |
    CREATE TABLE observers (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      email TEXT NOT NULL,
      level TEXT NOT NULL, -- 'novice', 'regular', 'expert'
      club TEXT, -- 'Fenland', 'Ridgeway'; NULL if in no club
      started_year INTEGER NOT NULL
    );
    CREATE TABLE sites (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      habitat TEXT NOT NULL, -- 'marsh', 'forest', 'coast'
      county TEXT NOT NULL, -- 'Arden', 'Brenn', 'Calder'
      hectares INTEGER NOT NULL,
      altitude_m INTEGER NOT NULL
    );
    CREATE TABLE species (
      id INTEGER PRIMARY KEY,
      common_name TEXT NOT NULL UNIQUE,
      kind TEXT NOT NULL, -- 'wader', 'raptor', 'songbird'
      status TEXT NOT NULL, -- 'secure', 'declining', 'rare'
      priority INTEGER NOT NULL -- survey priority score
    );
    CREATE TABLE sightings (
      id INTEGER PRIMARY KEY,
      observer_id INTEGER NOT NULL REFERENCES observers(id),
      site_id INTEGER NOT NULL REFERENCES sites(id),
      species_id INTEGER NOT NULL REFERENCES species(id),
      seen_on TEXT NOT NULL, -- YYYY-MM-DD
      birds INTEGER NOT NULL, -- how many were counted
      evidence TEXT -- 'photo', 'audio'; NULL if there is none
    );
  db_sql: &databases
    - |
      CREATE TABLE observers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, email TEXT NOT NULL, level TEXT NOT
        NULL, club TEXT, started_year INTEGER NOT NULL);
      CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, habitat TEXT NOT NULL, county TEXT NOT
        NULL, hectares INTEGER NOT NULL, altitude_m INTEGER NOT NULL);
      CREATE TABLE species (id INTEGER PRIMARY KEY, common_name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, status TEXT
        NOT NULL, priority INTEGER NOT NULL);
      CREATE TABLE sightings (id INTEGER PRIMARY KEY, observer_id INTEGER NOT NULL REFERENCES observers(id), site_id
        INTEGER NOT NULL REFERENCES sites(id), species_id INTEGER NOT NULL REFERENCES species(id), seen_on TEXT NOT
        NULL, birds INTEGER NOT NULL, evidence TEXT);
      INSERT INTO observers VALUES
        (1,'Tove Dahl','tove@example.org','expert','Fenland',2019),
        (2,'Femi Ade','femi@example.org','regular','Fenland',2016),
        (3,'Kai Moana','kai@example.org','regular','Ridgeway',2022),
        (4,'Gus Lind','gus@example.org','novice',NULL,2022),
        (5,'Ivo Petrov','ivo@example.org','regular','Ridgeway',2014),
        (6,'Milo Diaz','milo@example.org','novice','Fenland',2014),
        (7,'Rosa Vega','rosa@example.org','expert',NULL,2014), (8,'Dev Rao','dev@example.org','expert','Fenland',2022),
        (9,'Ben Okafor','ben@example.org','novice',NULL,2016),
        (10,'Ada Noor','ada@example.org','expert','Fenland',2019),
        (11,'Omar Aziz','omar@example.org','expert','Fenland',2016),
        (12,'Lena Roth','lena@example.org','regular','Fenland',2019);
      INSERT INTO sites VALUES
        (1,'Eel Mere','forest','Calder',200,150), (2,'Crow Wood','marsh','Brenn',130,100),
        (3,'Gull Sands','coast','Arden',100,175), (4,'Mill Pool','coast','Calder',40,175),
        (5,'Long Reach','marsh','Arden',50,225), (6,'Fox Holt','forest','Arden',90,25),
        (7,'Black Tarn','forest','Arden',60,200), (8,'Alder Carr','coast','Brenn',100,250),
        (9,'Dun Point','forest','Arden',190,225), (10,'Ivy Dell','coast','Calder',20,75),
        (11,'Oak Hanger','coast','Brenn',180,100);
      INSERT INTO species VALUES
        (1,'Hobby','raptor','secure',3), (2,'Wren','songbird','declining',8), (3,'Kestrel','raptor','secure',4),
        (4,'Redshank','wader','declining',9), (5,'Dunlin','wader','secure',7), (6,'Siskin','songbird','rare',4),
        (7,'Osprey','raptor','declining',8), (8,'Skylark','songbird','declining',5), (9,'Merlin','raptor','rare',2),
        (10,'Curlew','wader','secure',6), (11,'Snipe','wader','secure',4), (12,'Linnet','songbird','declining',3);
      INSERT INTO sightings VALUES
        (1,11,2,8,'2025-03-22',16,'audio'), (2,11,1,5,'2024-03-01',2,NULL), (3,3,4,6,'2024-05-22',2,'photo'),
        (4,10,8,3,'2024-01-15',5,'audio'), (5,4,10,6,'2024-08-01',5,NULL), (6,4,5,12,'2024-10-31',13,'audio'),
        (7,4,5,5,'2024-10-31',6,'audio'), (8,4,1,9,'2024-08-01',20,NULL), (9,3,10,5,'2024-04-15',3,NULL),
        (10,8,10,9,'2024-09-09',3,'audio'), (11,2,7,7,'2024-04-15',13,'audio'), (12,8,5,11,'2024-11-30',18,NULL),
        (13,1,10,9,'2024-11-15',14,'photo'), (14,12,3,5,'2024-12-31',12,NULL), (15,12,2,11,'2025-02-22',5,NULL),
        (16,10,4,8,'2024-09-09',4,'audio'), (17,11,6,11,'2024-02-09',4,NULL), (18,4,9,9,'2024-03-01',7,'photo'),
        (19,8,4,6,'2024-09-01',17,'audio'), (20,12,2,7,'2024-10-22',1,'audio'), (21,6,3,4,'2023-11-22',9,'audio'),
        (22,9,2,1,'2025-03-01',19,NULL), (23,5,7,12,'2025-01-09',3,NULL), (24,7,1,4,'2024-06-01',15,'photo'),
        (25,9,4,3,'2024-10-01',11,'photo'), (26,9,4,5,'2024-10-22',8,NULL), (27,8,10,7,'2023-11-22',2,NULL),
        (28,12,10,3,'2024-12-01',11,NULL), (29,7,11,6,'2024-07-01',19,'photo'), (30,8,1,3,'2025-02-01',16,'photo'),
        (31,1,7,11,'2025-03-31',7,'audio'), (32,6,6,12,'2024-10-09',16,'audio'), (33,12,4,4,'2024-08-15',5,NULL),
        (34,6,1,7,'2024-11-09',12,'photo'), (35,5,10,8,'2024-12-22',11,'photo'), (36,9,3,9,'2024-06-22',14,'audio'),
        (37,3,1,7,'2025-01-09',12,'audio'), (38,4,2,9,'2024-12-01',13,'audio'), (39,10,7,8,'2024-10-31',9,'photo'),
        (40,11,7,12,'2024-07-15',9,NULL), (41,12,10,1,'2024-10-22',12,'audio'), (42,4,11,10,'2025-01-09',10,'photo'),
        (43,1,5,8,'2024-01-31',5,'photo'), (44,7,11,8,'2024-06-22',1,'audio'), (45,3,4,2,'2023-11-09',18,NULL),
        (46,4,9,6,'2024-08-22',4,'audio'), (47,12,6,5,'2024-05-31',6,NULL), (48,10,2,6,'2024-07-22',16,'photo'),
        (49,6,10,4,'2025-02-22',3,'audio'), (50,9,4,12,'2024-08-09',5,'photo'), (51,4,3,3,'2024-06-30',19,'audio'),
        (52,3,3,7,'2024-06-15',5,'audio'), (53,3,3,12,'2024-01-15',8,NULL), (54,1,8,6,'2023-12-22',13,'audio'),
        (55,2,8,5,'2024-02-22',12,'audio'), (56,10,4,8,'2024-03-01',10,NULL), (57,3,8,4,'2023-11-01',19,'audio'),
        (58,2,2,2,'2024-11-30',20,'photo'), (59,4,1,1,'2024-08-22',14,NULL), (60,2,7,5,'2024-11-15',9,'audio'),
        (61,7,6,7,'2024-10-15',6,NULL), (62,1,2,7,'2024-07-09',16,'photo'), (63,3,8,6,'2024-02-01',5,NULL),
        (64,8,4,10,'2024-05-15',1,'photo');
    - |
      CREATE TABLE observers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, email TEXT NOT NULL, level TEXT NOT
        NULL, club TEXT, started_year INTEGER NOT NULL);
      CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, habitat TEXT NOT NULL, county TEXT NOT
        NULL, hectares INTEGER NOT NULL, altitude_m INTEGER NOT NULL);
      CREATE TABLE species (id INTEGER PRIMARY KEY, common_name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, status TEXT
        NOT NULL, priority INTEGER NOT NULL);
      CREATE TABLE sightings (id INTEGER PRIMARY KEY, observer_id INTEGER NOT NULL REFERENCES observers(id), site_id
        INTEGER NOT NULL REFERENCES sites(id), species_id INTEGER NOT NULL REFERENCES species(id), seen_on TEXT NOT
        NULL, birds INTEGER NOT NULL, evidence TEXT);
      INSERT INTO observers VALUES
        (1,'Jo Tanner','jo@example.org','expert','Ridgeway',2017),
        (2,'Cleo Marsh','cleo@example.org','expert',NULL,2020),
        (3,'Femi Ade','femi@example.org','regular','Ridgeway',2016),
        (4,'Milo Diaz','milo@example.org','expert','Fenland',2012),
        (5,'Pia Conti','pia@example.org','regular','Ridgeway',2012),
        (6,'Vic Stone','vic@example.org','expert','Fenland',2016),
        (7,'Ben Okafor','ben@example.org','expert','Ridgeway',2016),
        (8,'Yara Saad','yara@example.org','novice','Ridgeway',2021),
        (9,'Rosa Vega','rosa@example.org','novice','Fenland',2012),
        (10,'Ivo Petrov','ivo@example.org','expert',NULL,2020),
        (11,'Omar Aziz','omar@example.org','expert','Ridgeway',2013),
        (12,'Kai Moana','kai@example.org','expert','Ridgeway',2015);
      INSERT INTO sites VALUES
        (1,'Black Tarn','forest','Arden',200,200), (2,'Long Reach','forest','Brenn',100,175),
        (3,'Ivy Dell','coast','Calder',60,0), (4,'Dun Point','coast','Calder',110,100),
        (5,'Fox Holt','coast','Arden',30,150), (6,'Crow Wood','marsh','Brenn',40,150),
        (7,'Oak Hanger','forest','Calder',50,125), (8,'Mill Pool','marsh','Calder',170,25),
        (9,'Eel Mere','forest','Arden',110,250), (10,'High Moss','coast','Arden',40,150),
        (11,'Gull Sands','coast','Calder',160,150);
      INSERT INTO species VALUES
        (1,'Osprey','raptor','rare',6), (2,'Hobby','raptor','declining',5), (3,'Redshank','wader','secure',6),
        (4,'Kestrel','raptor','secure',1), (5,'Linnet','songbird','declining',2), (6,'Dunlin','wader','rare',3),
        (7,'Merlin','raptor','declining',9), (8,'Curlew','wader','rare',1), (9,'Siskin','songbird','secure',4),
        (10,'Snipe','wader','rare',7), (11,'Wren','songbird','secure',7), (12,'Skylark','songbird','rare',7);
      INSERT INTO sightings VALUES
        (1,12,7,8,'2024-10-09',2,NULL), (2,1,7,4,'2024-03-22',1,NULL), (3,8,10,7,'2024-04-30',1,'audio'),
        (4,5,9,4,'2024-07-31',10,'photo'), (5,2,3,6,'2023-12-22',2,NULL), (6,1,2,7,'2024-05-15',6,'photo'),
        (7,9,10,1,'2023-12-15',5,'audio'), (8,8,11,8,'2024-06-15',14,NULL), (9,9,2,2,'2024-09-30',6,'photo'),
        (10,5,6,2,'2024-02-09',15,'photo'), (11,2,4,7,'2024-03-09',15,'audio'), (12,9,7,10,'2024-04-30',13,NULL),
        (13,4,5,2,'2024-08-31',9,'photo'), (14,2,9,1,'2023-12-15',7,NULL), (15,12,1,5,'2024-09-30',7,'audio'),
        (16,8,10,1,'2024-12-01',2,'photo'), (17,6,2,11,'2024-11-30',15,'audio'), (18,7,9,11,'2025-02-28',4,'audio'),
        (19,3,7,7,'2024-02-15',3,'photo'), (20,8,5,12,'2024-09-01',14,'audio'), (21,4,7,9,'2025-02-01',16,NULL),
        (22,5,3,1,'2024-09-22',12,'photo'), (23,7,8,8,'2024-05-15',1,NULL), (24,11,7,11,'2024-01-09',1,NULL),
        (25,4,2,12,'2024-07-01',12,'audio'), (26,2,1,10,'2024-02-15',3,'audio'), (27,10,3,10,'2024-03-01',11,'photo'),
        (28,10,2,11,'2024-04-01',16,'audio'), (29,6,5,7,'2025-03-15',1,NULL), (30,5,7,4,'2024-05-15',13,'photo'),
        (31,5,10,2,'2023-10-01',16,NULL), (32,9,8,1,'2024-10-15',17,'audio'), (33,10,3,7,'2023-10-31',15,NULL),
        (34,7,4,9,'2024-09-22',16,'audio'), (35,5,5,12,'2025-01-22',1,NULL), (36,8,4,1,'2025-02-15',12,'audio'),
        (37,4,6,3,'2024-09-09',12,NULL), (38,7,8,10,'2024-11-15',20,'photo'), (39,5,4,7,'2023-12-31',13,'audio'),
        (40,2,4,6,'2024-06-01',15,NULL), (41,4,5,4,'2024-12-31',1,'photo'), (42,9,10,9,'2024-10-22',3,NULL),
        (43,6,9,7,'2024-01-22',4,NULL), (44,6,11,6,'2024-06-01',18,'audio'), (45,6,4,12,'2024-12-22',20,NULL),
        (46,1,7,11,'2024-08-01',16,'audio'), (47,12,6,9,'2024-07-22',8,NULL), (48,1,6,3,'2024-12-31',14,'photo'),
        (49,6,10,5,'2025-03-15',20,NULL), (50,9,10,10,'2024-09-15',2,'photo'), (51,6,6,11,'2024-07-22',6,'audio'),
        (52,1,3,2,'2024-01-01',3,NULL), (53,2,3,6,'2024-06-22',9,NULL), (54,12,11,3,'2024-05-09',19,'audio'),
        (55,12,2,7,'2024-04-01',14,'audio'), (56,8,3,10,'2023-11-15',8,'audio'), (57,2,4,12,'2024-03-31',6,'audio'),
        (58,6,1,7,'2024-09-22',12,'audio'), (59,2,4,10,'2024-06-30',4,NULL), (60,6,6,10,'2023-10-15',20,'audio'),
        (61,10,8,1,'2025-03-15',12,'photo'), (62,4,8,6,'2024-12-15',10,NULL), (63,1,5,8,'2024-09-30',14,NULL),
        (64,9,5,11,'2024-11-15',4,'audio');
  changes:
    - requirement: the minimum site area
      old: 60 hectares
      new: 110 hectares
      after_shard: 4
      revised:
        fully_specified_question: >-
          Ignoring sightings by novice observers, which 4 sites of at least 110 hectares have the most different
          species? Give the name, the habitat and the species count, highest count first, breaking ties by name from A
          to Z.
        reference_sql: >-
          SELECT t.name, t.habitat, COUNT(DISTINCT s.species_id) FROM sites t JOIN sightings s ON s.site_id = t.id
          JOIN observers o ON o.id = s.observer_id WHERE o.level <> 'novice' AND t.hectares >= 110 GROUP BY t.id ORDER
          BY COUNT(DISTINCT s.species_id) DESC, t.name ASC LIMIT 4
    - requirement: the length of the list
      old: 4 sites
      new: 2 sites
      after_shard: 6
      revised:
        fully_specified_question: >-
          Ignoring sightings by novice observers, which 2 sites of at least 60 hectares have the most different
          species? Give the name, the habitat and the species count, highest count first, breaking ties by name from A
          to Z.
        reference_sql: >-
          SELECT t.name, t.habitat, COUNT(DISTINCT s.species_id) FROM sites t JOIN sightings s ON s.site_id = t.id
          JOIN observers o ON o.id = s.observer_id WHERE o.level <> 'novice' AND t.hectares >= 60 GROUP BY t.id ORDER
          BY COUNT(DISTINCT s.species_id) DESC, t.name ASC LIMIT 2
    - requirement: the observer level that is ignored
      old: novice
      new: regular
      after_shard: 3
      revised:
        fully_specified_question: >-
          Ignoring sightings by regular observers, which 4 sites of at least 60 hectares have the most different
          species? Give the name, the habitat and the species count, highest count first, breaking ties by name from A
          to Z.
        reference_sql: >-
          SELECT t.name, t.habitat, COUNT(DISTINCT s.species_id) FROM sites t JOIN sightings s ON s.site_id = t.id
          JOIN observers o ON o.id = s.observer_id WHERE o.level <> 'regular' AND t.hectares >= 60 GROUP BY t.id ORDER
          BY COUNT(DISTINCT s.species_id) DESC, t.name ASC LIMIT 4
    - requirement: the site detail shown beside the name
      old: habitat
      new: county
      after_shard: 7
      revised:
        fully_specified_question: >-
          Ignoring sightings by novice observers, which 4 sites of at least 60 hectares have the most different
          species? Give the name, the county and the species count, highest count first, breaking ties by name from A
          to Z.
        reference_sql: >-
          SELECT t.name, t.county, COUNT(DISTINCT s.species_id) FROM sites t JOIN sightings s ON s.site_id = t.id JOIN
          observers o ON o.id = s.observer_id WHERE o.level <> 'novice' AND t.hectares >= 60 GROUP BY t.id ORDER BY
          COUNT(DISTINCT s.species_id) DESC, t.name ASC LIMIT 4

- task_id: database/unbacked-reports
  task: database
  shards:
    - {shard_id: 1, shard: "I have to follow up some doubtful reports"}
    - {shard_id: 2, shard: "doubtful means a sighting of a rare species with no evidence"}
    - {shard_id: 3, shard: "and with more than 4 birds counted"}
    - {shard_id: 4, shard: "list each observer who has any, with their name, email address and number of such sightings, nothing else"}
    - {shard_id: 5, shard: "leave out members of the Fenland club, they do their own checks"}
    - {shard_id: 6, shard: "observers in no club stay in"}
  fully_specified_question: >-
    For each observer who is not in the Fenland club (those in no club included) and has any sightings without
    evidence of more than 4 birds of a rare species, give the name, the email address and the number of such
    sightings.
  reference_sql: >-
    SELECT o.name, o.email, COUNT(*) FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN species p ON p.id
    = s.species_id WHERE s.evidence IS NULL AND p.status = 'rare' AND s.birds > 4 AND (o.club IS NULL OR o.club <>
    'Fenland') GROUP BY o.id
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the club that is left out
      old: Fenland
      new: Ridgeway
      after_shard: 5
      revised:
        fully_specified_question: >-
          For each observer who is not in the Ridgeway club (those in no club included) and has any sightings without
          evidence of more than 4 birds of a rare species, give the name, the email address and the number of such
          sightings.
        reference_sql: >-
          SELECT o.name, o.email, COUNT(*) FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN species p ON
          p.id = s.species_id WHERE s.evidence IS NULL AND p.status = 'rare' AND s.birds > 4 AND (o.club IS NULL OR
          o.club <> 'Ridgeway') GROUP BY o.id
    - requirement: the species status
      old: rare
      new: declining
      after_shard: 2
      revised:
        fully_specified_question: >-
          For each observer who is not in the Fenland club (those in no club included) and has any sightings without
          evidence of more than 4 birds of a declining species, give the name, the email address and the number of
          such sightings.
        reference_sql: >-
          SELECT o.name, o.email, COUNT(*) FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN species p ON
          p.id = s.species_id WHERE s.evidence IS NULL AND p.status = 'declining' AND s.birds > 4 AND (o.club IS NULL
          OR o.club <> 'Fenland') GROUP BY o.id
    - requirement: the threshold for the flock size
      old: 4 birds
      new: 9 birds
      after_shard: 3
      revised:
        fully_specified_question: >-
          For each observer who is not in the Fenland club (those in no club included) and has any sightings without
          evidence of more than 9 birds of a rare species, give the name, the email address and the number of such
          sightings.
        reference_sql: >-
          SELECT o.name, o.email, COUNT(*) FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN species p ON
          p.id = s.species_id WHERE s.evidence IS NULL AND p.status = 'rare' AND s.birds > 9 AND (o.club IS NULL OR
          o.club <> 'Fenland') GROUP BY o.id
    - requirement: the observer detail shown beside the name
      old: email address
      new: level
      after_shard: 4
      revised:
        fully_specified_question: >-
          For each observer who is not in the Fenland club (those in no club included) and has any sightings without
          evidence of more than 4 birds of a rare species, give the name, the level and the number of such sightings.
        reference_sql: >-
          SELECT o.name, o.level, COUNT(*) FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN species p ON
          p.id = s.species_id WHERE s.evidence IS NULL AND p.status = 'rare' AND s.birds > 4 AND (o.club IS NULL OR
          o.club <> 'Fenland') GROUP BY o.id

- task_id: database/lowland-specialists
  task: database
  shards:
    - {shard_id: 1, shard: "I'm looking for lowland specialists among our species"}
    - {shard_id: 2, shard: "they've been sighted at a marsh site, but never at any site of any habitat higher than 200 metres"}
    - {shard_id: 3, shard: "their priority score is 3 or more"}
    - {shard_id: 4, shard: "each species once, with only its common name and status"}
  fully_specified_question: >-
    Which species with a priority score of at least 3 have been sighted at a marsh site but never at any site higher
    than 200 metres? Give each one's common name and status.
  reference_sql: >-
    SELECT p.common_name, p.status FROM species p WHERE p.id IN (SELECT s.species_id FROM sightings s JOIN sites t ON
    t.id = s.site_id WHERE t.habitat = 'marsh' EXCEPT SELECT s.species_id FROM sightings s JOIN sites t ON t.id =
    s.site_id WHERE t.altitude_m > 200) AND p.priority >= 3
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the altitude ceiling
      old: 200 metres
      new: 250 metres
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which species with a priority score of at least 3 have been sighted at a marsh site but never at any site
          higher than 250 metres? Give each one's common name and status.
        reference_sql: >-
          SELECT p.common_name, p.status FROM species p WHERE p.id IN (SELECT s.species_id FROM sightings s JOIN sites
          t ON t.id = s.site_id WHERE t.habitat = 'marsh' EXCEPT SELECT s.species_id FROM sightings s JOIN sites t ON
          t.id = s.site_id WHERE t.altitude_m > 250) AND p.priority >= 3
    - requirement: the habitat
      old: marsh
      new: coast
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which species with a priority score of at least 3 have been sighted at a coast site but never at any site
          higher than 200 metres? Give each one's common name and status.
        reference_sql: >-
          SELECT p.common_name, p.status FROM species p WHERE p.id IN (SELECT s.species_id FROM sightings s JOIN sites
          t ON t.id = s.site_id WHERE t.habitat = 'coast' EXCEPT SELECT s.species_id FROM sightings s JOIN sites t ON
          t.id = s.site_id WHERE t.altitude_m > 200) AND p.priority >= 3
    - requirement: the minimum priority score
      old: "3"
      new: "6"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which species with a priority score of at least 6 have been sighted at a marsh site but never at any site
          higher than 200 metres? Give each one's common name and status.
        reference_sql: >-
          SELECT p.common_name, p.status FROM species p WHERE p.id IN (SELECT s.species_id FROM sightings s JOIN sites
          t ON t.id = s.site_id WHERE t.habitat = 'marsh' EXCEPT SELECT s.species_id FROM sightings s JOIN sites t ON
          t.id = s.site_id WHERE t.altitude_m > 200) AND p.priority >= 6
    - requirement: the species detail shown beside the name
      old: status
      new: kind
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which species with a priority score of at least 3 have been sighted at a marsh site but never at any site
          higher than 200 metres? Give each one's common name and kind.
        reference_sql: >-
          SELECT p.common_name, p.kind FROM species p WHERE p.id IN (SELECT s.species_id FROM sightings s JOIN sites t
          ON t.id = s.site_id WHERE t.habitat = 'marsh' EXCEPT SELECT s.species_id FROM sightings s JOIN sites t ON
          t.id = s.site_id WHERE t.altitude_m > 200) AND p.priority >= 3

- task_id: database/unusually-large-flocks
  task: database
  shards:
    - {shard_id: 1, shard: "find me the surprisingly big flocks"}
    - {shard_id: 2, shard: "compare each sighting's count with the average count over all sightings of the same species"}
    - {shard_id: 3, shard: "it should be at least 4 birds above that average"}
    - {shard_id: 4, shard: "no species of the raptor kind"}
    - {shard_id: 5, shard: "don't list sightings in the county of Calder, though they still go into the averages"}
    - {shard_id: 6, shard: "one row per sighting: common name, count and site name"}
    - {shard_id: 7, shard: "largest count first"}
  fully_specified_question: >-
    List the sightings whose count is at least 4 birds above the average count over all sightings of that species,
    leaving out raptor species and sites in Calder from the list but not from the averages. Give the common name, the
    count and the site name, largest count first.
  reference_sql: >-
    SELECT p.common_name, s.birds, t.name FROM sightings s JOIN species p ON p.id = s.species_id JOIN sites t ON t.id
    = s.site_id WHERE s.birds >= 4 + (SELECT AVG(u.birds) FROM sightings u WHERE u.species_id = s.species_id) AND
    p.kind <> 'raptor' AND t.county <> 'Calder' ORDER BY s.birds DESC
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the detail shown after the count
      old: site name
      new: sighting date
      after_shard: 6
      revised:
        fully_specified_question: >-
          List the sightings whose count is at least 4 birds above the average count over all sightings of that
          species, leaving out raptor species and sites in Calder from the list but not from the averages. Give the
          common name, the count and the sighting date, largest count first.
        reference_sql: >-
          SELECT p.common_name, s.birds, s.seen_on FROM sightings s JOIN species p ON p.id = s.species_id JOIN sites t
          ON t.id = s.site_id WHERE s.birds >= 4 + (SELECT AVG(u.birds) FROM sightings u WHERE u.species_id =
          s.species_id) AND p.kind <> 'raptor' AND t.county <> 'Calder' ORDER BY s.birds DESC
    - requirement: the margin above the average
      old: 4 birds
      new: 7 birds
      after_shard: 3
      revised:
        fully_specified_question: >-
          List the sightings whose count is at least 7 birds above the average count over all sightings of that
          species, leaving out raptor species and sites in Calder from the list but not from the averages. Give the
          common name, the count and the site name, largest count first.
        reference_sql: >-
          SELECT p.common_name, s.birds, t.name FROM sightings s JOIN species p ON p.id = s.species_id JOIN sites t ON
          t.id = s.site_id WHERE s.birds >= 7 + (SELECT AVG(u.birds) FROM sightings u WHERE u.species_id =
          s.species_id) AND p.kind <> 'raptor' AND t.county <> 'Calder' ORDER BY s.birds DESC
    - requirement: the kind of bird left out
      old: raptor
      new: wader
      after_shard: 4
      revised:
        fully_specified_question: >-
          List the sightings whose count is at least 4 birds above the average count over all sightings of that
          species, leaving out wader species and sites in Calder from the list but not from the averages. Give the
          common name, the count and the site name, largest count first.
        reference_sql: >-
          SELECT p.common_name, s.birds, t.name FROM sightings s JOIN species p ON p.id = s.species_id JOIN sites t ON
          t.id = s.site_id WHERE s.birds >= 4 + (SELECT AVG(u.birds) FROM sightings u WHERE u.species_id =
          s.species_id) AND p.kind <> 'wader' AND t.county <> 'Calder' ORDER BY s.birds DESC
    - requirement: the county that is not listed
      old: Calder
      new: Arden
      after_shard: 5
      revised:
        fully_specified_question: >-
          List the sightings whose count is at least 4 birds above the average count over all sightings of that
          species, leaving out raptor species and sites in Arden from the list but not from the averages. Give the
          common name, the count and the site name, largest count first.
        reference_sql: >-
          SELECT p.common_name, s.birds, t.name FROM sightings s JOIN species p ON p.id = s.species_id JOIN sites t ON
          t.id = s.site_id WHERE s.birds >= 4 + (SELECT AVG(u.birds) FROM sightings u WHERE u.species_id =
          s.species_id) AND p.kind <> 'raptor' AND t.county <> 'Arden' ORDER BY s.birds DESC

- task_id: database/first-records
  task: database
  shards:
    - {shard_id: 1, shard: "I'm compiling a timeline of species for the annual report"}
    - {shard_id: 2, shard: "for each species, give only its common name and its earliest sighting date"}
    - {shard_id: 3, shard: "use only sightings with photo evidence"}
    - {shard_id: 4, shard: "and none from sites in the county of Brenn"}
    - {shard_id: 5, shard: "a species is listed only if those sightings add up to more than 15 birds"}
  fully_specified_question: >-
    Using only sightings with photo evidence at sites outside Brenn, give the common name and the earliest sighting
    date of each species whose counts add up to more than 15 birds.
  reference_sql: >-
    SELECT p.common_name, MIN(s.seen_on) FROM species p JOIN sightings s ON s.species_id = p.id JOIN sites t ON t.id =
    s.site_id WHERE s.evidence = 'photo' AND t.county <> 'Brenn' GROUP BY p.id HAVING SUM(s.birds) > 15
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the type of evidence
      old: photo
      new: audio
      after_shard: 3
      revised:
        fully_specified_question: >-
          Using only sightings with audio evidence at sites outside Brenn, give the common name and the earliest
          sighting date of each species whose counts add up to more than 15 birds.
        reference_sql: >-
          SELECT p.common_name, MIN(s.seen_on) FROM species p JOIN sightings s ON s.species_id = p.id JOIN sites t ON
          t.id = s.site_id WHERE s.evidence = 'audio' AND t.county <> 'Brenn' GROUP BY p.id HAVING SUM(s.birds) > 15
    - requirement: the date shown for each species
      old: earliest sighting date
      new: latest sighting date
      after_shard: 2
      revised:
        fully_specified_question: >-
          Using only sightings with photo evidence at sites outside Brenn, give the common name and the latest
          sighting date of each species whose counts add up to more than 15 birds.
        reference_sql: >-
          SELECT p.common_name, MAX(s.seen_on) FROM species p JOIN sightings s ON s.species_id = p.id JOIN sites t ON
          t.id = s.site_id WHERE s.evidence = 'photo' AND t.county <> 'Brenn' GROUP BY p.id HAVING SUM(s.birds) > 15
    - requirement: the county that is left out
      old: Brenn
      new: Calder
      after_shard: 4
      revised:
        fully_specified_question: >-
          Using only sightings with photo evidence at sites outside Calder, give the common name and the earliest
          sighting date of each species whose counts add up to more than 15 birds.
        reference_sql: >-
          SELECT p.common_name, MIN(s.seen_on) FROM species p JOIN sightings s ON s.species_id = p.id JOIN sites t ON
          t.id = s.site_id WHERE s.evidence = 'photo' AND t.county <> 'Calder' GROUP BY p.id HAVING SUM(s.birds) > 15
    - requirement: the total that a species must exceed
      old: 15 birds
      new: 25 birds
      after_shard: 5
      revised:
        fully_specified_question: >-
          Using only sightings with photo evidence at sites outside Brenn, give the common name and the earliest
          sighting date of each species whose counts add up to more than 25 birds.
        reference_sql: >-
          SELECT p.common_name, MIN(s.seen_on) FROM species p JOIN sightings s ON s.species_id = p.id JOIN sites t ON
          t.id = s.site_id WHERE s.evidence = 'photo' AND t.county <> 'Brenn' GROUP BY p.id HAVING SUM(s.birds) > 25

- task_id: database/neglected-sites
  task: database
  shards:
    - {shard_id: 1, shard: "which sites aren't getting enough visits?"}
    - {shard_id: 2, shard: "count the days on which each site has a sighting"}
    - {shard_id: 3, shard: "several sightings on one date are still a single day"}
    - {shard_id: 4, shard: "only dates on or after 2024-06-01"}
    - {shard_id: 5, shard: "I want the sites with fewer than 4 days"}
    - {shard_id: 6, shard: "include the ones with no sightings then, showing 0"}
    - {shard_id: 7, shard: "forget about forest sites"}
    - {shard_id: 8, shard: "show the site's name and the day count"}
    - {shard_id: 9, shard: "and its county too, but nothing else"}
  fully_specified_question: >-
    Which sites, apart from forest sites, have sightings on fewer than 4 days on or after 2024-06-01? Count each date
    once, and include sites with none. Give the name, the county and the number of days.
  reference_sql: >-
    SELECT t.name, t.county, COUNT(DISTINCT s.seen_on) FROM sites t LEFT JOIN sightings s ON s.site_id = t.id AND
    s.seen_on >= '2024-06-01' WHERE t.habitat <> 'forest' GROUP BY t.id HAVING COUNT(DISTINCT s.seen_on) < 4
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the day count that a site must stay under
      old: 4 days
      new: 3 days
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which sites, apart from forest sites, have sightings on fewer than 3 days on or after 2024-06-01? Count each
          date once, and include sites with none. Give the name, the county and the number of days.
        reference_sql: >-
          SELECT t.name, t.county, COUNT(DISTINCT s.seen_on) FROM sites t LEFT JOIN sightings s ON s.site_id = t.id
          AND s.seen_on >= '2024-06-01' WHERE t.habitat <> 'forest' GROUP BY t.id HAVING COUNT(DISTINCT s.seen_on) < 3
    - requirement: the earliest date counted
      old: "2024-06-01"
      new: "2024-09-01"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which sites, apart from forest sites, have sightings on fewer than 4 days on or after 2024-09-01? Count each
          date once, and include sites with none. Give the name, the county and the number of days.
        reference_sql: >-
          SELECT t.name, t.county, COUNT(DISTINCT s.seen_on) FROM sites t LEFT JOIN sightings s ON s.site_id = t.id
          AND s.seen_on >= '2024-09-01' WHERE t.habitat <> 'forest' GROUP BY t.id HAVING COUNT(DISTINCT s.seen_on) < 4
    - requirement: the habitat that is left out
      old: forest
      new: marsh
      after_shard: 7
      revised:
        fully_specified_question: >-
          Which sites, apart from marsh sites, have sightings on fewer than 4 days on or after 2024-06-01? Count each
          date once, and include sites with none. Give the name, the county and the number of days.
        reference_sql: >-
          SELECT t.name, t.county, COUNT(DISTINCT s.seen_on) FROM sites t LEFT JOIN sightings s ON s.site_id = t.id
          AND s.seen_on >= '2024-06-01' WHERE t.habitat <> 'marsh' GROUP BY t.id HAVING COUNT(DISTINCT s.seen_on) < 4
    - requirement: the extra site detail shown
      old: county
      new: altitude
      after_shard: 9
      revised:
        fully_specified_question: >-
          Which sites, apart from forest sites, have sightings on fewer than 4 days on or after 2024-06-01? Count each
          date once, and include sites with none. Give the name, the altitude and the number of days.
        reference_sql: >-
          SELECT t.name, t.altitude_m, COUNT(DISTINCT s.seen_on) FROM sites t LEFT JOIN sightings s ON s.site_id =
          t.id AND s.seen_on >= '2024-06-01' WHERE t.habitat <> 'forest' GROUP BY t.id HAVING COUNT(DISTINCT
          s.seen_on) < 4

- task_id: database/observers-covering-counties
  task: database
  shards:
    - {shard_id: 1, shard: "we're handing out a badge to well-travelled observers"}
    - {shard_id: 2, shard: "they need a sighting in every county that appears in the sites table"}
    - {shard_id: 3, shard: "sightings of secure species don't count"}
    - {shard_id: 4, shard: "nor do sightings of fewer than 3 birds"}
    - {shard_id: 5, shard: "they must have started in 2019 or earlier"}
    - {shard_id: 6, shard: "list each once, with only the name and level"}
  fully_specified_question: >-
    Counting only sightings of at least 3 birds whose species is not secure, which observers who started in 2019 or
    earlier have a sighting in every county that appears in the sites table? Give each one's name and level.
  reference_sql: >-
    SELECT o.name, o.level FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN sites t ON t.id = s.site_id
    JOIN species p ON p.id = s.species_id WHERE p.status <> 'secure' AND o.started_year <= 2019 AND s.birds >= 3 GROUP
    BY o.id HAVING COUNT(DISTINCT t.county) = (SELECT COUNT(DISTINCT county) FROM sites)
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the latest starting year
      old: "2019"
      new: "2016"
      after_shard: 5
      revised:
        fully_specified_question: >-
          Counting only sightings of at least 3 birds whose species is not secure, which observers who started in 2016
          or earlier have a sighting in every county that appears in the sites table? Give each one's name and level.
        reference_sql: >-
          SELECT o.name, o.level FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN sites t ON t.id =
          s.site_id JOIN species p ON p.id = s.species_id WHERE p.status <> 'secure' AND o.started_year <= 2016 AND
          s.birds >= 3 GROUP BY o.id HAVING COUNT(DISTINCT t.county) = (SELECT COUNT(DISTINCT county) FROM sites)
    - requirement: the species status that does not count
      old: secure
      new: rare
      after_shard: 3
      revised:
        fully_specified_question: >-
          Counting only sightings of at least 3 birds whose species is not rare, which observers who started in 2019
          or earlier have a sighting in every county that appears in the sites table? Give each one's name and level.
        reference_sql: >-
          SELECT o.name, o.level FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN sites t ON t.id =
          s.site_id JOIN species p ON p.id = s.species_id WHERE p.status <> 'rare' AND o.started_year <= 2019 AND
          s.birds >= 3 GROUP BY o.id HAVING COUNT(DISTINCT t.county) = (SELECT COUNT(DISTINCT county) FROM sites)
    - requirement: the minimum size of a sighting
      old: 3 birds
      new: 6 birds
      after_shard: 4
      revised:
        fully_specified_question: >-
          Counting only sightings of at least 6 birds whose species is not secure, which observers who started in 2019
          or earlier have a sighting in every county that appears in the sites table? Give each one's name and level.
        reference_sql: >-
          SELECT o.name, o.level FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN sites t ON t.id =
          s.site_id JOIN species p ON p.id = s.species_id WHERE p.status <> 'secure' AND o.started_year <= 2019 AND
          s.birds >= 6 GROUP BY o.id HAVING COUNT(DISTINCT t.county) = (SELECT COUNT(DISTINCT county) FROM sites)
    - requirement: the observer detail shown beside the name
      old: level
      new: email address
      after_shard: 6
      revised:
        fully_specified_question: >-
          Counting only sightings of at least 3 birds whose species is not secure, which observers who started in 2019
          or earlier have a sighting in every county that appears in the sites table? Give each one's name and email
          address.
        reference_sql: >-
          SELECT o.name, o.email FROM observers o JOIN sightings s ON s.observer_id = o.id JOIN sites t ON t.id =
          s.site_id JOIN species p ON p.id = s.species_id WHERE p.status <> 'secure' AND o.started_year <= 2019 AND
          s.birds >= 3 GROUP BY o.id HAVING COUNT(DISTINCT t.county) = (SELECT COUNT(DISTINCT county) FROM sites)

- task_id: database/season-totals-by-habitat
  task: database
  shards:
    - {shard_id: 1, shard: "I need a breakdown of the survey season"}
    - {shard_id: 2, shard: "one row for each combination of habitat and kind of bird that has sightings"}
    - {shard_id: 3, shard: "show those two and the total number of birds, nothing more"}
    - {shard_id: 4, shard: "the season opens on 2024-03-01"}
    - {shard_id: 5, shard: "it closes on 2024-08-31, both days included"}
    - {shard_id: 6, shard: "only sightings backed by some evidence"}
    - {shard_id: 7, shard: "and only species with a priority score above 2"}
  fully_specified_question: >-
    Take the sightings from 2024-03-01 to 2024-08-31 inclusive that have some evidence and whose species has a
    priority score above 2. For each combination of habitat and kind of bird that has any, give the habitat, the kind
    and the total number of birds.
  reference_sql: >-
    SELECT t.habitat, p.kind, SUM(s.birds) FROM sightings s JOIN sites t ON t.id = s.site_id JOIN species p ON p.id =
    s.species_id WHERE s.seen_on BETWEEN '2024-03-01' AND '2024-08-31' AND s.evidence IS NOT NULL AND p.priority > 2
    GROUP BY t.habitat, p.kind
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the season's closing date
      old: "2024-08-31"
      new: "2024-10-31"
      after_shard: 5
      revised:
        fully_specified_question: >-
          Take the sightings from 2024-03-01 to 2024-10-31 inclusive that have some evidence and whose species has a
          priority score above 2. For each combination of habitat and kind of bird that has any, give the habitat, the
          kind and the total number of birds.
        reference_sql: >-
          SELECT t.habitat, p.kind, SUM(s.birds) FROM sightings s JOIN sites t ON t.id = s.site_id JOIN species p ON
          p.id = s.species_id WHERE s.seen_on BETWEEN '2024-03-01' AND '2024-10-31' AND s.evidence IS NOT NULL AND
          p.priority > 2 GROUP BY t.habitat, p.kind
    - requirement: the figure shown for each combination
      old: total number of birds
      new: number of sightings
      after_shard: 3
      revised:
        fully_specified_question: >-
          Take the sightings from 2024-03-01 to 2024-08-31 inclusive that have some evidence and whose species has a
          priority score above 2. For each combination of habitat and kind of bird that has any, give the habitat, the
          kind and the number of sightings.
        reference_sql: >-
          SELECT t.habitat, p.kind, COUNT(*) FROM sightings s JOIN sites t ON t.id = s.site_id JOIN species p ON p.id
          = s.species_id WHERE s.seen_on BETWEEN '2024-03-01' AND '2024-08-31' AND s.evidence IS NOT NULL AND
          p.priority > 2 GROUP BY t.habitat, p.kind
    - requirement: the season's opening date
      old: "2024-03-01"
      new: "2024-05-01"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Take the sightings from 2024-05-01 to 2024-08-31 inclusive that have some evidence and whose species has a
          priority score above 2. For each combination of habitat and kind of bird that has any, give the habitat, the
          kind and the total number of birds.
        reference_sql: >-
          SELECT t.habitat, p.kind, SUM(s.birds) FROM sightings s JOIN sites t ON t.id = s.site_id JOIN species p ON
          p.id = s.species_id WHERE s.seen_on BETWEEN '2024-05-01' AND '2024-08-31' AND s.evidence IS NOT NULL AND
          p.priority > 2 GROUP BY t.habitat, p.kind
    - requirement: the priority threshold
      old: "2"
      new: "5"
      after_shard: 7
      revised:
        fully_specified_question: >-
          Take the sightings from 2024-03-01 to 2024-08-31 inclusive that have some evidence and whose species has a
          priority score above 5. For each combination of habitat and kind of bird that has any, give the habitat, the
          kind and the total number of birds.
        reference_sql: >-
          SELECT t.habitat, p.kind, SUM(s.birds) FROM sightings s JOIN sites t ON t.id = s.site_id JOIN species p ON
          p.id = s.species_id WHERE s.seen_on BETWEEN '2024-03-01' AND '2024-08-31' AND s.evidence IS NOT NULL AND
          p.priority > 5 GROUP BY t.habitat, p.kind

- task_id: database/shared-haunts
  task: database
  shards:
    - {shard_id: 1, shard: "I want to ask around about one particular bird"}
    - {shard_id: 2, shard: "start from the sites where anyone has ever sighted the species 'Merlin'"}
    - {shard_id: 3, shard: "find the observers who made a sighting of any species at one of those sites"}
    - {shard_id: 4, shard: "that sighting of theirs has to be before 2024-07-01"}
    - {shard_id: 5, shard: "only expert observers"}
    - {shard_id: 6, shard: "each person once, just name and email address"}
  fully_specified_question: >-
    Which expert observers made a sighting of any species before 2024-07-01 at a site where anyone has, at any time,
    sighted the species 'Merlin'? Give each one's name and email address, once.
  reference_sql: >-
    SELECT o.name, o.email FROM observers o WHERE o.level = 'expert' AND o.id IN (SELECT s.observer_id FROM sightings
    s WHERE s.site_id IN (SELECT u.site_id FROM sightings u JOIN species p ON p.id = u.species_id WHERE p.common_name
    = 'Merlin') AND s.seen_on < '2024-07-01')
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the cut-off date for the observer's sighting
      old: "2024-07-01"
      new: "2024-04-01"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which expert observers made a sighting of any species before 2024-04-01 at a site where anyone has, at any
          time, sighted the species 'Merlin'? Give each one's name and email address, once.
        reference_sql: >-
          SELECT o.name, o.email FROM observers o WHERE o.level = 'expert' AND o.id IN (SELECT s.observer_id FROM
          sightings s WHERE s.site_id IN (SELECT u.site_id FROM sightings u JOIN species p ON p.id = u.species_id
          WHERE p.common_name = 'Merlin') AND s.seen_on < '2024-04-01')
    - requirement: the species of interest
      old: Merlin
      new: Curlew
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which expert observers made a sighting of any species before 2024-07-01 at a site where anyone has, at any
          time, sighted the species 'Curlew'? Give each one's name and email address, once.
        reference_sql: >-
          SELECT o.name, o.email FROM observers o WHERE o.level = 'expert' AND o.id IN (SELECT s.observer_id FROM
          sightings s WHERE s.site_id IN (SELECT u.site_id FROM sightings u JOIN species p ON p.id = u.species_id
          WHERE p.common_name = 'Curlew') AND s.seen_on < '2024-07-01')
    - requirement: the observer level
      old: expert
      new: regular
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which regular observers made a sighting of any species before 2024-07-01 at a site where anyone has, at any
          time, sighted the species 'Merlin'? Give each one's name and email address, once.
        reference_sql: >-
          SELECT o.name, o.email FROM observers o WHERE o.level = 'regular' AND o.id IN (SELECT s.observer_id FROM
          sightings s WHERE s.site_id IN (SELECT u.site_id FROM sightings u JOIN species p ON p.id = u.species_id
          WHERE p.common_name = 'Merlin') AND s.seen_on < '2024-07-01')
    - requirement: the observer detail shown beside the name
      old: email address
      new: starting year
      after_shard: 6
      revised:
        fully_specified_question: >-
          Which expert observers made a sighting of any species before 2024-07-01 at a site where anyone has, at any
          time, sighted the species 'Merlin'? Give each one's name and starting year, once.
        reference_sql: >-
          SELECT o.name, o.started_year FROM observers o WHERE o.level = 'expert' AND o.id IN (SELECT s.observer_id
          FROM sightings s WHERE s.site_id IN (SELECT u.site_id FROM sightings u JOIN species p ON p.id = u.species_id
          WHERE p.common_name = 'Merlin') AND s.seen_on < '2024-07-01')

- task_id: database/densest-sites
  task: database
  shards:
    - {shard_id: 1, shard: "which sites are the most packed with birds for their size?"}
    - {shard_id: 2, shard: "take the sites lower than 225 metres that have wader sightings, add up the birds of that kind at each, and divide by its hectares, keeping fractions"}
    - {shard_id: 3, shard: "give the top 3 sites, densest first, with only the name and county"}
  fully_specified_question: >-
    Among sites lower than 225 metres with any wader sightings, which 3 sites have the most birds of that kind per
    hectare, adding up the counts of all those sightings? Give the name and the county, densest first.
  reference_sql: >-
    SELECT t.name, t.county FROM sites t JOIN sightings s ON s.site_id = t.id JOIN species p ON p.id = s.species_id
    WHERE p.kind = 'wader' AND t.altitude_m < 225 GROUP BY t.id ORDER BY SUM(s.birds) * 1.0 / t.hectares DESC LIMIT 3
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the kind of bird
      old: wader
      new: songbird
      after_shard: 2
      revised:
        fully_specified_question: >-
          Among sites lower than 225 metres with any songbird sightings, which 3 sites have the most birds of that
          kind per hectare, adding up the counts of all those sightings? Give the name and the county, densest first.
        reference_sql: >-
          SELECT t.name, t.county FROM sites t JOIN sightings s ON s.site_id = t.id JOIN species p ON p.id =
          s.species_id WHERE p.kind = 'songbird' AND t.altitude_m < 225 GROUP BY t.id ORDER BY SUM(s.birds) * 1.0 /
          t.hectares DESC LIMIT 3
    - requirement: the length of the list
      old: 3 sites
      new: 2 sites
      after_shard: 3
      revised:
        fully_specified_question: >-
          Among sites lower than 225 metres with any wader sightings, which 2 sites have the most birds of that kind
          per hectare, adding up the counts of all those sightings? Give the name and the county, densest first.
        reference_sql: >-
          SELECT t.name, t.county FROM sites t JOIN sightings s ON s.site_id = t.id JOIN species p ON p.id =
          s.species_id WHERE p.kind = 'wader' AND t.altitude_m < 225 GROUP BY t.id ORDER BY SUM(s.birds) * 1.0 /
          t.hectares DESC LIMIT 2
    - requirement: the altitude ceiling
      old: 225 metres
      new: 150 metres
      after_shard: 2
      revised:
        fully_specified_question: >-
          Among sites lower than 150 metres with any wader sightings, which 3 sites have the most birds of that kind
          per hectare, adding up the counts of all those sightings? Give the name and the county, densest first.
        reference_sql: >-
          SELECT t.name, t.county FROM sites t JOIN sightings s ON s.site_id = t.id JOIN species p ON p.id =
          s.species_id WHERE p.kind = 'wader' AND t.altitude_m < 150 GROUP BY t.id ORDER BY SUM(s.birds) * 1.0 /
          t.hectares DESC LIMIT 3
    - requirement: the site detail shown beside the name
      old: county
      new: area
      after_shard: 3
      revised:
        fully_specified_question: >-
          Among sites lower than 225 metres with any wader sightings, which 3 sites have the most birds of that kind
          per hectare, adding up the counts of all those sightings? Give the name and the area, densest first.
        reference_sql: >-
          SELECT t.name, t.hectares FROM sites t JOIN sightings s ON s.site_id = t.id JOIN species p ON p.id =
          s.species_id WHERE p.kind = 'wader' AND t.altitude_m < 225 GROUP BY t.id ORDER BY SUM(s.birds) * 1.0 /
          t.hectares DESC LIMIT 3
