- task_id: database/frequent-borrowers
  task: database
  shards:
    - {shard_id: 1, shard: "I'd like to know who our regular borrowers are"}
    - {shard_id: 2, shard: "only loans of garden tools should count"}
    - {shard_id: 3, shard: "and only loans made on or after 2024-03-01"}
    - {shard_id: 4, shard: "a regular is a member with at least 2 loans like that"}
    - {shard_id: 5, shard: "one row per member, with their name and email address"}
    - {shard_id: 6, shard: "add how many of those loans each has, and that's all the columns"}
  fully_specified_question: >-
    Counting only loans of garden tools made on or after 2024-03-01, which members have at least 2 loans? Give each
    one's name, email address and number of such loans.
  reference_sql: >-
    SELECT m.name, m.email, COUNT(*) FROM members m JOIN loans l ON l.member_id = m.id JOIN tools t ON t.id =
    l.tool_id WHERE t.category = 'garden' AND l.loaned_on >= '2024-03-01' GROUP BY m.id HAVING COUNT(*) >= 2
  schema_sql: &schema |
    CREATE TABLE members (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      email TEXT NOT NULL,
      phone TEXT NOT NULL,
      district TEXT NOT NULL, -- 'Harbour', 'Old Town', 'Millside'
      plan TEXT NOT NULL, -- 'basic', 'plus', 'trade'
      joined_year INTEGER NOT NULL
    );
    CREATE TABLE tools (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      category TEXT NOT NULL, -- 'garden', 'woodwork', 'plumbing'
      brand TEXT NOT NULL, -- 'Arko', 'Brandt', 'Corvo'
      deposit INTEGER NOT NULL, -- dollars
      weight_kg INTEGER NOT NULL
    );
    CREATE TABLE loans (
      id INTEGER PRIMARY KEY,
      member_id INTEGER NOT NULL REFERENCES members(id),
      tool_id INTEGER NOT NULL REFERENCES tools(id),
      loaned_on TEXT NOT NULL, -- YYYY-MM-DD
      days_kept INTEGER, -- NULL while the tool is still out
      fee INTEGER NOT NULL -- dollars
    );
    CREATE TABLE repairs (
      id INTEGER PRIMARY KEY,
      tool_id INTEGER NOT NULL REFERENCES tools(id),
      fault TEXT NOT NULL, -- 'motor', 'blade', 'casing'
      cost INTEGER NOT NULL -- dollars
    );
  db_sql: &databases
    - |
      CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, email TEXT NOT NULL, phone TEXT NOT
        NULL, district TEXT NOT NULL, plan TEXT NOT NULL, joined_year INTEGER NOT NULL);
      CREATE TABLE tools (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, category TEXT NOT NULL, brand TEXT NOT
        NULL, deposit INTEGER NOT NULL, weight_kg INTEGER NOT NULL);
      CREATE TABLE loans (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members(id), tool_id INTEGER
        NOT NULL REFERENCES tools(id), loaned_on TEXT NOT NULL, days_kept INTEGER, fee INTEGER NOT NULL);
      CREATE TABLE repairs (id INTEGER PRIMARY KEY, tool_id INTEGER NOT NULL REFERENCES tools(id), fault TEXT NOT
        NULL, cost INTEGER NOT NULL);
      INSERT INTO members VALUES
        (1,'Omar Aziz','omar@example.org','555-0107','Harbour','plus',2023),
        (2,'Yara Saad','yara@example.org','555-0114','Harbour','basic',2021),
        (3,'Cleo Marsh','cleo@example.org','555-0121','Harbour','basic',2021),
        (4,'Pia Conti','pia@example.org','555-0128','Old Town','basic',2019),
        (5,'Lena Roth','lena@example.org','555-0135','Millside','plus',2021),
        (6,'Vic Stone','vic@example.org','555-0142','Old Town','plus',2021),
        (7,'Ada Noor','ada@example.org','555-0149','Millside','plus',2019),
        (8,'Femi Ade','femi@example.org','555-0156','Old Town','trade',2021),
        (9,'Kai Moana','kai@example.org','555-0163','Harbour','trade',2018),
        (10,'Ivo Petrov','ivo@example.org','555-0170','Old Town','plus',2020),
        (11,'Nia Cole','nia@example.org','555-0177','Old Town','basic',2023),
        (12,'Gus Lind','gus@example.org','555-0184','Millside','trade',2019),
        (13,'Dev Rao','dev@example.org','555-0191','Millside','trade',2023);
      INSERT INTO tools VALUES
        (1,'Drain snake','woodwork','Arko',65,3), (2,'Belt sander','plumbing','Arko',45,6),
        (3,'Post driver','plumbing','Corvo',60,2), (4,'Mitre saw','woodwork','Arko',70,5),
        (5,'Tile cutter','garden','Brandt',25,7), (6,'Planer','plumbing','Brandt',25,9),
        (7,'Jigsaw','plumbing','Brandt',40,1), (8,'Pipe bender','garden','Corvo',10,5),
        (9,'Heat gun','garden','Corvo',15,1), (10,'Pipe wrench','garden','Brandt',10,5),
        (11,'Router','garden','Brandt',60,3), (12,'Leaf blower','woodwork','Arko',10,1),
        (13,'Hedge trimmer','garden','Brandt',80,8), (14,'Lathe','plumbing','Brandt',25,12);
      INSERT INTO loans VALUES
        (1,13,2,'2024-09-01',8,16), (2,9,6,'2025-01-31',7,17), (3,1,8,'2024-02-29',NULL,2), (4,6,8,'2024-12-15',NULL,4),
        (5,11,5,'2024-07-31',13,9), (6,4,8,'2024-09-22',3,12), (7,4,14,'2024-08-31',7,8), (8,12,5,'2024-05-15',7,9),
        (9,4,13,'2024-05-15',4,13), (10,12,5,'2025-02-22',6,19), (11,3,13,'2024-05-31',6,17), (12,5,6,'2025-02-15',2,9),
        (13,4,9,'2024-02-29',NULL,2), (14,4,13,'2024-03-31',NULL,4), (15,4,7,'2024-09-15',11,9),
        (16,2,12,'2023-12-01',6,5), (17,10,6,'2025-01-31',11,3), (18,8,13,'2024-04-22',6,4), (19,2,13,'2024-11-30',1,6),
        (20,9,13,'2024-02-01',11,9), (21,3,9,'2024-11-01',10,15), (22,10,3,'2024-05-09',5,14),
        (23,8,13,'2024-07-01',NULL,2), (24,11,12,'2024-03-15',10,19), (25,7,7,'2024-04-22',14,11),
        (26,2,3,'2024-11-09',4,16), (27,5,12,'2024-10-31',1,3), (28,2,6,'2024-11-22',5,14), (29,4,13,'2025-02-22',9,4),
        (30,2,8,'2024-09-15',5,14), (31,2,14,'2024-08-09',4,3), (32,2,2,'2024-09-22',NULL,2),
        (33,9,13,'2024-03-01',7,4), (34,1,8,'2024-04-01',1,11), (35,4,6,'2024-06-15',7,8), (36,12,6,'2024-09-09',8,17),
        (37,9,10,'2024-06-22',10,13), (38,3,2,'2024-09-01',NULL,20), (39,3,3,'2024-12-09',12,10),
        (40,6,10,'2024-11-15',3,6), (41,6,4,'2025-01-09',5,7), (42,10,12,'2024-06-01',13,4),
        (43,3,1,'2024-04-15',12,18), (44,7,1,'2024-05-22',12,6), (45,6,3,'2024-09-09',6,12),
        (46,9,14,'2024-09-15',11,8), (47,9,11,'2024-09-15',NULL,11), (48,12,14,'2024-01-22',NULL,5),
        (49,1,13,'2024-03-22',11,15), (50,11,4,'2024-04-30',8,7), (51,13,9,'2024-09-01',NULL,20),
        (52,13,12,'2023-12-01',12,15), (53,11,3,'2023-12-09',NULL,3), (54,8,10,'2024-06-01',4,14),
        (55,13,4,'2024-04-01',NULL,4), (56,9,6,'2024-09-22',2,7);
      INSERT INTO repairs VALUES
        (1,13,'casing',60), (2,8,'casing',40), (3,9,'casing',45), (4,5,'motor',50), (5,13,'motor',45),
        (6,1,'casing',55), (7,14,'casing',90), (8,12,'casing',30), (9,3,'blade',45), (10,1,'blade',70),
        (11,13,'motor',45), (12,10,'casing',45), (13,6,'casing',80), (14,7,'blade',50), (15,14,'blade',20),
        (16,2,'casing',15), (17,10,'blade',85), (18,6,'blade',35), (19,3,'blade',45), (20,10,'casing',20);
    - |
      CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, email TEXT NOT NULL, phone TEXT NOT
        NULL, district TEXT NOT NULL, plan TEXT NOT NULL, joined_year INTEGER NOT NULL);
      CREATE TABLE tools (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, category TEXT NOT NULL, brand TEXT NOT
        NULL, deposit INTEGER NOT NULL, weight_kg INTEGER NOT NULL);
      CREATE TABLE loans (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members(id), tool_id INTEGER
        NOT NULL REFERENCES tools(id), loaned_on TEXT NOT NULL, days_kept INTEGER, fee INTEGER NOT NULL);
      CREATE TABLE repairs (id INTEGER PRIMARY KEY, tool_id INTEGER NOT NULL REFERENCES tools(id), fault TEXT NOT
        NULL, cost INTEGER NOT NULL);
      INSERT INTO members VALUES
        (1,'Uma Nair','uma@example.org','555-0107','Millside','basic',2019),
        (2,'Ben Okafor','ben@example.org','555-0114','Millside','plus',2019),
        (3,'Rosa Vega','rosa@example.org','555-0121','Old Town','trade',2020),
        (4,'Wen Zhao','wen@example.org','555-0128','Harbour','basic',2022),
        (5,'Hana Sato','hana@example.org','555-0135','Old Town','basic',2022),
        (6,'Lena Roth','lena@example.org','555-0142','Harbour','trade',2020),
        (7,'Femi Ade','femi@example.org','555-0149','Millside','basic',2018),
        (8,'Dev Rao','dev@example.org','555-0156','Millside','trade',2023),
        (9,'Quin Hale','quin@example.org','555-0163','Millside','basic',2021),
        (10,'Ada Noor','ada@example.org','555-0170','Old Town','trade',2023),
        (11,'Milo Diaz','milo@example.org','555-0177','Old Town','trade',2019),
        (12,'Tove Dahl','tove@example.org','555-0184','Millside','plus',2022),
        (13,'Yara Saad','yara@example.org','555-0191','Harbour','basic',2023);
      INSERT INTO tools VALUES
        (1,'Pipe wrench','plumbing','Brandt',75,8), (2,'Drain snake','plumbing','Arko',45,11),
        (3,'Lathe','woodwork','Brandt',10,1), (4,'Jigsaw','garden','Corvo',75,7),
        (5,'Pipe bender','garden','Brandt',50,6), (6,'Belt sander','garden','Arko',45,8),
        (7,'Chipper','plumbing','Brandt',15,5), (8,'Router','plumbing','Arko',50,6),
        (9,'Leaf blower','woodwork','Corvo',50,11), (10,'Mitre saw','garden','Corvo',50,2),
        (11,'Hedge trimmer','garden','Brandt',20,10), (12,'Tiller','woodwork','Corvo',20,4),
        (13,'Tile cutter','garden','Brandt',30,5), (14,'Planer','woodwork','Corvo',65,1);
      INSERT INTO loans VALUES
        (1,12,1,'2024-11-09',2,10), (2,11,14,'2023-12-31',2,12), (3,6,13,'2024-06-09',NULL,18),
        (4,11,3,'2024-01-01',4,10), (5,1,3,'2024-09-30',3,2), (6,11,7,'2023-12-15',7,11), (7,7,9,'2024-07-01',12,17),
        (8,13,12,'2025-03-15',5,9), (9,5,10,'2024-11-09',4,4), (10,3,1,'2024-05-09',8,6), (11,1,8,'2025-01-15',11,13),
        (12,10,3,'2024-11-22',2,4), (13,10,5,'2025-02-22',8,3), (14,13,4,'2023-10-22',NULL,9),
        (15,2,5,'2025-02-09',12,13), (16,13,9,'2024-05-01',7,17), (17,1,9,'2024-07-01',9,12),
        (18,8,2,'2025-01-22',13,7), (19,1,10,'2024-10-31',4,2), (20,11,6,'2023-12-01',7,5), (21,12,5,'2024-05-31',8,14),
        (22,3,8,'2025-02-09',11,11), (23,6,3,'2023-11-09',12,13), (24,3,12,'2023-12-31',13,6),
        (25,13,6,'2024-05-31',6,19), (26,10,7,'2024-12-31',7,4), (27,11,11,'2023-11-30',1,11),
        (28,4,9,'2024-03-15',3,12), (29,11,10,'2024-09-01',13,11), (30,11,1,'2023-10-31',1,19),
        (31,5,4,'2024-07-31',4,2), (32,5,7,'2023-10-09',13,12), (33,5,10,'2025-02-01',8,10),
        (34,2,1,'2025-01-15',NULL,2), (35,3,9,'2024-10-15',NULL,17), (36,10,1,'2024-03-15',10,2),
        (37,2,13,'2024-07-01',NULL,6), (38,9,2,'2025-01-09',4,11), (39,7,7,'2025-02-01',7,18),
        (40,1,8,'2024-02-22',8,13), (41,13,10,'2024-08-01',4,12), (42,13,8,'2025-01-15',7,6),
        (43,6,13,'2024-10-15',5,8), (44,8,12,'2024-05-09',12,4), (45,7,13,'2024-04-09',9,3),
        (46,6,1,'2024-11-01',NULL,15), (47,5,13,'2024-01-01',9,11), (48,8,4,'2025-03-15',4,15),
        (49,1,7,'2024-02-29',3,14), (50,1,14,'2024-08-15',1,15), (51,8,4,'2024-11-01',6,2), (52,8,5,'2024-03-22',1,7),
        (53,9,8,'2024-05-15',1,2), (54,6,13,'2024-09-30',11,2), (55,2,5,'2023-12-09',9,20), (56,4,10,'2024-07-31',9,14);
      INSERT INTO repairs VALUES
        (1,13,'casing',70), (2,12,'blade',70), (3,11,'casing',80), (4,3,'blade',20), (5,4,'casing',20),
        (6,8,'motor',85), (7,6,'blade',80), (8,7,'casing',45), (9,1,'blade',80), (10,13,'motor',20), (11,13,'motor',70),
        (12,2,'motor',55), (13,1,'casing',90), (14,5,'motor',30), (15,9,'blade',35), (16,13,'casing',50),
        (17,12,'motor',35), (18,12,'motor',10), (19,13,'casing',65), (20,4,'casing',75);
  changes:
    - requirement: the minimum number of loans
      old: 2 loans
      new: 3 loans
      after_shard: 4
      revised:
        fully_specified_question: >-
          Counting only loans of garden tools made on or after 2024-03-01, which members have at least 3 loans? Give
          each one's name, email address and number of such loans.
        reference_sql: >-
          SELECT m.name, m.email, COUNT(*) FROM members m JOIN loans l ON l.member_id = m.id JOIN tools t ON t.id =
          l.tool_id WHERE t.category = 'garden' AND l.loaned_on >= '2024-03-01' GROUP BY m.id HAVING COUNT(*) >= 3
    - requirement: the tool category
      old: garden
      new: woodwork
      after_shard: 2
      revised:
        fully_specified_question: >-
          Counting only loans of woodwork tools made on or after 2024-03-01, which members have at least 2 loans? Give
          each one's name, email address and number of such loans.
        reference_sql: >-
          SELECT m.name, m.email, COUNT(*) FROM members m JOIN loans l ON l.member_id = m.id JOIN tools t ON t.id =
          l.tool_id WHERE t.category = 'woodwork' AND l.loaned_on >= '2024-03-01' GROUP BY m.id HAVING COUNT(*) >= 2
    - requirement: the contact detail shown
      old: email address
      new: phone number
      after_shard: 5
      revised:
        fully_specified_question: >-
          Counting only loans of garden tools made on or after 2024-03-01, which members have at least 2 loans? Give
          each one's name, phone number and number of such loans.
        reference_sql: >-
          SELECT m.name, m.phone, COUNT(*) FROM members m JOIN loans l ON l.member_id = m.id JOIN tools t ON t.id =
          l.tool_id WHERE t.category = 'garden' AND l.loaned_on >= '2024-03-01' GROUP BY m.id HAVING COUNT(*) >= 2
    - requirement: the earliest loan date
      old: "2024-03-01"
      new: "2024-06-01"
      after_shard: 3
      revised:
        fully_specified_question: >-
          Counting only loans of garden tools made on or after 2024-06-01, which members have at least 2 loans? Give
          each one's name, email address and number of such loans.
        reference_sql: >-
          SELECT m.name, m.email, COUNT(*) FROM members m JOIN loans l ON l.member_id = m.id JOIN tools t ON t.id =
          l.tool_id WHERE t.category = 'garden' AND l.loaned_on >= '2024-06-01' GROUP BY m.id HAVING COUNT(*) >= 2

