- task_id: database/uncertified-assignments
  task: database
  shards:
    - {shard_id: 1, shard: "I'm checking our job assignments before an audit"}
    - {shard_id: 2, shard: "find jobs whose translator has no certificate in that job's language"}
    - {shard_id: 3, shard: "a certificate is only valid with 75 points or more"}
    - {shard_id: 4, shard: "jobs that aren't assigned yet don't matter"}
    - {shard_id: 5, shard: "only clients in the medical sector"}
    - {shard_id: 6, shard: "and only jobs of more than 1500 words"}
    - {shard_id: 7, shard: "one row per job: its id, the translator's name and the job's language"}
  fully_specified_question: >-
    Find the assigned jobs of more than 1500 words for medical clients whose translator has no certificate in the
    job's language with a score of at least 75 points. Give the job's id, the translator's name and the job's
    language.
  reference_sql: >-
    SELECT j.id, t.name, j.language FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c ON c.id =
    j.client_id WHERE c.sector = 'medical' AND j.words > 1500 AND NOT EXISTS (SELECT 1 FROM certificates e WHERE
    e.translator_id = t.id AND e.language = j.language AND e.score >= 75)
  schema_sql: &schema |
    CREATE TABLE translators (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      email TEXT NOT NULL,
      office TEXT NOT NULL, -- 'Lisbon', 'Oslo', 'Vienna'
      hourly_rate INTEGER NOT NULL, -- euros
      hired_year INTEGER NOT NULL,
      mentor_id INTEGER REFERENCES translators(id) -- NULL if there is no mentor
    );
    CREATE TABLE certificates (
      id INTEGER PRIMARY KEY,
      translator_id INTEGER NOT NULL REFERENCES translators(id),
      language TEXT NOT NULL, -- 'French', 'German', 'Polish'
      score INTEGER NOT NULL
    );
    CREATE TABLE clients (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      sector TEXT NOT NULL, -- 'legal', 'medical', 'retail'
      country TEXT NOT NULL, -- 'Spain', 'Canada', 'Japan'
      employees INTEGER NOT NULL
    );
    CREATE TABLE jobs (
      id INTEGER PRIMARY KEY,
      client_id INTEGER NOT NULL REFERENCES clients(id),
      translator_id INTEGER REFERENCES translators(id), -- NULL until assigned
      language TEXT NOT NULL, -- 'French', 'German', 'Polish'
      words INTEGER NOT NULL,
      price INTEGER NOT NULL, -- euros
      due_on TEXT NOT NULL, -- YYYY-MM-DD
      speed TEXT NOT NULL -- 'standard', 'rush'
    );
  db_sql: &databases
    - |
      CREATE TABLE translators (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, email TEXT NOT NULL, office TEXT
        NOT NULL, hourly_rate INTEGER NOT NULL, hired_year INTEGER NOT NULL, mentor_id INTEGER REFERENCES
        translators(id));
      CREATE TABLE certificates (id INTEGER PRIMARY KEY, translator_id INTEGER NOT NULL REFERENCES translators(id),
        language TEXT NOT NULL, score INTEGER NOT NULL);
      CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, sector TEXT NOT NULL, country TEXT NOT
        NULL, employees INTEGER NOT NULL);
      CREATE TABLE jobs (id INTEGER PRIMARY KEY, client_id INTEGER NOT NULL REFERENCES clients(id), translator_id
        INTEGER REFERENCES translators(id), language TEXT NOT NULL, words INTEGER NOT NULL, price INTEGER NOT NULL,
        due_on TEXT NOT NULL, speed TEXT NOT NULL);
      INSERT INTO translators VALUES
        (1,'Yara Saad','yara@example.org','Oslo',40,2019,NULL), (2,'Pia Conti','pia@example.org','Vienna',55,2020,1),
        (3,'Ada Noor','ada@example.org','Vienna',30,2021,2), (4,'Elin Berg','elin@example.org','Vienna',40,2019,NULL),
        (5,'Rosa Vega','rosa@example.org','Lisbon',30,2016,NULL), (6,'Quin Hale','quin@example.org','Vienna',65,2019,2),
        (7,'Dev Rao','dev@example.org','Vienna',50,2015,2), (8,'Femi Ade','femi@example.org','Lisbon',70,2020,3),
        (9,'Ivo Petrov','ivo@example.org','Vienna',60,2018,3), (10,'Lena Roth','lena@example.org','Oslo',40,2016,2),
        (11,'Ben Okafor','ben@example.org','Vienna',50,2015,5), (12,'Wen Zhao','wen@example.org','Vienna',30,2018,5),
        (13,'Cleo Marsh','cleo@example.org','Lisbon',40,2022,2);
      INSERT INTO certificates VALUES
        (1,10,'Polish',70), (2,13,'Polish',100), (3,9,'German',80), (4,4,'German',95), (5,2,'French',80),
        (6,9,'French',90), (7,6,'German',60), (8,1,'French',60), (9,11,'French',60), (10,5,'French',65),
        (11,1,'Polish',70), (12,13,'French',90), (13,8,'French',65), (14,9,'French',70), (15,12,'Polish',75),
        (16,6,'French',75), (17,1,'French',100), (18,6,'Polish',85), (19,1,'German',95), (20,13,'French',75),
        (21,11,'Polish',75), (22,6,'German',85), (23,13,'French',60), (24,3,'Polish',100);
      INSERT INTO clients VALUES
        (1,'Cedar Labs','retail','Japan',150), (2,'Altona','legal','Spain',350), (3,'Everline','retail','Spain',200),
        (4,'Brightwell','legal','Japan',100), (5,'Dorn','retail','Canada',350), (6,'Helix','legal','Canada',500),
        (7,'Fjordia','medical','Spain',300), (8,'Juno Works','retail','Canada',400),
        (9,'Granta Bay','medical','Japan',400), (10,'Ionic','medical','Japan',50);
      INSERT INTO jobs VALUES
        (1,3,3,'German',2000,200,'2024-04-01','rush'), (2,8,8,'French',3000,750,'2024-01-22','rush'),
        (3,5,2,'German',4500,300,'2024-09-01','standard'), (4,2,4,'French',1000,150,'2024-11-15','rush'),
        (5,10,NULL,'Polish',4500,550,'2025-02-22','rush'), (6,5,4,'German',2500,600,'2024-01-09','standard'),
        (7,3,3,'Polish',5500,900,'2024-07-01','rush'), (8,6,7,'French',2500,150,'2024-04-01','standard'),
        (9,7,NULL,'Polish',3500,100,'2024-04-09','rush'), (10,5,3,'Polish',2500,800,'2024-03-31','rush'),
        (11,2,NULL,'German',5000,900,'2024-11-15','rush'), (12,4,13,'French',4500,400,'2024-04-15','rush'),
        (13,5,12,'Polish',5000,550,'2024-10-01','standard'), (14,3,NULL,'Polish',6000,800,'2024-01-22','rush'),
        (15,1,NULL,'Polish',2000,150,'2024-08-22','rush'), (16,7,2,'Polish',2000,500,'2024-12-01','standard'),
        (17,7,11,'German',2500,600,'2024-06-30','standard'), (18,6,12,'Polish',4000,250,'2024-03-31','standard'),
        (19,6,1,'French',6000,450,'2025-03-31','rush'), (20,3,9,'Polish',5000,900,'2024-01-15','standard'),
        (21,2,NULL,'Polish',3000,800,'2023-11-09','rush'), (22,1,9,'German',4000,850,'2024-09-01','standard'),
        (23,8,2,'French',6000,400,'2024-07-09','standard'), (24,8,5,'Polish',3500,600,'2025-03-01','standard'),
        (25,3,9,'Polish',4000,750,'2024-12-01','standard'), (26,5,6,'German',4500,550,'2024-09-01','standard'),
        (27,5,5,'French',2000,600,'2024-01-31','rush'), (28,4,4,'French',1000,550,'2024-07-01','standard'),
        (29,2,8,'Polish',5500,300,'2024-06-22','rush'), (30,9,13,'Polish',4000,400,'2024-06-15','standard'),
        (31,10,6,'French',4000,800,'2023-12-01','standard'), (32,6,NULL,'French',1000,150,'2024-07-09','standard'),
        (33,8,NULL,'German',5000,300,'2024-10-09','rush'), (34,6,10,'French',3000,450,'2024-05-31','standard'),
        (35,7,13,'French',5500,200,'2024-12-01','standard'), (36,7,NULL,'Polish',500,700,'2023-11-22','standard'),
        (37,10,2,'Polish',3500,650,'2024-09-22','standard'), (38,3,NULL,'German',2000,850,'2025-03-15','rush'),
        (39,5,10,'Polish',2500,400,'2024-07-15','rush'), (40,2,NULL,'French',3000,600,'2024-02-29','rush'),
        (41,2,11,'Polish',6000,550,'2024-05-01','standard'), (42,7,2,'French',5500,200,'2025-03-22','standard'),
        (43,9,7,'French',4000,650,'2024-07-09','rush'), (44,1,7,'French',6000,550,'2025-02-15','standard'),
        (45,7,4,'Polish',3500,850,'2023-12-09','standard'), (46,2,13,'Polish',6000,600,'2024-06-22','rush'),
        (47,5,2,'French',500,900,'2024-10-09','rush'), (48,5,10,'German',500,400,'2024-11-09','standard');
    - |
      CREATE TABLE translators (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, email TEXT NOT NULL, office TEXT
        NOT NULL, hourly_rate INTEGER NOT NULL, hired_year INTEGER NOT NULL, mentor_id INTEGER REFERENCES
        translators(id));
      CREATE TABLE certificates (id INTEGER PRIMARY KEY, translator_id INTEGER NOT NULL REFERENCES translators(id),
        language TEXT NOT NULL, score INTEGER NOT NULL);
      CREATE TABLE clients (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, sector TEXT NOT NULL, country TEXT NOT
        NULL, employees INTEGER NOT NULL);
      CREATE TABLE jobs (id INTEGER PRIMARY KEY, client_id INTEGER NOT NULL REFERENCES clients(id), translator_id
        INTEGER REFERENCES translators(id), language TEXT NOT NULL, words INTEGER NOT NULL, price INTEGER NOT NULL,
        due_on TEXT NOT NULL, speed TEXT NOT NULL);
      INSERT INTO translators VALUES
        (1,'Nia Cole','nia@example.org','Lisbon',35,2016,NULL), (2,'Omar Aziz','omar@example.org','Lisbon',55,2019,1),
        (3,'Kai Moana','kai@example.org','Vienna',30,2015,1), (4,'Pia Conti','pia@example.org','Vienna',35,2018,1),
        (5,'Milo Diaz','milo@example.org','Lisbon',70,2022,1), (6,'Ben Okafor','ben@example.org','Vienna',45,2021,3),
        (7,'Lena Roth','lena@example.org','Lisbon',45,2020,NULL), (8,'Quin Hale','quin@example.org','Oslo',70,2017,1),
        (9,'Dev Rao','dev@example.org','Lisbon',40,2022,5), (10,'Tove Dahl','tove@example.org','Lisbon',40,2022,NULL),
        (11,'Rosa Vega','rosa@example.org','Vienna',35,2015,3), (12,'Ada Noor','ada@example.org','Lisbon',50,2016,5),
        (13,'Wen Zhao','wen@example.org','Oslo',35,2022,3);
      INSERT INTO certificates VALUES
        (1,7,'German',90), (2,10,'Polish',60), (3,5,'Polish',80), (4,12,'German',75), (5,6,'Polish',80),
        (6,3,'German',85), (7,5,'Polish',80), (8,5,'Polish',85), (9,7,'Polish',80), (10,7,'French',95),
        (11,13,'Polish',65), (12,10,'German',70), (13,1,'Polish',90), (14,11,'Polish',80), (15,4,'Polish',85),
        (16,13,'German',75), (17,8,'Polish',100), (18,1,'Polish',80), (19,5,'Polish',100), (20,11,'German',65),
        (21,3,'French',70), (22,2,'German',95), (23,10,'French',95), (24,12,'French',85);
      INSERT INTO clients VALUES
        (1,'Ionic','legal','Japan',250), (2,'Kestner','retail','Japan',50), (3,'Altona','retail','Canada',400),
        (4,'Brightwell','retail','Canada',50), (5,'Dorn','retail','Canada',350), (6,'Helix','medical','Canada',50),
        (7,'Everline','legal','Canada',100), (8,'Fjordia','medical','Canada',150),
        (9,'Granta Bay','medical','Japan',250), (10,'Juno Works','legal','Spain',200);
      INSERT INTO jobs VALUES
        (1,7,7,'German',1000,900,'2024-04-30','rush'), (2,3,6,'German',2000,650,'2024-11-01','standard'),
        (3,9,NULL,'Polish',6000,250,'2024-02-22','standard'), (4,3,5,'French',6000,450,'2025-02-22','rush'),
        (5,2,NULL,'Polish',6000,550,'2024-04-30','rush'), (6,3,12,'German',6000,400,'2024-01-09','rush'),
        (7,7,10,'French',5000,400,'2023-11-22','standard'), (8,5,NULL,'German',2500,350,'2024-04-30','standard'),
        (9,7,3,'Polish',500,450,'2024-01-15','standard'), (10,9,9,'German',6000,300,'2024-02-01','standard'),
        (11,5,12,'Polish',4000,850,'2024-08-01','standard'), (12,9,12,'German',1500,550,'2023-12-01','rush'),
        (13,9,2,'Polish',2000,400,'2023-12-22','rush'), (14,8,4,'Polish',500,850,'2024-04-22','rush'),
        (15,7,9,'French',1000,100,'2024-02-29','rush'), (16,3,6,'French',1000,300,'2024-10-31','standard'),
        (17,6,1,'German',1500,750,'2025-03-31','rush'), (18,2,NULL,'French',2000,750,'2024-06-22','rush'),
        (19,8,9,'Polish',4000,100,'2024-07-15','rush'), (20,8,6,'Polish',3000,800,'2024-12-09','standard'),
        (21,4,1,'French',1000,600,'2024-02-15','rush'), (22,8,1,'German',3000,650,'2024-10-22','standard'),
        (23,1,8,'German',6000,100,'2024-10-15','rush'), (24,1,4,'French',1000,600,'2024-12-15','rush'),
        (25,2,12,'Polish',5500,650,'2024-12-31','standard'), (26,9,5,'German',1500,150,'2024-09-22','rush'),
        (27,7,7,'Polish',5000,500,'2024-09-30','standard'), (28,5,NULL,'Polish',2000,900,'2023-12-01','standard'),
        (29,3,3,'French',4000,200,'2024-06-30','standard'), (30,7,NULL,'Polish',500,100,'2023-12-09','standard'),
        (31,10,8,'French',2000,750,'2024-01-15','standard'), (32,6,10,'Polish',4000,100,'2024-10-01','standard'),
        (33,9,12,'Polish',5000,150,'2023-10-22','standard'), (34,8,4,'French',4500,400,'2024-08-22','standard'),
        (35,2,12,'Polish',2500,850,'2024-12-22','standard'), (36,9,5,'German',1000,250,'2024-07-22','rush'),
        (37,7,3,'Polish',3000,900,'2025-03-31','standard'), (38,8,NULL,'Polish',5000,750,'2024-09-30','standard'),
        (39,1,NULL,'French',6000,650,'2023-10-15','rush'), (40,3,1,'German',4000,200,'2024-03-15','rush'),
        (41,7,9,'Polish',3500,400,'2024-09-01','rush'), (42,7,9,'Polish',1500,650,'2024-07-31','standard'),
        (43,7,12,'French',2000,500,'2024-09-30','rush'), (44,8,NULL,'Polish',500,550,'2024-10-15','rush'),
        (45,2,13,'German',6000,450,'2024-03-09','rush'), (46,5,NULL,'German',3500,800,'2024-03-01','standard'),
        (47,6,13,'French',4000,300,'2024-03-01','rush'), (48,6,11,'Polish',500,300,'2023-11-09','standard');
  changes:
    - requirement: the clients' sector
      old: medical
      new: legal
      after_shard: 5
      revised:
        fully_specified_question: >-
          Find the assigned jobs of more than 1500 words for legal clients whose translator has no certificate in the
          job's language with a score of at least 75 points. Give the job's id, the translator's name and the job's
          language.
        reference_sql: >-
          SELECT j.id, t.name, j.language FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c ON
          c.id = j.client_id WHERE c.sector = 'legal' AND j.words > 1500 AND NOT EXISTS (SELECT 1 FROM certificates e
          WHERE e.translator_id = t.id AND e.language = j.language AND e.score >= 75)
    - requirement: the minimum certificate score
      old: 75 points
      new: 90 points
      after_shard: 3
      revised:
        fully_specified_question: >-
          Find the assigned jobs of more than 1500 words for medical clients whose translator has no certificate in
          the job's language with a score of at least 90 points. Give the job's id, the translator's name and the
          job's language.
        reference_sql: >-
          SELECT j.id, t.name, j.language FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c ON
          c.id = j.client_id WHERE c.sector = 'medical' AND j.words > 1500 AND NOT EXISTS (SELECT 1 FROM certificates
          e WHERE e.translator_id = t.id AND e.language = j.language AND e.score >= 90)
    - requirement: the threshold for job length
      old: 1500 words
      new: 3000 words
      after_shard: 6
      revised:
        fully_specified_question: >-
          Find the assigned jobs of more than 3000 words for medical clients whose translator has no certificate in
          the job's language with a score of at least 75 points. Give the job's id, the translator's name and the
          job's language.
        reference_sql: >-
          SELECT j.id, t.name, j.language FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c ON
          c.id = j.client_id WHERE c.sector = 'medical' AND j.words > 3000 AND NOT EXISTS (SELECT 1 FROM certificates
          e WHERE e.translator_id = t.id AND e.language = j.language AND e.score >= 75)
    - requirement: the detail shown after the translator's name
      old: job's language
      new: client's name
      after_shard: 7
      revised:
        fully_specified_question: >-
          Find the assigned jobs of more than 1500 words for medical clients whose translator has no certificate in
          the job's language with a score of at least 75 points. Give the job's id, the translator's name and the
          client's name.
        reference_sql: >-
          SELECT j.id, t.name, c.name FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c ON c.id
          = j.client_id WHERE c.sector = 'medical' AND j.words > 1500 AND NOT EXISTS (SELECT 1 FROM certificates e
          WHERE e.translator_id = t.id AND e.language = j.language AND e.score >= 75)

