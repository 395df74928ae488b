- task_id: database/top-earning-routes
  task: database
  shards:
    - {shard_id: 1, shard: "which ferry routes make us the most money?"}
    - {shard_id: 2, shard: "a sailing earns its passengers times the route's fare, and I want that totalled per route"}
    - {shard_id: 3, shard: "count sailings on or after 2024-04-01"}
    - {shard_id: 4, shard: "only routes longer than 25 km"}
    - {shard_id: 5, shard: "keep the best 3 routes"}
    - {shard_id: 6, shard: "show the route's code, its distance and the total, nothing more"}
    - {shard_id: 7, shard: "highest earner first"}
  fully_specified_question: >-
    Among routes longer than 25 km, which 3 routes earned the most from sailings on or after 2024-04-01, where a
    sailing earns its passengers times the route's fare? Give the code, the distance and the total earnings, highest
    earnings first.
  reference_sql: >-
    SELECT r.code, r.distance_km, SUM(s.passengers * r.fare) FROM routes r JOIN sailings s ON s.route_id = r.id WHERE
    s.sailed_on >= '2024-04-01' AND r.distance_km > 25 GROUP BY r.id ORDER BY SUM(s.passengers * r.fare) DESC LIMIT 3
  schema_sql: &schema |
    CREATE TABLE ports (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      region TEXT NOT NULL, -- 'north', 'south', 'isles'
      berths INTEGER NOT NULL
    );
    CREATE TABLE vessels (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      fuel TEXT NOT NULL, -- 'diesel', 'electric', 'hybrid'
      built_year INTEGER NOT NULL,
      seats INTEGER NOT NULL,
      crew INTEGER NOT NULL,
      home_port_id INTEGER NOT NULL REFERENCES ports(id)
    );
    CREATE TABLE routes (
      id INTEGER PRIMARY KEY,
      code TEXT NOT NULL UNIQUE,
      from_port_id INTEGER NOT NULL REFERENCES ports(id),
      to_port_id INTEGER NOT NULL REFERENCES ports(id),
      distance_km INTEGER NOT NULL,
      fare INTEGER NOT NULL -- euros a passenger
    );
    CREATE TABLE sailings (
      id INTEGER PRIMARY KEY,
      route_id INTEGER NOT NULL REFERENCES routes(id),
      vessel_id INTEGER NOT NULL REFERENCES vessels(id),
      sailed_on TEXT NOT NULL, -- YYYY-MM-DD
      weather TEXT NOT NULL, -- 'calm', 'windy', 'fog'
      passengers INTEGER NOT NULL,
      cars INTEGER NOT NULL,
      delay_minutes INTEGER -- NULL if not logged
    );
  db_sql: &databases
    - |
      CREATE TABLE ports (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, region TEXT NOT NULL, berths INTEGER NOT
        NULL);
      CREATE TABLE vessels (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, fuel TEXT NOT NULL, built_year INTEGER
        NOT NULL, seats INTEGER NOT NULL, crew INTEGER NOT NULL, home_port_id INTEGER NOT NULL REFERENCES ports(id));
      CREATE TABLE routes (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, from_port_id INTEGER NOT NULL REFERENCES
        ports(id), to_port_id INTEGER NOT NULL REFERENCES ports(id), distance_km INTEGER NOT NULL, fare INTEGER NOT
        NULL);
      CREATE TABLE sailings (id INTEGER PRIMARY KEY, route_id INTEGER NOT NULL REFERENCES routes(id), vessel_id
        INTEGER NOT NULL REFERENCES vessels(id), sailed_on TEXT NOT NULL, weather TEXT NOT NULL, passengers INTEGER
        NOT NULL, cars INTEGER NOT NULL, delay_minutes INTEGER);
      INSERT INTO ports VALUES
        (1,'Lunde','isles',6), (2,'Tarbay','south',2), (3,'Port Ennis','north',5), (4,'Skarvik','south',1),
        (5,'Varde','north',4), (6,'Kilmory','north',4), (7,'Ness Quay','isles',1), (8,'Ardmore','isles',3);
      INSERT INTO vessels VALUES
        (1,'Osprey','diesel',1995,250,11,2), (2,'Aurora','electric',2014,350,14,1), (3,'Solan','electric',2002,200,5,7),
        (4,'Nordlys','diesel',2010,300,11,4), (5,'Fulmar','hybrid',2010,350,5,8), (6,'Skua','hybrid',2014,250,6,1),
        (7,'Halcyon','electric',2010,100,11,7), (8,'Petrel','diesel',2018,150,10,8),
        (9,'Corran','electric',2010,150,14,4), (10,'Eider','hybrid',2020,350,6,2),
        (11,'Marigold','hybrid',2006,400,7,5), (12,'Tern','electric',2014,200,13,4);
      INSERT INTO routes VALUES
        (1,'A2',5,6,30,30), (2,'C5',1,4,75,28), (3,'B3',6,4,40,14), (4,'D3',5,6,25,14), (5,'C3',1,4,20,12),
        (6,'A3',2,8,70,26), (7,'B1',6,2,65,24), (8,'A1',5,8,25,20), (9,'B5',4,3,75,36), (10,'C2',3,1,80,12),
        (11,'C4',6,8,25,40), (12,'C1',7,1,10,34), (13,'D2',5,6,60,18), (14,'A5',8,5,25,24);
      INSERT INTO sailings VALUES
        (1,12,9,'2024-12-09','calm',55,11,NULL), (2,8,5,'2025-03-15','calm',50,9,25),
        (3,6,6,'2024-12-09','fog',15,15,15), (4,13,12,'2025-02-22','calm',45,9,0), (5,4,1,'2023-10-31','windy',20,11,0),
        (6,3,9,'2024-03-09','fog',90,16,10), (7,6,1,'2024-10-22','fog',10,14,15),
        (8,13,12,'2024-09-09','calm',10,18,NULL), (9,1,1,'2024-06-30','windy',30,7,35),
        (10,12,12,'2025-02-15','calm',95,10,25), (11,5,9,'2025-02-15','windy',35,14,15),
        (12,14,11,'2023-11-01','fog',35,12,NULL), (13,5,1,'2023-12-22','fog',20,20,15),
        (14,12,2,'2025-03-15','fog',25,11,10), (15,9,6,'2024-06-15','windy',60,19,30),
        (16,2,8,'2024-06-01','fog',40,6,15), (17,9,10,'2024-07-31','windy',90,14,0),
        (18,12,7,'2024-01-01','windy',15,6,NULL), (19,10,5,'2024-06-01','calm',75,20,30),
        (20,5,12,'2023-11-30','fog',20,0,30), (21,11,5,'2024-06-30','windy',25,8,20),
        (22,1,4,'2024-03-31','fog',15,12,35), (23,1,8,'2024-05-31','fog',55,19,20),
        (24,8,2,'2024-09-01','calm',40,13,NULL), (25,1,7,'2025-03-22','windy',65,10,NULL),
        (26,13,7,'2024-08-09','windy',80,19,15), (27,8,9,'2024-05-01','windy',35,20,NULL),
        (28,7,5,'2024-09-22','windy',40,11,0), (29,9,10,'2024-11-22','calm',90,17,45),
        (30,7,9,'2024-07-31','fog',10,17,30), (31,10,2,'2024-02-29','calm',95,2,NULL),
        (32,9,6,'2024-08-31','fog',15,2,35), (33,8,12,'2025-01-09','calm',10,12,10),
        (34,8,4,'2023-12-22','calm',25,5,40), (35,8,8,'2024-07-15','windy',60,4,30),
        (36,3,4,'2025-01-01','fog',45,9,NULL), (37,4,3,'2024-10-22','windy',50,16,10),
        (38,5,5,'2024-02-09','windy',45,18,30), (39,8,2,'2024-04-15','calm',95,5,0),
        (40,12,8,'2024-08-15','windy',80,0,40), (41,5,7,'2024-10-22','calm',80,12,5),
        (42,6,2,'2024-04-01','fog',20,12,40), (43,9,11,'2024-07-22','windy',70,8,35),
        (44,11,11,'2025-03-09','calm',35,1,25), (45,6,4,'2024-04-09','fog',25,2,15),
        (46,12,8,'2024-08-15','windy',85,14,45), (47,11,2,'2024-10-09','calm',65,12,5),
        (48,1,2,'2024-08-01','fog',85,9,0), (49,9,11,'2024-01-31','calm',40,1,20), (50,1,9,'2024-03-22','fog',90,17,30),
        (51,2,12,'2024-06-30','windy',30,4,NULL), (52,9,9,'2024-07-01','calm',30,7,0),
        (53,9,1,'2024-05-15','windy',80,13,15), (54,3,8,'2024-12-09','calm',100,2,30),
        (55,7,8,'2023-11-22','fog',15,1,10), (56,6,6,'2024-05-09','windy',55,18,5),
        (57,9,11,'2024-06-01','windy',45,19,15), (58,12,9,'2024-12-31','calm',35,10,20);
    - |
      CREATE TABLE ports (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, region TEXT NOT NULL, berths INTEGER NOT
        NULL);
      CREATE TABLE vessels (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, fuel TEXT NOT NULL, built_year INTEGER
        NOT NULL, seats INTEGER NOT NULL, crew INTEGER NOT NULL, home_port_id INTEGER NOT NULL REFERENCES ports(id));
      CREATE TABLE routes (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, from_port_id INTEGER NOT NULL REFERENCES
        ports(id), to_port_id INTEGER NOT NULL REFERENCES ports(id), distance_km INTEGER NOT NULL, fare INTEGER NOT
        NULL);
      CREATE TABLE sailings (id INTEGER PRIMARY KEY, route_id INTEGER NOT NULL REFERENCES routes(id), vessel_id
        INTEGER NOT NULL REFERENCES vessels(id), sailed_on TEXT NOT NULL, weather TEXT NOT NULL, passengers INTEGER
        NOT NULL, cars INTEGER NOT NULL, delay_minutes INTEGER);
      INSERT INTO ports VALUES
        (1,'Kilmory','isles',5), (2,'Ness Quay','north',3), (3,'Port Ennis','isles',2), (4,'Skarvik','south',5),
        (5,'Lunde','south',4), (6,'Ardmore','north',4), (7,'Tarbay','north',5), (8,'Varde','isles',1);
      INSERT INTO vessels VALUES
        (1,'Selkie','diesel',1995,200,4,2), (2,'Halcyon','hybrid',2005,300,9,1), (3,'Eider','electric',2005,150,4,3),
        (4,'Tern','electric',1995,200,12,7), (5,'Skua','electric',2002,400,4,3), (6,'Solan','electric',2014,250,8,6),
        (7,'Osprey','hybrid',2020,250,14,6), (8,'Aurora','electric',2000,150,10,3), (9,'Corran','hybrid',2018,200,12,8),
        (10,'Nordlys','diesel',2010,400,11,2), (11,'Fulmar','hybrid',2010,250,6,8),
        (12,'Petrel','hybrid',2002,250,12,7);
      INSERT INTO routes VALUES
        (1,'B5',5,2,55,24), (2,'C1',3,2,50,32), (3,'C4',8,6,25,22), (4,'B4',8,3,25,28), (5,'B2',1,4,45,18),
        (6,'B3',6,7,55,16), (7,'C2',5,8,85,28), (8,'C5',3,6,30,28), (9,'A3',6,4,85,30), (10,'C3',2,3,60,26),
        (11,'A4',4,5,65,18), (12,'D1',2,5,50,36), (13,'A1',6,5,75,8), (14,'B1',7,3,70,28);
      INSERT INTO sailings VALUES
        (1,13,1,'2025-02-15','calm',25,0,40), (2,1,7,'2024-11-15','fog',100,1,15),
        (3,6,11,'2024-03-15','fog',100,17,20), (4,14,5,'2024-11-01','calm',35,10,25),
        (5,11,9,'2024-11-30','calm',55,18,5), (6,14,11,'2024-09-30','windy',20,19,25),
        (7,3,2,'2023-11-30','calm',80,2,40), (8,13,4,'2024-10-01','fog',40,1,10),
        (9,1,11,'2025-01-15','fog',100,9,NULL), (10,2,9,'2024-01-09','windy',55,13,35),
        (11,4,2,'2024-04-01','windy',60,18,15), (12,13,6,'2024-04-15','windy',55,19,30),
        (13,6,4,'2024-11-09','windy',30,4,25), (14,8,1,'2024-12-09','windy',25,9,30),
        (15,2,9,'2023-10-01','fog',90,19,NULL), (16,5,8,'2025-02-15','windy',95,10,NULL),
        (17,12,1,'2024-03-01','windy',35,3,NULL), (18,8,3,'2024-10-15','windy',25,17,40),
        (19,9,3,'2024-12-31','windy',70,6,45), (20,8,3,'2025-01-22','calm',90,5,45),
        (21,13,2,'2025-03-15','windy',40,5,25), (22,12,9,'2024-03-22','calm',80,16,25),
        (23,1,8,'2023-10-22','fog',30,5,20), (24,13,12,'2023-10-01','fog',100,17,20),
        (25,14,8,'2024-12-15','calm',90,9,0), (26,5,3,'2024-12-09','windy',100,13,25),
        (27,8,5,'2024-07-01','windy',50,17,35), (28,1,7,'2024-11-09','windy',90,0,NULL),
        (29,10,6,'2023-10-31','calm',90,0,5), (30,4,7,'2024-06-30','windy',75,16,5),
        (31,4,9,'2025-02-22','calm',50,0,5), (32,9,9,'2024-02-29','fog',20,11,15),
        (33,13,11,'2024-05-31','calm',65,13,40), (34,1,10,'2024-02-22','fog',20,15,40),
        (35,14,2,'2025-01-22','fog',20,12,15), (36,9,4,'2024-03-09','fog',75,0,0),
        (37,9,6,'2024-11-09','windy',75,10,NULL), (38,3,9,'2024-03-15','fog',95,0,5),
        (39,13,2,'2023-12-09','windy',15,20,NULL), (40,13,10,'2024-07-01','windy',60,1,NULL),
        (41,2,4,'2024-08-01','calm',10,13,10), (42,2,6,'2024-04-01','windy',70,20,NULL),
        (43,6,6,'2024-09-30','windy',45,14,NULL), (44,10,6,'2024-06-30','windy',50,13,0),
        (45,8,10,'2024-03-22','windy',90,12,0), (46,8,3,'2024-08-15','calm',45,3,5),
        (47,14,4,'2024-02-29','calm',95,16,15), (48,2,6,'2023-12-31','fog',100,6,0),
        (49,10,5,'2023-11-22','windy',65,2,45), (50,10,6,'2024-12-22','calm',30,8,40),
        (51,5,7,'2024-10-01','fog',55,20,25), (52,14,12,'2024-05-31','windy',25,19,45),
        (53,12,12,'2024-09-09','fog',50,16,20), (54,13,8,'2023-10-22','calm',50,8,NULL),
        (55,8,8,'2024-06-01','calm',100,8,15), (56,3,11,'2024-08-22','windy',70,14,5),
        (57,5,2,'2024-11-22','calm',60,5,35), (58,13,8,'2024-05-15','windy',90,2,NULL);
  changes:
    - requirement: the length of the list
      old: 3 routes
      new: 4 routes
      after_shard: 5
      revised:
        fully_specified_question: >-
          Among routes longer than 25 km, which 4 routes earned the most from sailings on or after 2024-04-01, where a
          sailing earns its passengers times the route's fare? Give the code, the distance and the total earnings,
          highest earnings first.
        reference_sql: >-
          SELECT r.code, r.distance_km, SUM(s.passengers * r.fare) FROM routes r JOIN sailings s ON s.route_id = r.id
          WHERE s.sailed_on >= '2024-04-01' AND r.distance_km > 25 GROUP BY r.id ORDER BY SUM(s.passengers * r.fare)
          DESC LIMIT 4
    - requirement: the earliest sailing date
      old: "2024-04-01"
      new: "2024-07-01"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Among routes longer than 25 km, which 3 routes earned the most from sailings on or after 2024-07-01, where a
          sailing earns its passengers times the route's fare? Give the code, the distance and the total earnings,
          highest earnings first.
        reference_sql: >-
          SELECT r.code, r.distance_km, SUM(s.passengers * r.fare) FROM routes r JOIN sailings s ON s.route_id = r.id
          WHERE s.sailed_on >= '2024-07-01' AND r.distance_km > 25 GROUP BY r.id ORDER BY SUM(s.passengers * r.fare)
          DESC LIMIT 3
    - requirement: the distance threshold
      old: 25 km
      new: 45 km
      after_shard: 4
      revised:
        fully_specified_question: >-
          Among routes longer than 45 km, which 3 routes earned the most from sailings on or after 2024-04-01, where a
          sailing earns its passengers times the route's fare? Give the code, the distance and the total earnings,
          highest earnings first.
        reference_sql: >-
          SELECT r.code, r.distance_km, SUM(s.passengers * r.fare) FROM routes r JOIN sailings s ON s.route_id = r.id
          WHERE s.sailed_on >= '2024-04-01' AND r.distance_km > 45 GROUP BY r.id ORDER BY SUM(s.passengers * r.fare)
          DESC LIMIT 3
    - requirement: the route detail shown beside the code
      old: distance
      new: fare
      after_shard: 6
      revised:
        fully_specified_question: >-
          Among routes longer than 25 km, which 3 routes earned the most from sailings on or after 2024-04-01, where a
          sailing earns its passengers times the route's fare? Give the code, the fare and the total earnings, highest
          earnings first.
        reference_sql: >-
          SELECT r.code, r.fare, SUM(s.passengers * r.fare) FROM routes r JOIN sailings s ON s.route_id = r.id WHERE
          s.sailed_on >= '2024-04-01' AND r.distance_km > 25 GROUP BY r.id ORDER BY SUM(s.passengers * r.fare) DESC
          LIMIT 3