- task_id: database/costliest-tools-to-mend
  task: database
  shards:
    - {shard_id: 1, shard: "some of our tools are eating the repair budget, help me find them"}
    - {shard_id: 2, shard: "add up the repair costs for each tool"}
    - {shard_id: 3, shard: "leave out repairs where the fault was 'casing'"}
    - {shard_id: 4, shard: "I only care about tools heavier than 2 kg"}
    - {shard_id: 5, shard: "show just the tool's name, its brand and the total"}
    - {shard_id: 6, shard: "keep the top 3 tools"}
    - {shard_id: 7, shard: "biggest total first"}
  fully_specified_question: >-
    Leaving out repairs of casing faults, which 3 tools weighing more than 2 kg have the highest total repair cost?
    Give the name, the brand and that total, highest total first.
  reference_sql: >-
    SELECT t.name, t.brand, SUM(r.cost) FROM tools t JOIN repairs r ON r.tool_id = t.id WHERE r.fault <> 'casing' AND
    t.weight_kg > 2 GROUP BY t.id ORDER BY SUM(r.cost) DESC LIMIT 3
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the tool detail shown beside the name
      old: brand
      new: category
      after_shard: 5
      revised:
        fully_specified_question: >-
          Leaving out repairs of casing faults, which 3 tools weighing more than 2 kg have the highest total repair
          cost? Give the name, the category and that total, highest total first.
        reference_sql: >-
          SELECT t.name, t.category, SUM(r.cost) FROM tools t JOIN repairs r ON r.tool_id = t.id WHERE r.fault <>
          'casing' AND t.weight_kg > 2 GROUP BY t.id ORDER BY SUM(r.cost) DESC LIMIT 3
    - requirement: the length of the list
      old: 3 tools
      new: 5 tools
      after_shard: 6
      revised:
        fully_specified_question: >-
          Leaving out repairs of casing faults, which 5 tools weighing more than 2 kg have the highest total repair
          cost? Give the name, the brand and that total, highest total first.
        reference_sql: >-
          SELECT t.name, t.brand, SUM(r.cost) FROM tools t JOIN repairs r ON r.tool_id = t.id WHERE r.fault <>
          'casing' AND t.weight_kg > 2 GROUP BY t.id ORDER BY SUM(r.cost) DESC LIMIT 5
    - requirement: the fault that is left out
      old: casing
      new: blade
      after_shard: 3
      revised:
        fully_specified_question: >-
          Leaving out repairs of blade faults, which 3 tools weighing more than 2 kg have the highest total repair
          cost? Give the name, the brand and that total, highest total first.
        reference_sql: >-
          SELECT t.name, t.brand, SUM(r.cost) FROM tools t JOIN repairs r ON r.tool_id = t.id WHERE r.fault <> 'blade'
          AND t.weight_kg > 2 GROUP BY t.id ORDER BY SUM(r.cost) DESC LIMIT 3
    - requirement: the weight threshold
      old: 2 kg
      new: 6 kg
      after_shard: 4
      revised:
        fully_specified_question: >-
          Leaving out repairs of casing faults, which 3 tools weighing more than 6 kg have the highest total repair
          cost? Give the name, the brand and that total, highest total first.
        reference_sql: >-
          SELECT t.name, t.brand, SUM(r.cost) FROM tools t JOIN repairs r ON r.tool_id = t.id WHERE r.fault <>
          'casing' AND t.weight_kg > 6 GROUP BY t.id ORDER BY SUM(r.cost) DESC LIMIT 3