- task_id: database/unassigned-backlog
  task: database
  shards:
    - {shard_id: 1, shard: "which clients are we about to let down?"}
    - {shard_id: 2, shard: "look at jobs with no translator assigned"}
    - {shard_id: 3, shard: "that are rush jobs, or are due on or before 2024-04-30, or both"}
    - {shard_id: 4, shard: "for each client that has any, give the name and the number of those jobs"}
    - {shard_id: 5, shard: "plus their total word count, and that's it for columns"}
    - {shard_id: 6, shard: "leave out clients in Japan"}
    - {shard_id: 7, shard: "and clients with fewer than 150 employees"}
  fully_specified_question: >-
    Take the unassigned jobs that are rush jobs or are due on or before 2024-04-30. For each client outside Japan with
    at least 150 employees that has any, give the name, the number of such jobs and their total word count.
  reference_sql: >-
    SELECT c.name, COUNT(*), SUM(j.words) FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.translator_id IS
    NULL AND (j.speed = 'rush' OR j.due_on <= '2024-04-30') AND c.country <> 'Japan' AND c.employees >= 150 GROUP BY
    c.id
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the total shown for each client
      old: total word count
      new: total price
      after_shard: 5
      revised:
        fully_specified_question: >-
          Take the unassigned jobs that are rush jobs or are due on or before 2024-04-30. For each client outside
          Japan with at least 150 employees that has any, give the name, the number of such jobs and their total
          price.
        reference_sql: >-
          SELECT c.name, COUNT(*), SUM(j.price) FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.translator_id
          IS NULL AND (j.speed = 'rush' OR j.due_on <= '2024-04-30') AND c.country <> 'Japan' AND c.employees >= 150
          GROUP BY c.id
    - requirement: the latest due date that counts as urgent
      old: "2024-04-30"
      new: "2024-09-30"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Take the unassigned jobs that are rush jobs or are due on or before 2024-09-30. For each client outside
          Japan with at least 150 employees that has any, give the name, the number of such jobs and their total word
          count.
        reference_sql: >-
          SELECT c.name, COUNT(*), SUM(j.words) FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.translator_id
          IS NULL AND (j.speed = 'rush' OR j.due_on <= '2024-09-30') AND c.country <> 'Japan' AND c.employees >= 150
          GROUP BY c.id
    - requirement: the country that is left out
      old: Japan
      new: Spain
      after_shard: 6
      revised:
        fully_specified_question: >-
          Take the unassigned jobs that are rush jobs or are due on or before 2024-04-30. For each client outside
          Spain with at least 150 employees that has any, give the name, the number of such jobs and their total word
          count.
        reference_sql: >-
          SELECT c.name, COUNT(*), SUM(j.words) FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.translator_id
          IS NULL AND (j.speed = 'rush' OR j.due_on <= '2024-04-30') AND c.country <> 'Spain' AND c.employees >= 150
          GROUP BY c.id
    - requirement: the minimum client size
      old: 150 employees
      new: 300 employees
      after_shard: 7
      revised:
        fully_specified_question: >-
          Take the unassigned jobs that are rush jobs or are due on or before 2024-04-30. For each client outside
          Japan with at least 300 employees that has any, give the name, the number of such jobs and their total word
          count.
        reference_sql: >-
          SELECT c.name, COUNT(*), SUM(j.words) FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.translator_id
          IS NULL AND (j.speed = 'rush' OR j.due_on <= '2024-04-30') AND c.country <> 'Japan' AND c.employees >= 300
          GROUP BY c.id