- task_id: database/routes-between-regions
  task: database
  shards:
    - {shard_id: 1, shard: "I'm after some routes for a holiday brochure"}
    - {shard_id: 2, shard: "they should leave from a port in the north region"}
    - {shard_id: 3, shard: "and arrive in a different region from the one they left"}
    - {shard_id: 4, shard: "the fare can be 30 euros at most"}
    - {shard_id: 5, shard: "the arrival port needs 2 berths or more"}
    - {shard_id: 6, shard: "just three columns: route code, the departure port's name and the arrival port's name"}
  fully_specified_question: >-
    List the routes that leave from the north region for a port in another region with at least 2 berths, at a fare of
    at most 30 euros. Give the route's code, the departure port's name and the arrival port's name.
  reference_sql: >-
    SELECT r.code, a.name, b.name FROM routes r JOIN ports a ON a.id = r.from_port_id JOIN ports b ON b.id =
    r.to_port_id WHERE a.region = 'north' AND b.region <> a.region AND r.fare <= 30 AND b.berths >= 2
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the highest fare
      old: 30 euros
      new: 20 euros
      after_shard: 4
      revised:
        fully_specified_question: >-
          List the routes that leave from the north region for a port in another region with at least 2 berths, at a
          fare of at most 20 euros. Give the route's code, the departure port's name and the arrival port's name.
        reference_sql: >-
          SELECT r.code, a.name, b.name FROM routes r JOIN ports a ON a.id = r.from_port_id JOIN ports b ON b.id =
          r.to_port_id WHERE a.region = 'north' AND b.region <> a.region AND r.fare <= 20 AND b.berths >= 2
    - requirement: the departure region
      old: north
      new: south
      after_shard: 2
      revised:
        fully_specified_question: >-
          List the routes that leave from the south region for a port in another region with at least 2 berths, at a
          fare of at most 30 euros. Give the route's code, the departure port's name and the arrival port's name.
        reference_sql: >-
          SELECT r.code, a.name, b.name FROM routes r JOIN ports a ON a.id = r.from_port_id JOIN ports b ON b.id =
          r.to_port_id WHERE a.region = 'south' AND b.region <> a.region AND r.fare <= 30 AND b.berths >= 2
    - requirement: the arrival port's detail shown
      old: name
      new: region
      after_shard: 6
      revised:
        fully_specified_question: >-
          List the routes that leave from the north region for a port in another region with at least 2 berths, at a
          fare of at most 30 euros. Give the route's code, the departure port's name and the arrival port's region.
        reference_sql: >-
          SELECT r.code, a.name, b.region FROM routes r JOIN ports a ON a.id = r.from_port_id JOIN ports b ON b.id =
          r.to_port_id WHERE a.region = 'north' AND b.region <> a.region AND r.fare <= 30 AND b.berths >= 2
    - requirement: the minimum size of the arrival port
      old: 2 berths
      new: 4 berths
      after_shard: 5
      revised:
        fully_specified_question: >-
          List the routes that leave from the north region for a port in another region with at least 4 berths, at a
          fare of at most 30 euros. Give the route's code, the departure port's name and the arrival port's name.
        reference_sql: >-
          SELECT r.code, a.name, b.name FROM routes r JOIN ports a ON a.id = r.from_port_id JOIN ports b ON b.id =
          r.to_port_id WHERE a.region = 'north' AND b.region <> a.region AND r.fare <= 30 AND b.berths >= 4