- task_id: database/members-yet-to-try
  task: database
  shards:
    - {shard_id: 1, shard: "I'm putting together a list of members for a promotion"}
    - {shard_id: 2, shard: "it's for people who have never borrowed a tool made by Corvo, including those with no loans at all"}
    - {shard_id: 3, shard: "skip anyone on the trade plan"}
    - {shard_id: 4, shard: "they must have joined before 2022"}
    - {shard_id: 5, shard: "I need only the name and phone number, one row per member"}
  fully_specified_question: >-
    List the name and phone number of each member who joined before 2022, is not on the trade plan, and has never
    borrowed a tool of the brand Corvo.
  reference_sql: >-
    SELECT m.name, m.phone FROM members m WHERE m.plan <> 'trade' AND m.joined_year < 2022 AND m.id NOT IN (SELECT
    l.member_id FROM loans l JOIN tools t ON t.id = l.tool_id WHERE t.brand = 'Corvo')
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the brand being promoted
      old: Corvo
      new: Arko
      after_shard: 2
      revised:
        fully_specified_question: >-
          List the name and phone number of each member who joined before 2022, is not on the trade plan, and has
          never borrowed a tool of the brand Arko.
        reference_sql: >-
          SELECT m.name, m.phone FROM members m WHERE m.plan <> 'trade' AND m.joined_year < 2022 AND m.id NOT IN
          (SELECT l.member_id FROM loans l JOIN tools t ON t.id = l.tool_id WHERE t.brand = 'Arko')
    - requirement: the contact detail shown
      old: phone number
      new: email address
      after_shard: 5
      revised:
        fully_specified_question: >-
          List the name and email address of each member who joined before 2022, is not on the trade plan, and has
          never borrowed a tool of the brand Corvo.
        reference_sql: >-
          SELECT m.name, m.email FROM members m WHERE m.plan <> 'trade' AND m.joined_year < 2022 AND m.id NOT IN
          (SELECT l.member_id FROM loans l JOIN tools t ON t.id = l.tool_id WHERE t.brand = 'Corvo')
    - requirement: the plan that is skipped
      old: trade
      new: basic
      after_shard: 3
      revised:
        fully_specified_question: >-
          List the name and phone number of each member who joined before 2022, is not on the basic plan, and has
          never borrowed a tool of the brand Corvo.
        reference_sql: >-
          SELECT m.name, m.phone FROM members m WHERE m.plan <> 'basic' AND m.joined_year < 2022 AND m.id NOT IN
          (SELECT l.member_id FROM loans l JOIN tools t ON t.id = l.tool_id WHERE t.brand = 'Corvo')
    - requirement: the cut-off year for joining
      old: "2022"
      new: "2021"
      after_shard: 4
      revised:
        fully_specified_question: >-
          List the name and phone number of each member who joined before 2021, is not on the trade plan, and has
          never borrowed a tool of the brand Corvo.
        reference_sql: >-
          SELECT m.name, m.phone FROM members m WHERE m.plan <> 'trade' AND m.joined_year < 2021 AND m.id NOT IN
          (SELECT l.member_id FROM loans l JOIN tools t ON t.id = l.tool_id WHERE t.brand = 'Corvo')