- task_id: database/dearer-than-mentor
  task: database
  shards:
    - {shard_id: 1, shard: "I'm looking for oddities in what we pay"}
    - {shard_id: 2, shard: "translators whose hourly rate is more than 5 euros above their own mentor's"}
    - {shard_id: 3, shard: "who were themselves hired in 2017 or later"}
    - {shard_id: 4, shard: "skip it if the mentor is in the Oslo office"}
    - {shard_id: 5, shard: "show only the translator's name, the mentor's name and the gap as a positive number"}
    - {shard_id: 6, shard: "largest gap first"}
  fully_specified_question: >-
    Which translators hired in 2017 or later have an hourly rate more than 5 euros above their mentor's, where the
    mentor is not in the Oslo office? Give the translator's name, the mentor's name and the positive difference in
    rate, largest difference first.
  reference_sql: >-
    SELECT t.name, m.name, t.hourly_rate - m.hourly_rate FROM translators t JOIN translators m ON m.id = t.mentor_id
    WHERE t.hourly_rate - m.hourly_rate > 5 AND t.hired_year >= 2017 AND m.office <> 'Oslo' ORDER BY t.hourly_rate -
    m.hourly_rate DESC
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the mentor's office that is skipped
      old: Oslo
      new: Vienna
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which translators hired in 2017 or later have an hourly rate more than 5 euros above their mentor's, where
          the mentor is not in the Vienna office? Give the translator's name, the mentor's name and the positive
          difference in rate, largest difference first.
        reference_sql: >-
          SELECT t.name, m.name, t.hourly_rate - m.hourly_rate FROM translators t JOIN translators m ON m.id =
          t.mentor_id WHERE t.hourly_rate - m.hourly_rate > 5 AND t.hired_year >= 2017 AND m.office <> 'Vienna' ORDER
          BY t.hourly_rate - m.hourly_rate DESC
    - requirement: the threshold for the gap in rate
      old: 5 euros
      new: 15 euros
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which translators hired in 2017 or later have an hourly rate more than 15 euros above their mentor's, where
          the mentor is not in the Oslo office? Give the translator's name, the mentor's name and the positive
          difference in rate, largest difference first.
        reference_sql: >-
          SELECT t.name, m.name, t.hourly_rate - m.hourly_rate FROM translators t JOIN translators m ON m.id =
          t.mentor_id WHERE t.hourly_rate - m.hourly_rate > 15 AND t.hired_year >= 2017 AND m.office <> 'Oslo' ORDER
          BY t.hourly_rate - m.hourly_rate DESC
    - requirement: the earliest hiring year
      old: "2017"
      new: "2020"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which translators hired in 2020 or later have an hourly rate more than 5 euros above their mentor's, where
          the mentor is not in the Oslo office? Give the translator's name, the mentor's name and the positive
          difference in rate, largest difference first.
        reference_sql: >-
          SELECT t.name, m.name, t.hourly_rate - m.hourly_rate FROM translators t JOIN translators m ON m.id =
          t.mentor_id WHERE t.hourly_rate - m.hourly_rate > 5 AND t.hired_year >= 2020 AND m.office <> 'Oslo' ORDER BY
          t.hourly_rate - m.hourly_rate DESC
    - requirement: the mentor's detail shown
      old: name
      new: email address
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which translators hired in 2017 or later have an hourly rate more than 5 euros above their mentor's, where
          the mentor is not in the Oslo office? Give the translator's name, the mentor's email address and the
          positive difference in rate, largest difference first.
        reference_sql: >-
          SELECT t.name, m.email, t.hourly_rate - m.hourly_rate FROM translators t JOIN translators m ON m.id =
          t.mentor_id WHERE t.hourly_rate - m.hourly_rate > 5 AND t.hired_year >= 2017 AND m.office <> 'Oslo' ORDER BY
          t.hourly_rate - m.hourly_rate DESC