- task_id: database/always-punctual-vessels
  task: database
  shards:
    - {shard_id: 1, shard: "we want to give an award to our reliable vessels"}
    - {shard_id: 2, shard: "reliable means never more than 30 minutes late"}
    - {shard_id: 3, shard: "sailings where the weather was 'fog' are ignored completely"}
    - {shard_id: 4, shard: "so are sailings with no delay logged"}
    - {shard_id: 5, shard: "a vessel needs at least 2 sailings left after that to qualify"}
    - {shard_id: 6, shard: "one row per vessel, only its name and year built"}
  fully_specified_question: >-
    Ignoring sailings whose weather was 'fog' and those with no logged delay, which vessels have at least 2 sailings
    and were never more than 30 minutes late? Give each one's name and year built.
  reference_sql: >-
    SELECT v.name, v.built_year FROM vessels v JOIN sailings s ON s.vessel_id = v.id WHERE s.weather <> 'fog' GROUP BY
    v.id HAVING MAX(s.delay_minutes) <= 30 AND COUNT(s.delay_minutes) >= 2
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the longest delay allowed
      old: 30 minutes
      new: 20 minutes
      after_shard: 2
      revised:
        fully_specified_question: >-
          Ignoring sailings whose weather was 'fog' and those with no logged delay, which vessels have at least 2
          sailings and were never more than 20 minutes late? Give each one's name and year built.
        reference_sql: >-
          SELECT v.name, v.built_year FROM vessels v JOIN sailings s ON s.vessel_id = v.id WHERE s.weather <> 'fog'
          GROUP BY v.id HAVING MAX(s.delay_minutes) <= 20 AND COUNT(s.delay_minutes) >= 2
    - requirement: the minimum number of sailings
      old: 2 sailings
      new: 3 sailings
      after_shard: 5
      revised:
        fully_specified_question: >-
          Ignoring sailings whose weather was 'fog' and those with no logged delay, which vessels have at least 3
          sailings and were never more than 30 minutes late? Give each one's name and year built.
        reference_sql: >-
          SELECT v.name, v.built_year FROM vessels v JOIN sailings s ON s.vessel_id = v.id WHERE s.weather <> 'fog'
          GROUP BY v.id HAVING MAX(s.delay_minutes) <= 30 AND COUNT(s.delay_minutes) >= 3
    - requirement: the weather that is ignored
      old: fog
      new: windy
      after_shard: 3
      revised:
        fully_specified_question: >-
          Ignoring sailings whose weather was 'windy' and those with no logged delay, which vessels have at least 2
          sailings and were never more than 30 minutes late? Give each one's name and year built.
        reference_sql: >-
          SELECT v.name, v.built_year FROM vessels v JOIN sailings s ON s.vessel_id = v.id WHERE s.weather <> 'windy'
          GROUP BY v.id HAVING MAX(s.delay_minutes) <= 30 AND COUNT(s.delay_minutes) >= 2
    - requirement: the vessel detail shown beside the name
      old: year built
      new: fuel
      after_shard: 6
      revised:
        fully_specified_question: >-
          Ignoring sailings whose weather was 'fog' and those with no logged delay, which vessels have at least 2
          sailings and were never more than 30 minutes late? Give each one's name and fuel.
        reference_sql: >-
          SELECT v.name, v.fuel FROM vessels v JOIN sailings s ON s.vessel_id = v.id WHERE s.weather <> 'fog' GROUP BY
          v.id HAVING MAX(s.delay_minutes) <= 30 AND COUNT(s.delay_minutes) >= 2