- task_id: database/tools-still-out
  task: database
  shards:
    - {shard_id: 1, shard: "I need to chase up some loans"}
    - {shard_id: 2, shard: "the ones where the tool hasn't come back yet"}
    - {shard_id: 3, shard: "that were made before 2024-11-01"}
    - {shard_id: 4, shard: "don't bother unless the tool's deposit is 30 dollars or more"}
    - {shard_id: 5, shard: "one row per loan, with the tool's name and the borrower's phone number"}
    - {shard_id: 6, shard: "the third and last column is the loan date"}
    - {shard_id: 7, shard: "leave out borrowers from the Millside district, I'll see them in person"}
    - {shard_id: 8, shard: "oldest loan at the top"}
  fully_specified_question: >-
    For each loan made before 2024-11-01 whose tool is still out, where the deposit is at least 30 dollars and the
    borrower's district is not Millside, give the tool's name, the borrower's phone number and the loan date, oldest
    loan first.
  reference_sql: >-
    SELECT t.name, m.phone, l.loaned_on FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON m.id =
    l.member_id WHERE l.days_kept IS NULL AND l.loaned_on < '2024-11-01' AND t.deposit >= 30 AND m.district <>
    'Millside' ORDER BY l.loaned_on ASC
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum deposit
      old: 30 dollars
      new: 50 dollars
      after_shard: 4
      revised:
        fully_specified_question: >-
          For each loan made before 2024-11-01 whose tool is still out, where the deposit is at least 50 dollars and
          the borrower's district is not Millside, give the tool's name, the borrower's phone number and the loan
          date, oldest loan first.
        reference_sql: >-
          SELECT t.name, m.phone, l.loaned_on FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON m.id =
          l.member_id WHERE l.days_kept IS NULL AND l.loaned_on < '2024-11-01' AND t.deposit >= 50 AND m.district <>
          'Millside' ORDER BY l.loaned_on ASC
    - requirement: the cut-off date for the loans
      old: "2024-11-01"
      new: "2024-07-01"
      after_shard: 3
      revised:
        fully_specified_question: >-
          For each loan made before 2024-07-01 whose tool is still out, where the deposit is at least 30 dollars and
          the borrower's district is not Millside, give the tool's name, the borrower's phone number and the loan
          date, oldest loan first.
        reference_sql: >-
          SELECT t.name, m.phone, l.loaned_on FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON m.id =
          l.member_id WHERE l.days_kept IS NULL AND l.loaned_on < '2024-07-01' AND t.deposit >= 30 AND m.district <>
          'Millside' ORDER BY l.loaned_on ASC
    - requirement: the borrower detail shown
      old: phone number
      new: name
      after_shard: 5
      revised:
        fully_specified_question: >-
          For each loan made before 2024-11-01 whose tool is still out, where the deposit is at least 30 dollars and
          the borrower's district is not Millside, give the tool's name, the borrower's name and the loan date, oldest
          loan first.
        reference_sql: >-
          SELECT t.name, m.name, l.loaned_on FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON m.id =
          l.member_id WHERE l.days_kept IS NULL AND l.loaned_on < '2024-11-01' AND t.deposit >= 30 AND m.district <>
          'Millside' ORDER BY l.loaned_on ASC
    - requirement: the district that is left out
      old: Millside
      new: Harbour
      after_shard: 7
      revised:
        fully_specified_question: >-
          For each loan made before 2024-11-01 whose tool is still out, where the deposit is at least 30 dollars and
          the borrower's district is not Harbour, give the tool's name, the borrower's phone number and the loan date,
          oldest loan first.
        reference_sql: >-
          SELECT t.name, m.phone, l.loaned_on FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON m.id =
          l.member_id WHERE l.days_kept IS NULL AND l.loaned_on < '2024-11-01' AND t.deposit >= 30 AND m.district <>
          'Harbour' ORDER BY l.loaned_on ASC