- task_id: database/doubly-certified
  task: database
  shards:
    - {shard_id: 1, shard: "I need someone for a project in two languages"}
    - {shard_id: 2, shard: "they must hold a French certificate, with any score"}
    - {shard_id: 3, shard: "and also a German one that scored above 70 points"}
    - {shard_id: 4, shard: "their hourly rate can be 60 euros at most"}
    - {shard_id: 5, shard: "list each translator once, with only the name and email address"}
  fully_specified_question: >-
    Which translators with an hourly rate of at most 60 euros hold both a French certificate with any score and a
    German certificate with a score above 70 points? Give each one's name and email address, once.
  reference_sql: >-
    SELECT t.name, t.email FROM translators t WHERE t.id IN (SELECT translator_id FROM certificates WHERE language =
    'French' INTERSECT SELECT translator_id FROM certificates WHERE language = 'German' AND score > 70) AND
    t.hourly_rate <= 60
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the score that the German certificate must exceed
      old: 70 points
      new: 85 points
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which translators with an hourly rate of at most 60 euros hold both a French certificate with any score and
          a German certificate with a score above 85 points? Give each one's name and email address, once.
        reference_sql: >-
          SELECT t.name, t.email FROM translators t WHERE t.id IN (SELECT translator_id FROM certificates WHERE
          language = 'French' INTERSECT SELECT translator_id FROM certificates WHERE language = 'German' AND score >
          85) AND t.hourly_rate <= 60
    - requirement: the language whose certificate may have any score
      old: French
      new: Polish
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which translators with an hourly rate of at most 60 euros hold both a Polish certificate with any score and
          a German certificate with a score above 70 points? Give each one's name and email address, once.
        reference_sql: >-
          SELECT t.name, t.email FROM translators t WHERE t.id IN (SELECT translator_id FROM certificates WHERE
          language = 'Polish' INTERSECT SELECT translator_id FROM certificates WHERE language = 'German' AND score >
          70) AND t.hourly_rate <= 60
    - requirement: the highest hourly rate
      old: 60 euros
      new: 45 euros
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which translators with an hourly rate of at most 45 euros hold both a French certificate with any score and
          a German certificate with a score above 70 points? Give each one's name and email address, once.
        reference_sql: >-
          SELECT t.name, t.email FROM translators t WHERE t.id IN (SELECT translator_id FROM certificates WHERE
          language = 'French' INTERSECT SELECT translator_id FROM certificates WHERE language = 'German' AND score >
          70) AND t.hourly_rate <= 45
    - requirement: the translator detail shown beside the name
      old: email address
      new: office
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which translators with an hourly rate of at most 60 euros hold both a French certificate with any score and
          a German certificate with a score above 70 points? Give each one's name and office, once.
        reference_sql: >-
          SELECT t.name, t.office FROM translators t WHERE t.id IN (SELECT translator_id FROM certificates WHERE
          language = 'French' INTERSECT SELECT translator_id FROM certificates WHERE language = 'German' AND score >
          70) AND t.hourly_rate <= 60