- task_id: database/crowded-sailings
  task: database
  shards:
    - {shard_id: 1, shard: "I need to pick out the sailings that were hard work for the crew"}
    - {shard_id: 2, shard: "passengers filled at least 40 percent of the vessel's seats, and on top of that it carried more than 12 cars or the weather was 'windy', or both"}
    - {shard_id: 3, shard: "one row per sailing with only the date, the vessel's name and the route code"}
  fully_specified_question: >-
    Find the sailings whose passengers filled at least 40 percent of the vessel's seats and which either carried more
    than 12 cars or had the weather 'windy', or both. Give the date, the vessel's name and the route code, one row per
    sailing.
  reference_sql: >-
    SELECT s.sailed_on, v.name, r.code FROM sailings s JOIN vessels v ON v.id = s.vessel_id JOIN routes r ON r.id =
    s.route_id WHERE s.passengers * 100 >= v.seats * 40 AND (s.cars > 12 OR s.weather = 'windy')
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum share of seats filled
      old: 40 percent
      new: 50 percent
      after_shard: 2
      revised:
        fully_specified_question: >-
          Find the sailings whose passengers filled at least 50 percent of the vessel's seats and which either carried
          more than 12 cars or had the weather 'windy', or both. Give the date, the vessel's name and the route code,
          one row per sailing.
        reference_sql: >-
          SELECT s.sailed_on, v.name, r.code FROM sailings s JOIN vessels v ON v.id = s.vessel_id JOIN routes r ON
          r.id = s.route_id WHERE s.passengers * 100 >= v.seats * 50 AND (s.cars > 12 OR s.weather = 'windy')
    - requirement: the detail shown after the vessel's name
      old: route code
      new: number of passengers
      after_shard: 3
      revised:
        fully_specified_question: >-
          Find the sailings whose passengers filled at least 40 percent of the vessel's seats and which either carried
          more than 12 cars or had the weather 'windy', or both. Give the date, the vessel's name and the number of
          passengers, one row per sailing.
        reference_sql: >-
          SELECT s.sailed_on, v.name, s.passengers FROM sailings s JOIN vessels v ON v.id = s.vessel_id JOIN routes r
          ON r.id = s.route_id WHERE s.passengers * 100 >= v.seats * 40 AND (s.cars > 12 OR s.weather = 'windy')
    - requirement: the threshold for cars
      old: 12 cars
      new: 16 cars
      after_shard: 2
      revised:
        fully_specified_question: >-
          Find the sailings whose passengers filled at least 40 percent of the vessel's seats and which either carried
          more than 16 cars or had the weather 'windy', or both. Give the date, the vessel's name and the route code,
          one row per sailing.
        reference_sql: >-
          SELECT s.sailed_on, v.name, r.code FROM sailings s JOIN vessels v ON v.id = s.vessel_id JOIN routes r ON
          r.id = s.route_id WHERE s.passengers * 100 >= v.seats * 40 AND (s.cars > 16 OR s.weather = 'windy')
    - requirement: the weather that qualifies a sailing
      old: windy
      new: fog
      after_shard: 2
      revised:
        fully_specified_question: >-
          Find the sailings whose passengers filled at least 40 percent of the vessel's seats and which either carried
          more than 12 cars or had the weather 'fog', or both. Give the date, the vessel's name and the route code,
          one row per sailing.
        reference_sql: >-
          SELECT s.sailed_on, v.name, r.code FROM sailings s JOIN vessels v ON v.id = s.vessel_id JOIN routes r ON
          r.id = s.route_id WHERE s.passengers * 100 >= v.seats * 40 AND (s.cars > 12 OR s.weather = 'fog')