- task_id: database/loan-count-per-tool
  task: database
  shards:
    - {shard_id: 1, shard: "how often do our tools go out on long loans?"}
    - {shard_id: 2, shard: "I want a count for each tool in the woodwork category"}
    - {shard_id: 3, shard: "long means it came back after being kept more than 7 days"}
    - {shard_id: 4, shard: "a loan only counts if its fee was at least 6 dollars"}
    - {shard_id: 5, shard: "tools with no such loans should still be listed, with 0"}
    - {shard_id: 6, shard: "the columns are the tool's name, its deposit and the count"}
  fully_specified_question: >-
    For every woodwork tool, give its name, its deposit and the number of its finished loans that lasted more than 7
    days and had a fee of at least 6 dollars. Tools with no such loan appear with 0.
  reference_sql: >-
    SELECT t.name, t.deposit, COUNT(l.id) FROM tools t LEFT JOIN loans l ON l.tool_id = t.id AND l.days_kept > 7 AND
    l.fee >= 6 WHERE t.category = 'woodwork' GROUP BY t.id
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the minimum fee
      old: 6 dollars
      new: 12 dollars
      after_shard: 4
      revised:
        fully_specified_question: >-
          For every woodwork tool, give its name, its deposit and the number of its finished loans that lasted more
          than 7 days and had a fee of at least 12 dollars. Tools with no such loan appear with 0.
        reference_sql: >-
          SELECT t.name, t.deposit, COUNT(l.id) FROM tools t LEFT JOIN loans l ON l.tool_id = t.id AND l.days_kept > 7
          AND l.fee >= 12 WHERE t.category = 'woodwork' GROUP BY t.id
    - requirement: the threshold for a long loan
      old: 7 days
      new: 4 days
      after_shard: 3
      revised:
        fully_specified_question: >-
          For every woodwork tool, give its name, its deposit and the number of its finished loans that lasted more
          than 4 days and had a fee of at least 6 dollars. Tools with no such loan appear with 0.
        reference_sql: >-
          SELECT t.name, t.deposit, COUNT(l.id) FROM tools t LEFT JOIN loans l ON l.tool_id = t.id AND l.days_kept > 4
          AND l.fee >= 6 WHERE t.category = 'woodwork' GROUP BY t.id
    - requirement: the tool category
      old: woodwork
      new: plumbing
      after_shard: 2
      revised:
        fully_specified_question: >-
          For every plumbing tool, give its name, its deposit and the number of its finished loans that lasted more
          than 7 days and had a fee of at least 6 dollars. Tools with no such loan appear with 0.
        reference_sql: >-
          SELECT t.name, t.deposit, COUNT(l.id) FROM tools t LEFT JOIN loans l ON l.tool_id = t.id AND l.days_kept > 7
          AND l.fee >= 6 WHERE t.category = 'plumbing' GROUP BY t.id
    - requirement: the tool detail shown beside the name
      old: deposit
      new: weight
      after_shard: 6
      revised:
        fully_specified_question: >-
          For every woodwork tool, give its name, its weight and the number of its finished loans that lasted more
          than 7 days and had a fee of at least 6 dollars. Tools with no such loan appear with 0.
        reference_sql: >-
          SELECT t.name, t.weight_kg, COUNT(l.id) FROM tools t LEFT JOIN loans l ON l.tool_id = t.id AND l.days_kept >
          7 AND l.fee >= 6 WHERE t.category = 'woodwork' GROUP BY t.id