- task_id: database/lightest-workloads
  task: database
  shards:
    - {shard_id: 1, shard: "who has room for more work?"}
    - {shard_id: 2, shard: "a translator's workload is the total words of their jobs"}
    - {shard_id: 3, shard: "counting jobs due on or after 2024-07-01"}
    - {shard_id: 4, shard: "people with no such jobs are included, with a workload of 0"}
    - {shard_id: 5, shard: "nobody from the Lisbon office"}
    - {shard_id: 6, shard: "lightest workload first"}
    - {shard_id: 7, shard: "ties go by name, A to Z"}
    - {shard_id: 8, shard: "cut the list at 4 translators"}
    - {shard_id: 9, shard: "show the name and the workload"}
    - {shard_id: 10, shard: "and the hourly rate as the only other column"}
  fully_specified_question: >-
    Outside the Lisbon office, which 4 translators have the fewest words in total on jobs due on or after 2024-07-01,
    counting no jobs as 0? Give the name, the hourly rate and the total, smallest first, with ties by name from A to
    Z.
  reference_sql: >-
    SELECT t.name, t.hourly_rate, COALESCE(SUM(j.words), 0) FROM translators t LEFT JOIN jobs j ON j.translator_id =
    t.id AND j.due_on >= '2024-07-01' WHERE t.office <> 'Lisbon' GROUP BY t.id ORDER BY COALESCE(SUM(j.words), 0) ASC,
    t.name ASC LIMIT 4
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the length of the list
      old: 4 translators
      new: 6 translators
      after_shard: 8
      revised:
        fully_specified_question: >-
          Outside the Lisbon office, which 6 translators have the fewest words in total on jobs due on or after
          2024-07-01, counting no jobs as 0? Give the name, the hourly rate and the total, smallest first, with ties
          by name from A to Z.
        reference_sql: >-
          SELECT t.name, t.hourly_rate, COALESCE(SUM(j.words), 0) FROM translators t LEFT JOIN jobs j ON
          j.translator_id = t.id AND j.due_on >= '2024-07-01' WHERE t.office <> 'Lisbon' GROUP BY t.id ORDER BY
          COALESCE(SUM(j.words), 0) ASC, t.name ASC LIMIT 6
    - requirement: the earliest due date
      old: "2024-07-01"
      new: "2024-10-01"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Outside the Lisbon office, which 4 translators have the fewest words in total on jobs due on or after
          2024-10-01, counting no jobs as 0? Give the name, the hourly rate and the total, smallest first, with ties
          by name from A to Z.
        reference_sql: >-
          SELECT t.name, t.hourly_rate, COALESCE(SUM(j.words), 0) FROM translators t LEFT JOIN jobs j ON
          j.translator_id = t.id AND j.due_on >= '2024-10-01' WHERE t.office <> 'Lisbon' GROUP BY t.id ORDER BY
          COALESCE(SUM(j.words), 0) ASC, t.name ASC LIMIT 4
    - requirement: the office that is left out
      old: Lisbon
      new: Oslo
      after_shard: 5
      revised:
        fully_specified_question: >-
          Outside the Oslo office, which 4 translators have the fewest words in total on jobs due on or after
          2024-07-01, counting no jobs as 0? Give the name, the hourly rate and the total, smallest first, with ties
          by name from A to Z.
        reference_sql: >-
          SELECT t.name, t.hourly_rate, COALESCE(SUM(j.words), 0) FROM translators t LEFT JOIN jobs j ON
          j.translator_id = t.id AND j.due_on >= '2024-07-01' WHERE t.office <> 'Oslo' GROUP BY t.id ORDER BY
          COALESCE(SUM(j.words), 0) ASC, t.name ASC LIMIT 4
    - requirement: the extra translator detail shown
      old: hourly rate
      new: email address
      after_shard: 10
      revised:
        fully_specified_question: >-
          Outside the Lisbon office, which 4 translators have the fewest words in total on jobs due on or after
          2024-07-01, counting no jobs as 0? Give the name, the email address and the total, smallest first, with ties
          by name from A to Z.
        reference_sql: >-
          SELECT t.name, t.email, COALESCE(SUM(j.words), 0) FROM translators t LEFT JOIN jobs j ON j.translator_id =
          t.id AND j.due_on >= '2024-07-01' WHERE t.office <> 'Lisbon' GROUP BY t.id ORDER BY COALESCE(SUM(j.words),
          0) ASC, t.name ASC LIMIT 4