- task_id: database/fleet-by-home-port
  task: database
  shards:
    - {shard_id: 1, shard: "I want to see how our newer fleet is spread around"}
    - {shard_id: 2, shard: "one row per port: its name and how many vessels have it as their home port"}
    - {shard_id: 3, shard: "only count vessels built in 2005 or later"}
    - {shard_id: 4, shard: "don't count the ones whose fuel is diesel"}
    - {shard_id: 5, shard: "the third and last column is the total seats of the counted vessels"}
    - {shard_id: 6, shard: "ports with none should still show up, with 0 for both figures"}
    - {shard_id: 7, shard: "only list ports with more than 2 berths"}
  fully_specified_question: >-
    For every port with more than 2 berths, give its name, the number of vessels based there that were built in 2005
    or later and whose fuel is not diesel, and their total seats. Ports with no such vessel show 0 for both figures.
  reference_sql: >-
    SELECT p.name, COUNT(v.id), COALESCE(SUM(v.seats), 0) FROM ports p LEFT JOIN vessels v ON v.home_port_id = p.id
    AND v.fuel <> 'diesel' AND v.built_year >= 2005 WHERE p.berths > 2 GROUP BY p.id
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the quantity that is totalled
      old: seats
      new: crew
      after_shard: 5
      revised:
        fully_specified_question: >-
          For every port with more than 2 berths, give its name, the number of vessels based there that were built in
          2005 or later and whose fuel is not diesel, and their total crew. Ports with no such vessel show 0 for both
          figures.
        reference_sql: >-
          SELECT p.name, COUNT(v.id), COALESCE(SUM(v.crew), 0) FROM ports p LEFT JOIN vessels v ON v.home_port_id =
          p.id AND v.fuel <> 'diesel' AND v.built_year >= 2005 WHERE p.berths > 2 GROUP BY p.id
    - requirement: the earliest build year
      old: "2005"
      new: "2010"
      after_shard: 3
      revised:
        fully_specified_question: >-
          For every port with more than 2 berths, give its name, the number of vessels based there that were built in
          2010 or later and whose fuel is not diesel, and their total seats. Ports with no such vessel show 0 for both
          figures.
        reference_sql: >-
          SELECT p.name, COUNT(v.id), COALESCE(SUM(v.seats), 0) FROM ports p LEFT JOIN vessels v ON v.home_port_id =
          p.id AND v.fuel <> 'diesel' AND v.built_year >= 2010 WHERE p.berths > 2 GROUP BY p.id
    - requirement: the fuel that is left out
      old: diesel
      new: hybrid
      after_shard: 4
      revised:
        fully_specified_question: >-
          For every port with more than 2 berths, give its name, the number of vessels based there that were built in
          2005 or later and whose fuel is not hybrid, and their total seats. Ports with no such vessel show 0 for both
          figures.
        reference_sql: >-
          SELECT p.name, COUNT(v.id), COALESCE(SUM(v.seats), 0) FROM ports p LEFT JOIN vessels v ON v.home_port_id =
          p.id AND v.fuel <> 'hybrid' AND v.built_year >= 2005 WHERE p.berths > 2 GROUP BY p.id
    - requirement: the threshold for a port's size
      old: 2 berths
      new: 3 berths
      after_shard: 7
      revised:
        fully_specified_question: >-
          For every port with more than 3 berths, give its name, the number of vessels based there that were built in
          2005 or later and whose fuel is not diesel, and their total seats. Ports with no such vessel show 0 for both
          figures.
        reference_sql: >-
          SELECT p.name, COUNT(v.id), COALESCE(SUM(v.seats), 0) FROM ports p LEFT JOIN vessels v ON v.home_port_id =
          p.id AND v.fuel <> 'diesel' AND v.built_year >= 2005 WHERE p.berths > 3 GROUP BY p.id