- task_id: database/borrowed-from-both-shelves
  task: database
  shards:
    - {shard_id: 1, shard: "looking for members to invite to a renovation workshop"}
    - {shard_id: 2, shard: "they should have borrowed a plumbing tool at some point"}
    - {shard_id: 3, shard: "they must also have borrowed something weighing 9 kg or more, whether that same tool or any other"}
    - {shard_id: 4, shard: "only people who joined in 2019 or later"}
    - {shard_id: 5, shard: "list each member once, just name and district"}
  fully_specified_question: >-
    Which members who joined in 2019 or later have borrowed a plumbing tool and have also borrowed a tool, the same
    one or another, that weighs at least 9 kg? Give each one's name and district, once per member.
  reference_sql: >-
    SELECT m.name, m.district FROM members m WHERE m.joined_year >= 2019 AND m.id IN (SELECT l.member_id FROM loans l
    JOIN tools t ON t.id = l.tool_id WHERE t.category = 'plumbing' INTERSECT SELECT l.member_id FROM loans l JOIN
    tools t ON t.id = l.tool_id WHERE t.weight_kg >= 9)
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the member detail shown beside the name
      old: district
      new: plan
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which members who joined in 2019 or later have borrowed a plumbing tool and have also borrowed a tool, the
          same one or another, that weighs at least 9 kg? Give each one's name and plan, once per member.
        reference_sql: >-
          SELECT m.name, m.plan FROM members m WHERE m.joined_year >= 2019 AND m.id IN (SELECT l.member_id FROM loans
          l JOIN tools t ON t.id = l.tool_id WHERE t.category = 'plumbing' INTERSECT SELECT l.member_id FROM loans l
          JOIN tools t ON t.id = l.tool_id WHERE t.weight_kg >= 9)
    - requirement: the tool category
      old: plumbing
      new: garden
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which members who joined in 2019 or later have borrowed a garden tool and have also borrowed a tool, the
          same one or another, that weighs at least 9 kg? Give each one's name and district, once per member.
        reference_sql: >-
          SELECT m.name, m.district FROM members m WHERE m.joined_year >= 2019 AND m.id IN (SELECT l.member_id FROM
          loans l JOIN tools t ON t.id = l.tool_id WHERE t.category = 'garden' INTERSECT SELECT l.member_id FROM loans
          l JOIN tools t ON t.id = l.tool_id WHERE t.weight_kg >= 9)
    - requirement: the minimum tool weight
      old: 9 kg
      new: 11 kg
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which members who joined in 2019 or later have borrowed a plumbing tool and have also borrowed a tool, the
          same one or another, that weighs at least 11 kg? Give each one's name and district, once per member.
        reference_sql: >-
          SELECT m.name, m.district FROM members m WHERE m.joined_year >= 2019 AND m.id IN (SELECT l.member_id FROM
          loans l JOIN tools t ON t.id = l.tool_id WHERE t.category = 'plumbing' INTERSECT SELECT l.member_id FROM
          loans l JOIN tools t ON t.id = l.tool_id WHERE t.weight_kg >= 11)
    - requirement: the earliest joining year
      old: "2019"
      new: "2021"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which members who joined in 2021 or later have borrowed a plumbing tool and have also borrowed a tool, the
          same one or another, that weighs at least 9 kg? Give each one's name and district, once per member.
        reference_sql: >-
          SELECT m.name, m.district FROM members m WHERE m.joined_year >= 2021 AND m.id IN (SELECT l.member_id FROM
          loans l JOIN tools t ON t.id = l.tool_id WHERE t.category = 'plumbing' INTERSECT SELECT l.member_id FROM
          loans l JOIN tools t ON t.id = l.tool_id WHERE t.weight_kg >= 9)

- task_id: database/deposit-above-category-average
  task: database
  shards:
    - {shard_id: 1, shard: "I suspect high deposits are putting people off some tools"}
    - {shard_id: 2, shard: "find tools whose deposit is above the average of all tools in their own category"}
    - {shard_id: 3, shard: "don't list any Brandt tools, though they do count towards those averages"}
    - {shard_id: 4, shard: "I want those with fewer than 4 loans, and none at all counts too"}
    - {shard_id: 5, shard: "when counting, go by loan dates on or after 2024-05-01"}
    - {shard_id: 6, shard: "return only each tool's name and category"}
  fully_specified_question: >-
    Give the name and category of each tool whose deposit is above the average deposit of all tools in its category,
    that is not of the brand Brandt, and that has had fewer than 4 loans on or after 2024-05-01, none included.
  reference_sql: >-
    SELECT t.name, t.category FROM tools t WHERE t.deposit > (SELECT AVG(u.deposit) FROM tools u WHERE u.category =
    t.category) AND t.brand <> 'Brandt' AND (SELECT COUNT(*) FROM loans l WHERE l.tool_id = t.id AND l.loaned_on >=
    '2024-05-01') < 4
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the earliest loan date
      old: "2024-05-01"
      new: "2024-09-01"
      after_shard: 5
      revised:
        fully_specified_question: >-
          Give the name and category of each tool whose deposit is above the average deposit of all tools in its
          category, that is not of the brand Brandt, and that has had fewer than 4 loans on or after 2024-09-01, none
          included.
        reference_sql: >-
          SELECT t.name, t.category FROM tools t WHERE t.deposit > (SELECT AVG(u.deposit) FROM tools u WHERE
          u.category = t.category) AND t.brand <> 'Brandt' AND (SELECT COUNT(*) FROM loans l WHERE l.tool_id = t.id
          AND l.loaned_on >= '2024-09-01') < 4
    - requirement: the loan count that a tool must stay under
      old: 4 loans
      new: 3 loans
      after_shard: 4
      revised:
        fully_specified_question: >-
          Give the name and category of each tool whose deposit is above the average deposit of all tools in its
          category, that is not of the brand Brandt, and that has had fewer than 3 loans on or after 2024-05-01, none
          included.
        reference_sql: >-
          SELECT t.name, t.category FROM tools t WHERE t.deposit > (SELECT AVG(u.deposit) FROM tools u WHERE
          u.category = t.category) AND t.brand <> 'Brandt' AND (SELECT COUNT(*) FROM loans l WHERE l.tool_id = t.id
          AND l.loaned_on >= '2024-05-01') < 3
    - requirement: the brand that is not listed
      old: Brandt
      new: Corvo
      after_shard: 3
      revised:
        fully_specified_question: >-
          Give the name and category of each tool whose deposit is above the average deposit of all tools in its
          category, that is not of the brand Corvo, and that has had fewer than 4 loans on or after 2024-05-01, none
          included.
        reference_sql: >-
          SELECT t.name, t.category FROM tools t WHERE t.deposit > (SELECT AVG(u.deposit) FROM tools u WHERE
          u.category = t.category) AND t.brand <> 'Corvo' AND (SELECT COUNT(*) FROM loans l WHERE l.tool_id = t.id AND
          l.loaned_on >= '2024-05-01') < 4
    - requirement: the tool detail shown beside the name
      old: category
      new: weight
      after_shard: 6
      revised:
        fully_specified_question: >-
          Give the name and weight of each tool whose deposit is above the average deposit of all tools in its
          category, that is not of the brand Brandt, and that has had fewer than 4 loans on or after 2024-05-01, none
          included.
        reference_sql: >-
          SELECT t.name, t.weight_kg FROM tools t WHERE t.deposit > (SELECT AVG(u.deposit) FROM tools u WHERE
          u.category = t.category) AND t.brand <> 'Brandt' AND (SELECT COUNT(*) FROM loans l WHERE l.tool_id = t.id
          AND l.loaned_on >= '2024-05-01') < 4