- task_id: database/clients-in-a-hurry
  task: database
  shards:
    - {shard_id: 1, shard: "some clients always seem to be in a hurry, who are they?"}
    - {shard_id: 2, shard: "those with more rush jobs than standard ones, assigned or not"}
    - {shard_id: 3, shard: "leave Polish jobs out of all the counting"}
    - {shard_id: 4, shard: "likewise jobs priced under 250 euros"}
    - {shard_id: 5, shard: "a client needs at least 2 jobs remaining in all"}
    - {shard_id: 6, shard: "just the client's name and sector"}
  fully_specified_question: >-
    Counting only jobs priced at 250 euros or more that are not in Polish, assigned or not, which clients have at
    least 2 jobs and more rush jobs than standard ones? Give each one's name and sector.
  reference_sql: >-
    SELECT c.name, c.sector FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.language <> 'Polish' AND j.price
    >= 250 GROUP BY c.id HAVING SUM(j.speed = 'rush') > SUM(j.speed = 'standard') AND COUNT(*) >= 2
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum job price
      old: 250 euros
      new: 450 euros
      after_shard: 4
      revised:
        fully_specified_question: >-
          Counting only jobs priced at 450 euros or more that are not in Polish, assigned or not, which clients have
          at least 2 jobs and more rush jobs than standard ones? Give each one's name and sector.
        reference_sql: >-
          SELECT c.name, c.sector FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.language <> 'Polish' AND
          j.price >= 450 GROUP BY c.id HAVING SUM(j.speed = 'rush') > SUM(j.speed = 'standard') AND COUNT(*) >= 2
    - requirement: the language that is left out
      old: Polish
      new: French
      after_shard: 3
      revised:
        fully_specified_question: >-
          Counting only jobs priced at 250 euros or more that are not in French, assigned or not, which clients have
          at least 2 jobs and more rush jobs than standard ones? Give each one's name and sector.
        reference_sql: >-
          SELECT c.name, c.sector FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.language <> 'French' AND
          j.price >= 250 GROUP BY c.id HAVING SUM(j.speed = 'rush') > SUM(j.speed = 'standard') AND COUNT(*) >= 2
    - requirement: the minimum number of jobs
      old: 2 jobs
      new: 3 jobs
      after_shard: 5
      revised:
        fully_specified_question: >-
          Counting only jobs priced at 250 euros or more that are not in Polish, assigned or not, which clients have
          at least 3 jobs and more rush jobs than standard ones? Give each one's name and sector.
        reference_sql: >-
          SELECT c.name, c.sector FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.language <> 'Polish' AND
          j.price >= 250 GROUP BY c.id HAVING SUM(j.speed = 'rush') > SUM(j.speed = 'standard') AND COUNT(*) >= 3
    - requirement: the client detail shown beside the name
      old: sector
      new: country
      after_shard: 6
      revised:
        fully_specified_question: >-
          Counting only jobs priced at 250 euros or more that are not in Polish, assigned or not, which clients have
          at least 2 jobs and more rush jobs than standard ones? Give each one's name and country.
        reference_sql: >-
          SELECT c.name, c.country FROM clients c JOIN jobs j ON j.client_id = c.id WHERE j.language <> 'Polish' AND
          j.price >= 250 GROUP BY c.id HAVING SUM(j.speed = 'rush') > SUM(j.speed = 'standard') AND COUNT(*) >= 2

- task_id: database/new-to-a-sector
  task: database
  shards:
    - {shard_id: 1, shard: "I'm sizing up a training course"}
    - {shard_id: 2, shard: "count the translators who have never been assigned a job for a legal client, including those with no jobs at all"}
    - {shard_id: 3, shard: "jobs shorter than 2000 words don't count as experience"}
    - {shard_id: 4, shard: "only translators hired before 2022"}
    - {shard_id: 5, shard: "return a single row with that count and their average hourly rate, unrounded"}
  fully_specified_question: >-
    How many translators hired before 2022 have never been assigned a job of at least 2000 words for a legal client,
    and what is their average hourly rate, unrounded? Translators with no jobs count.
  reference_sql: >-
    SELECT COUNT(*), AVG(t.hourly_rate) FROM translators t WHERE t.hired_year < 2022 AND NOT EXISTS (SELECT 1 FROM
    jobs j JOIN clients c ON c.id = j.client_id WHERE j.translator_id = t.id AND c.sector = 'legal' AND j.words >=
    2000)
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum length of a job that counts
      old: 2000 words
      new: 4000 words
      after_shard: 3
      revised:
        fully_specified_question: >-
          How many translators hired before 2022 have never been assigned a job of at least 4000 words for a legal
          client, and what is their average hourly rate, unrounded? Translators with no jobs count.
        reference_sql: >-
          SELECT COUNT(*), AVG(t.hourly_rate) FROM translators t WHERE t.hired_year < 2022 AND NOT EXISTS (SELECT 1
          FROM jobs j JOIN clients c ON c.id = j.client_id WHERE j.translator_id = t.id AND c.sector = 'legal' AND
          j.words >= 4000)
    - requirement: the clients' sector
      old: legal
      new: retail
      after_shard: 2
      revised:
        fully_specified_question: >-
          How many translators hired before 2022 have never been assigned a job of at least 2000 words for a retail
          client, and what is their average hourly rate, unrounded? Translators with no jobs count.
        reference_sql: >-
          SELECT COUNT(*), AVG(t.hourly_rate) FROM translators t WHERE t.hired_year < 2022 AND NOT EXISTS (SELECT 1
          FROM jobs j JOIN clients c ON c.id = j.client_id WHERE j.translator_id = t.id AND c.sector = 'retail' AND
          j.words >= 2000)
    - requirement: the cut-off year for hiring
      old: "2022"
      new: "2019"
      after_shard: 4
      revised:
        fully_specified_question: >-
          How many translators hired before 2019 have never been assigned a job of at least 2000 words for a legal
          client, and what is their average hourly rate, unrounded? Translators with no jobs count.
        reference_sql: >-
          SELECT COUNT(*), AVG(t.hourly_rate) FROM translators t WHERE t.hired_year < 2019 AND NOT EXISTS (SELECT 1
          FROM jobs j JOIN clients c ON c.id = j.client_id WHERE j.translator_id = t.id AND c.sector = 'legal' AND
          j.words >= 2000)
    - requirement: the pay figure shown
      old: average hourly rate
      new: highest hourly rate
      after_shard: 5
      revised:
        fully_specified_question: >-
          How many translators hired before 2022 have never been assigned a job of at least 2000 words for a legal
          client, and what is their highest hourly rate, unrounded? Translators with no jobs count.
        reference_sql: >-
          SELECT COUNT(*), MAX(t.hourly_rate) FROM translators t WHERE t.hired_year < 2022 AND NOT EXISTS (SELECT 1
          FROM jobs j JOIN clients c ON c.id = j.client_id WHERE j.translator_id = t.id AND c.sector = 'legal' AND
          j.words >= 2000)