- task_id: database/vessels-never-in-region
  task: database
  shards:
    - {shard_id: 1, shard: "some crews may need a refresher on certain waters, help me find the vessels"}
    - {shard_id: 2, shard: "I want vessels with no sailing whose destination port is in the isles region; ones that never sailed count too"}
    - {shard_id: 3, shard: "only look at sailings after 2024-06-30, not on that day itself"}
    - {shard_id: 4, shard: "limit it to vessels with 200 seats or more"}
    - {shard_id: 5, shard: "give just the name and crew size, once per vessel"}
  fully_specified_question: >-
    Give the name and crew size of each vessel with at least 200 seats that made no sailing after 2024-06-30 to a port
    in the isles region, including vessels that never sailed.
  reference_sql: >-
    SELECT v.name, v.crew FROM vessels v WHERE v.seats >= 200 AND NOT EXISTS (SELECT 1 FROM sailings s JOIN routes r
    ON r.id = s.route_id JOIN ports p ON p.id = r.to_port_id WHERE s.vessel_id = v.id AND p.region = 'isles' AND
    s.sailed_on > '2024-06-30')
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the date after which sailings count
      old: "2024-06-30"
      new: "2024-02-29"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Give the name and crew size of each vessel with at least 200 seats that made no sailing after 2024-02-29 to
          a port in the isles region, including vessels that never sailed.
        reference_sql: >-
          SELECT v.name, v.crew FROM vessels v WHERE v.seats >= 200 AND NOT EXISTS (SELECT 1 FROM sailings s JOIN
          routes r ON r.id = s.route_id JOIN ports p ON p.id = r.to_port_id WHERE s.vessel_id = v.id AND p.region =
          'isles' AND s.sailed_on > '2024-02-29')
    - requirement: the destination region
      old: isles
      new: north
      after_shard: 2
      revised:
        fully_specified_question: >-
          Give the name and crew size of each vessel with at least 200 seats that made no sailing after 2024-06-30 to
          a port in the north region, including vessels that never sailed.
        reference_sql: >-
          SELECT v.name, v.crew FROM vessels v WHERE v.seats >= 200 AND NOT EXISTS (SELECT 1 FROM sailings s JOIN
          routes r ON r.id = s.route_id JOIN ports p ON p.id = r.to_port_id WHERE s.vessel_id = v.id AND p.region =
          'north' AND s.sailed_on > '2024-06-30')
    - requirement: the minimum vessel size
      old: 200 seats
      new: 300 seats
      after_shard: 4
      revised:
        fully_specified_question: >-
          Give the name and crew size of each vessel with at least 300 seats that made no sailing after 2024-06-30 to
          a port in the isles region, including vessels that never sailed.
        reference_sql: >-
          SELECT v.name, v.crew FROM vessels v WHERE v.seats >= 300 AND NOT EXISTS (SELECT 1 FROM sailings s JOIN
          routes r ON r.id = s.route_id JOIN ports p ON p.id = r.to_port_id WHERE s.vessel_id = v.id AND p.region =
          'isles' AND s.sailed_on > '2024-06-30')
    - requirement: the vessel detail shown beside the name
      old: crew size
      new: year built
      after_shard: 5
      revised:
        fully_specified_question: >-
          Give the name and year built of each vessel with at least 200 seats that made no sailing after 2024-06-30 to
          a port in the isles region, including vessels that never sailed.
        reference_sql: >-
          SELECT v.name, v.built_year FROM vessels v WHERE v.seats >= 200 AND NOT EXISTS (SELECT 1 FROM sailings s
          JOIN routes r ON r.id = s.route_id JOIN ports p ON p.id = r.to_port_id WHERE s.vessel_id = v.id AND p.region
          = 'isles' AND s.sailed_on > '2024-06-30')

- task_id: database/busiest-sailing-per-route
  task: database
  shards:
    - {shard_id: 1, shard: "I'm writing a piece about record crossings"}
    - {shard_id: 2, shard: "for each route, find the sailing with the most passengers it has ever had"}
    - {shard_id: 3, shard: "if several tie for a route's record, keep them all"}
    - {shard_id: 4, shard: "only routes that are at least 20 km long"}
    - {shard_id: 5, shard: "and no longer than 70 km"}
    - {shard_id: 6, shard: "after finding the records, drop those where the weather was 'fog', with no runner-up in their place"}
    - {shard_id: 7, shard: "show the route code and the sailing's date"}
    - {shard_id: 8, shard: "plus the vessel's name, and no other columns"}
  fully_specified_question: >-
    For each route from 20 km to 70 km long inclusive, find the sailings with that route's highest ever passenger
    count, keeping ties, and then drop those whose weather was 'fog'. Give the route code, the date and the vessel's
    name.
  reference_sql: >-
    SELECT r.code, s.sailed_on, v.name FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels v ON v.id =
    s.vessel_id WHERE s.passengers = (SELECT MAX(t.passengers) FROM sailings t WHERE t.route_id = s.route_id) AND
    r.distance_km BETWEEN 20 AND 70 AND s.weather <> 'fog'
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the weather that is dropped
      old: fog
      new: calm
      after_shard: 6
      revised:
        fully_specified_question: >-
          For each route from 20 km to 70 km long inclusive, find the sailings with that route's highest ever
          passenger count, keeping ties, and then drop those whose weather was 'calm'. Give the route code, the date
          and the vessel's name.
        reference_sql: >-
          SELECT r.code, s.sailed_on, v.name FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels v ON v.id
          = s.vessel_id WHERE s.passengers = (SELECT MAX(t.passengers) FROM sailings t WHERE t.route_id = s.route_id)
          AND r.distance_km BETWEEN 20 AND 70 AND s.weather <> 'calm'
    - requirement: the detail shown after the date
      old: vessel's name
      new: passenger count
      after_shard: 8
      revised:
        fully_specified_question: >-
          For each route from 20 km to 70 km long inclusive, find the sailings with that route's highest ever
          passenger count, keeping ties, and then drop those whose weather was 'fog'. Give the route code, the date
          and the passenger count.
        reference_sql: >-
          SELECT r.code, s.sailed_on, s.passengers FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels v
          ON v.id = s.vessel_id WHERE s.passengers = (SELECT MAX(t.passengers) FROM sailings t WHERE t.route_id =
          s.route_id) AND r.distance_km BETWEEN 20 AND 70 AND s.weather <> 'fog'
    - requirement: the minimum route length
      old: 20 km
      new: 35 km
      after_shard: 4
      revised:
        fully_specified_question: >-
          For each route from 35 km to 70 km long inclusive, find the sailings with that route's highest ever
          passenger count, keeping ties, and then drop those whose weather was 'fog'. Give the route code, the date
          and the vessel's name.
        reference_sql: >-
          SELECT r.code, s.sailed_on, v.name FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels v ON v.id
          = s.vessel_id WHERE s.passengers = (SELECT MAX(t.passengers) FROM sailings t WHERE t.route_id = s.route_id)
          AND r.distance_km BETWEEN 35 AND 70 AND s.weather <> 'fog'
    - requirement: the maximum route length
      old: 70 km
      new: 55 km
      after_shard: 5
      revised:
        fully_specified_question: >-
          For each route from 20 km to 55 km long inclusive, find the sailings with that route's highest ever
          passenger count, keeping ties, and then drop those whose weather was 'fog'. Give the route code, the date
          and the vessel's name.
        reference_sql: >-
          SELECT r.code, s.sailed_on, v.name FROM sailings s JOIN routes r ON r.id = s.route_id JOIN vessels v ON v.id
          = s.vessel_id WHERE s.passengers = (SELECT MAX(t.passengers) FROM sailings t WHERE t.route_id = s.route_id)
          AND r.distance_km BETWEEN 20 AND 55 AND s.weather <> 'fog'