- task_id: database/district-reach
  task: database
  shards:
    - {shard_id: 1, shard: "I need some lending figures for a grant report"}
    - {shard_id: 2, shard: "one row for each district that members borrowed from, starting with the district"}
    - {shard_id: 3, shard: "show how many different members borrowed"}
    - {shard_id: 4, shard: "plus the total fee of the loans, and nothing else"}
    - {shard_id: 5, shard: "the period starts on 2024-02-01, going by loan date"}
    - {shard_id: 6, shard: "it ends on 2024-08-31, and both end days count"}
    - {shard_id: 7, shard: "ignore members on the plus plan throughout"}
  fully_specified_question: >-
    Taking loans made from 2024-02-01 to 2024-08-31 inclusive by members who are not on the plus plan, give for each
    district that has any: the district, the number of different members who borrowed, and the total fee of those
    loans.
  reference_sql: >-
    SELECT m.district, COUNT(DISTINCT m.id), SUM(l.fee) FROM members m JOIN loans l ON l.member_id = m.id WHERE
    l.loaned_on BETWEEN '2024-02-01' AND '2024-08-31' AND m.plan <> 'plus' GROUP BY m.district
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the start of the period
      old: "2024-02-01"
      new: "2024-04-01"
      after_shard: 5
      revised:
        fully_specified_question: >-
          Taking loans made from 2024-04-01 to 2024-08-31 inclusive by members who are not on the plus plan, give for
          each district that has any: the district, the number of different members who borrowed, and the total fee of
          those loans.
        reference_sql: >-
          SELECT m.district, COUNT(DISTINCT m.id), SUM(l.fee) FROM members m JOIN loans l ON l.member_id = m.id WHERE
          l.loaned_on BETWEEN '2024-04-01' AND '2024-08-31' AND m.plan <> 'plus' GROUP BY m.district
    - requirement: the end of the period
      old: "2024-08-31"
      new: "2024-10-31"
      after_shard: 6
      revised:
        fully_specified_question: >-
          Taking loans made from 2024-02-01 to 2024-10-31 inclusive by members who are not on the plus plan, give for
          each district that has any: the district, the number of different members who borrowed, and the total fee of
          those loans.
        reference_sql: >-
          SELECT m.district, COUNT(DISTINCT m.id), SUM(l.fee) FROM members m JOIN loans l ON l.member_id = m.id WHERE
          l.loaned_on BETWEEN '2024-02-01' AND '2024-10-31' AND m.plan <> 'plus' GROUP BY m.district
    - requirement: the money figure shown
      old: total fee
      new: highest fee
      after_shard: 4
      revised:
        fully_specified_question: >-
          Taking loans made from 2024-02-01 to 2024-08-31 inclusive by members who are not on the plus plan, give for
          each district that has any: the district, the number of different members who borrowed, and the highest fee
          of those loans.
        reference_sql: >-
          SELECT m.district, COUNT(DISTINCT m.id), MAX(l.fee) FROM members m JOIN loans l ON l.member_id = m.id WHERE
          l.loaned_on BETWEEN '2024-02-01' AND '2024-08-31' AND m.plan <> 'plus' GROUP BY m.district
    - requirement: the plan that is ignored
      old: plus
      new: trade
      after_shard: 7
      revised:
        fully_specified_question: >-
          Taking loans made from 2024-02-01 to 2024-08-31 inclusive by members who are not on the trade plan, give for
          each district that has any: the district, the number of different members who borrowed, and the total fee of
          those loans.
        reference_sql: >-
          SELECT m.district, COUNT(DISTINCT m.id), SUM(l.fee) FROM members m JOIN loans l ON l.member_id = m.id WHERE
          l.loaned_on BETWEEN '2024-02-01' AND '2024-08-31' AND m.plan <> 'trade' GROUP BY m.district