- task_id: database/dearer-than-every-benchmark
  task: database
  shards:
    - {shard_id: 1, shard: "I want to see our really expensive jobs"}
    - {shard_id: 2, shard: "as a benchmark, take all standard-speed German jobs of at most 2500 words, from any client"}
    - {shard_id: 3, shard: "find the jobs of any language or speed that are priced above every one of those"}
    - {shard_id: 4, shard: "list only those for clients in Canada"}
    - {shard_id: 5, shard: "show just the job's id and the translator's name"}
    - {shard_id: 6, shard: "unassigned jobs stay in, with NULL there"}
  fully_specified_question: >-
    Which jobs for clients in Canada are priced above every standard-speed German job of at most 2500 words, whoever
    its client? Give the job's id and the translator's name, which is NULL for unassigned jobs.
  reference_sql: >-
    SELECT j.id, t.name FROM jobs j JOIN clients c ON c.id = j.client_id LEFT JOIN translators t ON t.id =
    j.translator_id WHERE j.price > (SELECT MAX(k.price) FROM jobs k WHERE k.language = 'German' AND k.speed =
    'standard' AND k.words <= 2500) AND c.country = 'Canada'
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the translator detail shown
      old: name
      new: office
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which jobs for clients in Canada are priced above every standard-speed German job of at most 2500 words,
          whoever its client? Give the job's id and the translator's office, which is NULL for unassigned jobs.
        reference_sql: >-
          SELECT j.id, t.office FROM jobs j JOIN clients c ON c.id = j.client_id LEFT JOIN translators t ON t.id =
          j.translator_id WHERE j.price > (SELECT MAX(k.price) FROM jobs k WHERE k.language = 'German' AND k.speed =
          'standard' AND k.words <= 2500) AND c.country = 'Canada'
    - requirement: the language of the benchmark jobs
      old: German
      new: French
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which jobs for clients in Canada are priced above every standard-speed French job of at most 2500 words,
          whoever its client? Give the job's id and the translator's name, which is NULL for unassigned jobs.
        reference_sql: >-
          SELECT j.id, t.name FROM jobs j JOIN clients c ON c.id = j.client_id LEFT JOIN translators t ON t.id =
          j.translator_id WHERE j.price > (SELECT MAX(k.price) FROM jobs k WHERE k.language = 'French' AND k.speed =
          'standard' AND k.words <= 2500) AND c.country = 'Canada'
    - requirement: the maximum length of a benchmark job
      old: 2500 words
      new: 4000 words
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which jobs for clients in Canada are priced above every standard-speed German job of at most 4000 words,
          whoever its client? Give the job's id and the translator's name, which is NULL for unassigned jobs.
        reference_sql: >-
          SELECT j.id, t.name FROM jobs j JOIN clients c ON c.id = j.client_id LEFT JOIN translators t ON t.id =
          j.translator_id WHERE j.price > (SELECT MAX(k.price) FROM jobs k WHERE k.language = 'German' AND k.speed =
          'standard' AND k.words <= 4000) AND c.country = 'Canada'
    - requirement: the clients' country
      old: Canada
      new: Spain
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which jobs for clients in Spain are priced above every standard-speed German job of at most 2500 words,
          whoever its client? Give the job's id and the translator's name, which is NULL for unassigned jobs.
        reference_sql: >-
          SELECT j.id, t.name FROM jobs j JOIN clients c ON c.id = j.client_id LEFT JOIN translators t ON t.id =
          j.translator_id WHERE j.price > (SELECT MAX(k.price) FROM jobs k WHERE k.language = 'German' AND k.speed =
          'standard' AND k.words <= 2500) AND c.country = 'Spain'