- task_id: database/monthly-traffic
  task: database
  shards:
    - {shard_id: 1, shard: "can I get a monthly traffic summary?"}
    - {shard_id: 2, shard: "it's for sailings in 2024"}
    - {shard_id: 3, shard: "write the month as two-digit text, like '07'"}
    - {shard_id: 4, shard: "the only other column is the total number of cars for that month"}
    - {shard_id: 5, shard: "only vessels whose fuel is electric"}
    - {shard_id: 6, shard: "ignore sailings that carried fewer than 25 passengers"}
    - {shard_id: 7, shard: "a month needs at least 2 sailings after those filters to be listed"}
    - {shard_id: 8, shard: "put the months in calendar order"}
  fully_specified_question: >-
    Take the 2024 sailings by electric vessels that carried at least 25 passengers. For each month with at least 2
    sailings of that sort, give the month as two-digit text such as '07' and the total number of cars, in calendar
    order.
  reference_sql: >-
    SELECT strftime('%m', s.sailed_on), SUM(s.cars) FROM sailings s JOIN vessels v ON v.id = s.vessel_id WHERE
    strftime('%Y', s.sailed_on) = '2024' AND v.fuel = 'electric' AND s.passengers >= 25 GROUP BY strftime('%m',
    s.sailed_on) HAVING COUNT(*) >= 2 ORDER BY strftime('%m', s.sailed_on) ASC
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the vessels' fuel
      old: electric
      new: diesel
      after_shard: 5
      revised:
        fully_specified_question: >-
          Take the 2024 sailings by diesel vessels that carried at least 25 passengers. For each month with at least 2
          sailings of that sort, give the month as two-digit text such as '07' and the total number of cars, in
          calendar order.
        reference_sql: >-
          SELECT strftime('%m', s.sailed_on), SUM(s.cars) FROM sailings s JOIN vessels v ON v.id = s.vessel_id WHERE
          strftime('%Y', s.sailed_on) = '2024' AND v.fuel = 'diesel' AND s.passengers >= 25 GROUP BY strftime('%m',
          s.sailed_on) HAVING COUNT(*) >= 2 ORDER BY strftime('%m', s.sailed_on) ASC
    - requirement: the monthly figure
      old: total number of cars
      new: total number of passengers
      after_shard: 4
      revised:
        fully_specified_question: >-
          Take the 2024 sailings by electric vessels that carried at least 25 passengers. For each month with at least
          2 sailings of that sort, give the month as two-digit text such as '07' and the total number of passengers,
          in calendar order.
        reference_sql: >-
          SELECT strftime('%m', s.sailed_on), SUM(s.passengers) FROM sailings s JOIN vessels v ON v.id = s.vessel_id
          WHERE strftime('%Y', s.sailed_on) = '2024' AND v.fuel = 'electric' AND s.passengers >= 25 GROUP BY
          strftime('%m', s.sailed_on) HAVING COUNT(*) >= 2 ORDER BY strftime('%m', s.sailed_on) ASC
    - requirement: the minimum load of a sailing
      old: 25 passengers
      new: 50 passengers
      after_shard: 6
      revised:
        fully_specified_question: >-
          Take the 2024 sailings by electric vessels that carried at least 50 passengers. For each month with at least
          2 sailings of that sort, give the month as two-digit text such as '07' and the total number of cars, in
          calendar order.
        reference_sql: >-
          SELECT strftime('%m', s.sailed_on), SUM(s.cars) FROM sailings s JOIN vessels v ON v.id = s.vessel_id WHERE
          strftime('%Y', s.sailed_on) = '2024' AND v.fuel = 'electric' AND s.passengers >= 50 GROUP BY strftime('%m',
          s.sailed_on) HAVING COUNT(*) >= 2 ORDER BY strftime('%m', s.sailed_on) ASC
    - requirement: the minimum number of sailings in a month
      old: 2 sailings
      new: 3 sailings
      after_shard: 7
      revised:
        fully_specified_question: >-
          Take the 2024 sailings by electric vessels that carried at least 25 passengers. For each month with at least
          3 sailings of that sort, give the month as two-digit text such as '07' and the total number of cars, in
          calendar order.
        reference_sql: >-
          SELECT strftime('%m', s.sailed_on), SUM(s.cars) FROM sailings s JOIN vessels v ON v.id = s.vessel_id WHERE
          strftime('%Y', s.sailed_on) = '2024' AND v.fuel = 'electric' AND s.passengers >= 25 GROUP BY strftime('%m',
          s.sailed_on) HAVING COUNT(*) >= 3 ORDER BY strftime('%m', s.sailed_on) ASC