- task_id: database/fees-short-of-repairs
  task: database
  shards:
    - {shard_id: 1, shard: "which tools are losing us money?"}
    - {shard_id: 2, shard: "I mean a tool's total repair cost is greater than its total loan fees"}
    - {shard_id: 3, shard: "only count individual repairs that cost 30 dollars or more"}
    - {shard_id: 4, shard: "on the fee side, only count loans made on or after 2024-04-01"}
    - {shard_id: 5, shard: "a tool with no such loans has earned 0"}
    - {shard_id: 6, shard: "stick to tools with a deposit of at most 60 dollars"}
    - {shard_id: 7, shard: "one row per tool, only its name and brand"}
  fully_specified_question: >-
    Among tools with a deposit of at most 60 dollars, find those whose repairs costing at least 30 dollars each add up
    to more than the fees from their loans made on or after 2024-04-01, where no loans means fees of 0. Give each
    tool's name and brand.
  reference_sql: >-
    SELECT t.name, t.brand FROM tools t WHERE t.deposit <= 60 AND (SELECT SUM(r.cost) FROM repairs r WHERE r.tool_id =
    t.id AND r.cost >= 30) > (SELECT COALESCE(SUM(l.fee), 0) FROM loans l WHERE l.tool_id = t.id AND l.loaned_on >=
    '2024-04-01')
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the highest deposit allowed
      old: 60 dollars
      new: 45 dollars
      after_shard: 6
      revised:
        fully_specified_question: >-
          Among tools with a deposit of at most 45 dollars, find those whose repairs costing at least 30 dollars each
          add up to more than the fees from their loans made on or after 2024-04-01, where no loans means fees of 0.
          Give each tool's name and brand.
        reference_sql: >-
          SELECT t.name, t.brand FROM tools t WHERE t.deposit <= 45 AND (SELECT SUM(r.cost) FROM repairs r WHERE
          r.tool_id = t.id AND r.cost >= 30) > (SELECT COALESCE(SUM(l.fee), 0) FROM loans l WHERE l.tool_id = t.id AND
          l.loaned_on >= '2024-04-01')
    - requirement: the minimum cost of a counted repair
      old: 30 dollars
      new: 55 dollars
      after_shard: 3
      revised:
        fully_specified_question: >-
          Among tools with a deposit of at most 60 dollars, find those whose repairs costing at least 55 dollars each
          add up to more than the fees from their loans made on or after 2024-04-01, where no loans means fees of 0.
          Give each tool's name and brand.
        reference_sql: >-
          SELECT t.name, t.brand FROM tools t WHERE t.deposit <= 60 AND (SELECT SUM(r.cost) FROM repairs r WHERE
          r.tool_id = t.id AND r.cost >= 55) > (SELECT COALESCE(SUM(l.fee), 0) FROM loans l WHERE l.tool_id = t.id AND
          l.loaned_on >= '2024-04-01')
    - requirement: the earliest loan date
      old: "2024-04-01"
      new: "2023-12-01"
      after_shard: 4
      revised:
        fully_specified_question: >-
          Among tools with a deposit of at most 60 dollars, find those whose repairs costing at least 30 dollars each
          add up to more than the fees from their loans made on or after 2023-12-01, where no loans means fees of 0.
          Give each tool's name and brand.
        reference_sql: >-
          SELECT t.name, t.brand FROM tools t WHERE t.deposit <= 60 AND (SELECT SUM(r.cost) FROM repairs r WHERE
          r.tool_id = t.id AND r.cost >= 30) > (SELECT COALESCE(SUM(l.fee), 0) FROM loans l WHERE l.tool_id = t.id AND
          l.loaned_on >= '2023-12-01')
    - requirement: the tool detail shown beside the name
      old: brand
      new: category
      after_shard: 7
      revised:
        fully_specified_question: >-
          Among tools with a deposit of at most 60 dollars, find those whose repairs costing at least 30 dollars each
          add up to more than the fees from their loans made on or after 2024-04-01, where no loans means fees of 0.
          Give each tool's name and category.
        reference_sql: >-
          SELECT t.name, t.category FROM tools t WHERE t.deposit <= 60 AND (SELECT SUM(r.cost) FROM repairs r WHERE
          r.tool_id = t.id AND r.cost >= 30) > (SELECT COALESCE(SUM(l.fee), 0) FROM loans l WHERE l.tool_id = t.id AND
          l.loaned_on >= '2024-04-01')

- task_id: database/average-loan-length
  task: database
  shards:
    - {shard_id: 1, shard: "I'm curious how long people hang on to each brand of tool"}
    - {shard_id: 2, shard: "give the brand and the average days kept, unrounded"}
    - {shard_id: 3, shard: "loans that are still out shouldn't count for anything here"}
    - {shard_id: 4, shard: "only borrowers from the Harbour district"}
    - {shard_id: 5, shard: "leave plumbing tools out of it"}
    - {shard_id: 6, shard: "add one last column with the highest fee among those loans"}
    - {shard_id: 7, shard: "drop a brand unless more than 2 loans remain after those filters"}
  fully_specified_question: >-
    Take the finished loans to members of the Harbour district, leaving out plumbing tools. For each brand with more
    than 2 loans of that sort, give the brand, the unrounded average days kept and the highest fee.
  reference_sql: >-
    SELECT t.brand, AVG(l.days_kept), MAX(l.fee) FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON m.id
    = l.member_id WHERE l.days_kept IS NOT NULL AND m.district = 'Harbour' AND t.category <> 'plumbing' GROUP BY
    t.brand HAVING COUNT(*) > 2
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the borrowers' district
      old: Harbour
      new: Old Town
      after_shard: 4
      revised:
        fully_specified_question: >-
          Take the finished loans to members of the Old Town district, leaving out plumbing tools. For each brand with
          more than 2 loans of that sort, give the brand, the unrounded average days kept and the highest fee.
        reference_sql: >-
          SELECT t.brand, AVG(l.days_kept), MAX(l.fee) FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON
          m.id = l.member_id WHERE l.days_kept IS NOT NULL AND m.district = 'Old Town' AND t.category <> 'plumbing'
          GROUP BY t.brand HAVING COUNT(*) > 2
    - requirement: the extra figure in the last column
      old: highest fee
      new: lowest fee
      after_shard: 6
      revised:
        fully_specified_question: >-
          Take the finished loans to members of the Harbour district, leaving out plumbing tools. For each brand with
          more than 2 loans of that sort, give the brand, the unrounded average days kept and the lowest fee.
        reference_sql: >-
          SELECT t.brand, AVG(l.days_kept), MIN(l.fee) FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON
          m.id = l.member_id WHERE l.days_kept IS NOT NULL AND m.district = 'Harbour' AND t.category <> 'plumbing'
          GROUP BY t.brand HAVING COUNT(*) > 2
    - requirement: the category that is left out
      old: plumbing
      new: garden
      after_shard: 5
      revised:
        fully_specified_question: >-
          Take the finished loans to members of the Harbour district, leaving out garden tools. For each brand with
          more than 2 loans of that sort, give the brand, the unrounded average days kept and the highest fee.
        reference_sql: >-
          SELECT t.brand, AVG(l.days_kept), MAX(l.fee) FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON
          m.id = l.member_id WHERE l.days_kept IS NOT NULL AND m.district = 'Harbour' AND t.category <> 'garden' GROUP
          BY t.brand HAVING COUNT(*) > 2
    - requirement: the loan count that a brand must exceed
      old: 2 loans
      new: 3 loans
      after_shard: 7
      revised:
        fully_specified_question: >-
          Take the finished loans to members of the Harbour district, leaving out plumbing tools. For each brand with
          more than 3 loans of that sort, give the brand, the unrounded average days kept and the highest fee.
        reference_sql: >-
          SELECT t.brand, AVG(l.days_kept), MAX(l.fee) FROM loans l JOIN tools t ON t.id = l.tool_id JOIN members m ON
          m.id = l.member_id WHERE l.days_kept IS NOT NULL AND m.district = 'Harbour' AND t.category <> 'plumbing'
          GROUP BY t.brand HAVING COUNT(*) > 3