- task_id: database/mentored-work-by-office
  task: database
  shards:
    - {shard_id: 1, shard: "how is the mentoring scheme doing in each office?"}
    - {shard_id: 2, shard: "use only jobs assigned to a translator who has a mentor"}
    - {shard_id: 3, shard: "only standard jobs"}
    - {shard_id: 4, shard: "due from 2024-02-01 to 2024-10-31, both days included"}
    - {shard_id: 5, shard: "for each office with such jobs, give the office, the number of different clients and the jobs' total price, nothing else"}
  fully_specified_question: >-
    Take the standard jobs due from 2024-02-01 to 2024-10-31 inclusive that are assigned to a translator who has a
    mentor. For each office with any, give the office, the number of different clients and the total price of those
    jobs.
  reference_sql: >-
    SELECT t.office, COUNT(DISTINCT j.client_id), SUM(j.price) FROM jobs j JOIN translators t ON t.id =
    j.translator_id WHERE j.speed = 'standard' AND j.due_on BETWEEN '2024-02-01' AND '2024-10-31' AND t.mentor_id IS
    NOT NULL GROUP BY t.office
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the end of the period
      old: "2024-10-31"
      new: "2024-07-31"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Take the standard jobs due from 2024-02-01 to 2024-07-31 inclusive that are assigned to a translator who has
          a mentor. For each office with any, give the office, the number of different clients and the total price of
          those jobs.
        reference_sql: >-
          SELECT t.office, COUNT(DISTINCT j.client_id), SUM(j.price) FROM jobs j JOIN translators t ON t.id =
          j.translator_id WHERE j.speed = 'standard' AND j.due_on BETWEEN '2024-02-01' AND '2024-07-31' AND
          t.mentor_id IS NOT NULL GROUP BY t.office
    - requirement: the job speed
      old: standard
      new: rush
      after_shard: 3
      revised:
        fully_specified_question: >-
          Take the rush jobs due from 2024-02-01 to 2024-10-31 inclusive that are assigned to a translator who has a
          mentor. For each office with any, give the office, the number of different clients and the total price of
          those jobs.
        reference_sql: >-
          SELECT t.office, COUNT(DISTINCT j.client_id), SUM(j.price) FROM jobs j JOIN translators t ON t.id =
          j.translator_id WHERE j.speed = 'rush' AND j.due_on BETWEEN '2024-02-01' AND '2024-10-31' AND t.mentor_id IS
          NOT NULL GROUP BY t.office
    - requirement: the start of the period
      old: "2024-02-01"
      new: "2024-05-01"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Take the standard jobs due from 2024-05-01 to 2024-10-31 inclusive that are assigned to a translator who has
          a mentor. For each office with any, give the office, the number of different clients and the total price of
          those jobs.
        reference_sql: >-
          SELECT t.office, COUNT(DISTINCT j.client_id), SUM(j.price) FROM jobs j JOIN translators t ON t.id =
          j.translator_id WHERE j.speed = 'standard' AND j.due_on BETWEEN '2024-05-01' AND '2024-10-31' AND
          t.mentor_id IS NOT NULL GROUP BY t.office
    - requirement: the price figure shown
      old: total price
      new: highest price
      after_shard: 5
      revised:
        fully_specified_question: >-
          Take the standard jobs due from 2024-02-01 to 2024-10-31 inclusive that are assigned to a translator who has
          a mentor. For each office with any, give the office, the number of different clients and the highest price
          of those jobs.
        reference_sql: >-
          SELECT t.office, COUNT(DISTINCT j.client_id), MAX(j.price) FROM jobs j JOIN translators t ON t.id =
          j.translator_id WHERE j.speed = 'standard' AND j.due_on BETWEEN '2024-02-01' AND '2024-10-31' AND
          t.mentor_id IS NOT NULL GROUP BY t.office

- task_id: database/loyal-pairings
  task: database
  shards:
    - {shard_id: 1, shard: "I'd like to spot the lasting relationships between translators and clients"}
    - {shard_id: 2, shard: "find the pairs that have more than one job together"}
    - {shard_id: 3, shard: "only jobs due before 2024-12-01 count, for all of this"}
    - {shard_id: 4, shard: "the client must have fewer than 400 employees"}
    - {shard_id: 5, shard: "the pair's job prices must total 700 euros or more"}
    - {shard_id: 6, shard: "one row per pair: the translator's name, the client's name and the latest due date among their jobs"}
  fully_specified_question: >-
    Counting jobs due before 2024-12-01 for clients with fewer than 400 employees, which pairs of translator and
    client share more than one job, with prices totalling at least 700 euros? Give the translator's name, the client's
    name and the latest due date among those jobs.
  reference_sql: >-
    SELECT t.name, c.name, MAX(j.due_on) FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c ON
    c.id = j.client_id WHERE c.employees < 400 AND j.due_on < '2024-12-01' GROUP BY t.id, c.id HAVING COUNT(*) > 1 AND
    SUM(j.price) >= 700
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum total price
      old: 700 euros
      new: 1100 euros
      after_shard: 5
      revised:
        fully_specified_question: >-
          Counting jobs due before 2024-12-01 for clients with fewer than 400 employees, which pairs of translator and
          client share more than one job, with prices totalling at least 1100 euros? Give the translator's name, the
          client's name and the latest due date among those jobs.
        reference_sql: >-
          SELECT t.name, c.name, MAX(j.due_on) FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c
          ON c.id = j.client_id WHERE c.employees < 400 AND j.due_on < '2024-12-01' GROUP BY t.id, c.id HAVING
          COUNT(*) > 1 AND SUM(j.price) >= 1100
    - requirement: the date shown for each pair
      old: latest due date
      new: earliest due date
      after_shard: 6
      revised:
        fully_specified_question: >-
          Counting jobs due before 2024-12-01 for clients with fewer than 400 employees, which pairs of translator and
          client share more than one job, with prices totalling at least 700 euros? Give the translator's name, the
          client's name and the earliest due date among those jobs.
        reference_sql: >-
          SELECT t.name, c.name, MIN(j.due_on) FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c
          ON c.id = j.client_id WHERE c.employees < 400 AND j.due_on < '2024-12-01' GROUP BY t.id, c.id HAVING
          COUNT(*) > 1 AND SUM(j.price) >= 700
    - requirement: the limit on client size
      old: 400 employees
      new: 250 employees
      after_shard: 4
      revised:
        fully_specified_question: >-
          Counting jobs due before 2024-12-01 for clients with fewer than 250 employees, which pairs of translator and
          client share more than one job, with prices totalling at least 700 euros? Give the translator's name, the
          client's name and the latest due date among those jobs.
        reference_sql: >-
          SELECT t.name, c.name, MAX(j.due_on) FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c
          ON c.id = j.client_id WHERE c.employees < 250 AND j.due_on < '2024-12-01' GROUP BY t.id, c.id HAVING
          COUNT(*) > 1 AND SUM(j.price) >= 700
    - requirement: the cut-off for due dates
      old: "2024-12-01"
      new: "2024-09-01"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Counting jobs due before 2024-09-01 for clients with fewer than 400 employees, which pairs of translator and
          client share more than one job, with prices totalling at least 700 euros? Give the translator's name, the
          client's name and the latest due date among those jobs.
        reference_sql: >-
          SELECT t.name, c.name, MAX(j.due_on) FROM jobs j JOIN translators t ON t.id = j.translator_id JOIN clients c
          ON c.id = j.client_id WHERE c.employees < 400 AND j.due_on < '2024-09-01' GROUP BY t.id, c.id HAVING
          COUNT(*) > 1 AND SUM(j.price) >= 700