- task_id: database/ports-on-premium-routes
  task: database
  shards:
    - {shard_id: 1, shard: "I'm working out which ports should get a lounge"}
    - {shard_id: 2, shard: "a port qualifies if a route with a fare above 32 euros starts there"}
    - {shard_id: 3, shard: "it also qualifies if it's the destination of a route of 75 km or more"}
    - {shard_id: 4, shard: "no ports in the south region, whichever way they qualify"}
    - {shard_id: 5, shard: "each port once, with just its name and number of berths"}
  fully_specified_question: >-
    Outside the south region, which ports are the start of a route with a fare above 32 euros, or the destination of a
    route of at least 75 km? Give each port once, with its name and number of berths.
  reference_sql: >-
    SELECT p.name, p.berths FROM ports p WHERE p.region <> 'south' AND p.id IN (SELECT from_port_id FROM routes WHERE
    fare > 32 UNION SELECT to_port_id FROM routes WHERE distance_km >= 75)
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum route length
      old: 75 km
      new: 55 km
      after_shard: 3
      revised:
        fully_specified_question: >-
          Outside the south region, which ports are the start of a route with a fare above 32 euros, or the
          destination of a route of at least 55 km? Give each port once, with its name and number of berths.
        reference_sql: >-
          SELECT p.name, p.berths FROM ports p WHERE p.region <> 'south' AND p.id IN (SELECT from_port_id FROM routes
          WHERE fare > 32 UNION SELECT to_port_id FROM routes WHERE distance_km >= 55)
    - requirement: the fare threshold
      old: 32 euros
      new: 24 euros
      after_shard: 2
      revised:
        fully_specified_question: >-
          Outside the south region, which ports are the start of a route with a fare above 24 euros, or the
          destination of a route of at least 75 km? Give each port once, with its name and number of berths.
        reference_sql: >-
          SELECT p.name, p.berths FROM ports p WHERE p.region <> 'south' AND p.id IN (SELECT from_port_id FROM routes
          WHERE fare > 24 UNION SELECT to_port_id FROM routes WHERE distance_km >= 75)
    - requirement: the region that is left out
      old: south
      new: isles
      after_shard: 4
      revised:
        fully_specified_question: >-
          Outside the isles region, which ports are the start of a route with a fare above 32 euros, or the
          destination of a route of at least 75 km? Give each port once, with its name and number of berths.
        reference_sql: >-
          SELECT p.name, p.berths FROM ports p WHERE p.region <> 'isles' AND p.id IN (SELECT from_port_id FROM routes
          WHERE fare > 32 UNION SELECT to_port_id FROM routes WHERE distance_km >= 75)
    - requirement: the port detail shown beside the name
      old: number of berths
      new: region
      after_shard: 5
      revised:
        fully_specified_question: >-
          Outside the south region, which ports are the start of a route with a fare above 32 euros, or the
          destination of a route of at least 75 km? Give each port once, with its name and region.
        reference_sql: >-
          SELECT p.name, p.region FROM ports p WHERE p.region <> 'south' AND p.id IN (SELECT from_port_id FROM routes
          WHERE fare > 32 UNION SELECT to_port_id FROM routes WHERE distance_km >= 75)

- task_id: database/versatile-vessels
  task: database
  shards:
    - {shard_id: 1, shard: "which vessels get moved around the network a lot?"}
    - {shard_id: 2, shard: "give each vessel's name and how many different routes it has sailed"}
    - {shard_id: 3, shard: "it has to be more than 2 routes"}
    - {shard_id: 4, shard: "use sailings up to and including 2024-09-30, for everything here"}
    - {shard_id: 5, shard: "skip vessels whose home port is in the north region"}
    - {shard_id: 6, shard: "one more column to finish: the longest logged delay over those sailings"}
  fully_specified_question: >-
    Counting sailings up to and including 2024-09-30, which vessels whose home port is outside the north region have
    sailed more than 2 routes, all different? Give the name, the number of different routes and the longest logged
    delay over those sailings.
  reference_sql: >-
    SELECT v.name, COUNT(DISTINCT s.route_id), MAX(s.delay_minutes) FROM vessels v JOIN sailings s ON s.vessel_id =
    v.id JOIN ports p ON p.id = v.home_port_id WHERE p.region <> 'north' AND s.sailed_on <= '2024-09-30' GROUP BY v.id
    HAVING COUNT(DISTINCT s.route_id) > 2
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the home region that is skipped
      old: north
      new: south
      after_shard: 5
      revised:
        fully_specified_question: >-
          Counting sailings up to and including 2024-09-30, which vessels whose home port is outside the south region
          have sailed more than 2 routes, all different? Give the name, the number of different routes and the longest
          logged delay over those sailings.
        reference_sql: >-
          SELECT v.name, COUNT(DISTINCT s.route_id), MAX(s.delay_minutes) FROM vessels v JOIN sailings s ON
          s.vessel_id = v.id JOIN ports p ON p.id = v.home_port_id WHERE p.region <> 'south' AND s.sailed_on <=
          '2024-09-30' GROUP BY v.id HAVING COUNT(DISTINCT s.route_id) > 2
    - requirement: the route count that a vessel must exceed
      old: 2 routes
      new: 3 routes
      after_shard: 3
      revised:
        fully_specified_question: >-
          Counting sailings up to and including 2024-09-30, which vessels whose home port is outside the north region
          have sailed more than 3 routes, all different? Give the name, the number of different routes and the longest
          logged delay over those sailings.
        reference_sql: >-
          SELECT v.name, COUNT(DISTINCT s.route_id), MAX(s.delay_minutes) FROM vessels v JOIN sailings s ON
          s.vessel_id = v.id JOIN ports p ON p.id = v.home_port_id WHERE p.region <> 'north' AND s.sailed_on <=
          '2024-09-30' GROUP BY v.id HAVING COUNT(DISTINCT s.route_id) > 3
    - requirement: the last sailing date
      old: "2024-09-30"
      new: "2024-12-31"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Counting sailings up to and including 2024-12-31, which vessels whose home port is outside the north region
          have sailed more than 2 routes, all different? Give the name, the number of different routes and the longest
          logged delay over those sailings.
        reference_sql: >-
          SELECT v.name, COUNT(DISTINCT s.route_id), MAX(s.delay_minutes) FROM vessels v JOIN sailings s ON
          s.vessel_id = v.id JOIN ports p ON p.id = v.home_port_id WHERE p.region <> 'north' AND s.sailed_on <=
          '2024-12-31' GROUP BY v.id HAVING COUNT(DISTINCT s.route_id) > 2
    - requirement: the extra figure in the last column
      old: longest logged delay
      new: shortest logged delay
      after_shard: 6
      revised:
        fully_specified_question: >-
          Counting sailings up to and including 2024-09-30, which vessels whose home port is outside the north region
          have sailed more than 2 routes, all different? Give the name, the number of different routes and the
          shortest logged delay over those sailings.
        reference_sql: >-
          SELECT v.name, COUNT(DISTINCT s.route_id), MIN(s.delay_minutes) FROM vessels v JOIN sailings s ON
          s.vessel_id = v.id JOIN ports p ON p.id = v.home_port_id WHERE p.region <> 'north' AND s.sailed_on <=
          '2024-09-30' GROUP BY v.id HAVING COUNT(DISTINCT s.route_id) > 2
