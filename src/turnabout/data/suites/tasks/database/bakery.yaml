- task_id: database/biggest-spenders
  task: database
  shards:
    - {shard_id: 1, shard: "I want to thank our best customers"}
    - {shard_id: 2, shard: "rank them by total spend, biggest first"}
    - {shard_id: 3, shard: "spend is quantity times the product's price, over all their order lines"}
    - {shard_id: 4, shard: "only delivered orders count"}
    - {shard_id: 5, shard: "placed on or after 2024-03-01"}
    - {shard_id: 6, shard: "leave out customers of the hotel kind"}
    - {shard_id: 7, shard: "I have gifts for the top 3 customers only"}
    - {shard_id: 8, shard: "show the name and the amount spent"}
    - {shard_id: 9, shard: "and their town, no other columns"}
  fully_specified_question: >-
    Leaving out hotel customers, which 3 customers spent the most (quantity times price) on delivered orders placed on
    or after 2024-03-01? Give the name, the town and the amount spent, biggest first.
  reference_sql: >-
    SELECT c.name, c.town, SUM(l.quantity * p.price) FROM customers c JOIN orders o ON o.customer_id = c.id JOIN
    order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'delivered' AND c.kind
    <> 'hotel' AND o.ordered_on >= '2024-03-01' GROUP BY c.id ORDER BY SUM(l.quantity * p.price) DESC LIMIT 3
  schema_sql: &schema |
    CREATE TABLE customers (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      kind TEXT NOT NULL, -- 'cafe', 'hotel', 'deli'
      town TEXT NOT NULL, -- 'Ashby', 'Brill', 'Colne'
      phone TEXT NOT NULL,
      credit_limit INTEGER -- pounds; NULL if none has been agreed
    );
    CREATE TABLE products (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      line TEXT NOT NULL, -- 'everyday', 'premium', 'seasonal'
      flour TEXT NOT NULL, -- 'wheat', 'spelt', 'rye'
      price REAL NOT NULL, -- pounds a unit
      grams INTEGER NOT NULL
    );
    CREATE TABLE orders (
      id INTEGER PRIMARY KEY,
      customer_id INTEGER NOT NULL REFERENCES customers(id),
      ordered_on TEXT NOT NULL, -- YYYY-MM-DD
      status TEXT NOT NULL, -- 'delivered', 'pending', 'cancelled'
      channel TEXT NOT NULL -- 'web', 'phone'
    );
    CREATE TABLE order_lines (
      id INTEGER PRIMARY KEY,
      order_id INTEGER NOT NULL REFERENCES orders(id),
      product_id INTEGER NOT NULL REFERENCES products(id),
      quantity INTEGER NOT NULL
    );
  db_sql: &databases
    - |
      CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, town TEXT NOT
        NULL, phone TEXT NOT NULL, credit_limit INTEGER);
      CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, line TEXT NOT NULL, flour TEXT NOT
        NULL, price REAL NOT NULL, grams INTEGER NOT NULL);
      CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers(id), ordered_on
        TEXT NOT NULL, status TEXT NOT NULL, channel TEXT NOT NULL);
      CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders(id), product_id
        INTEGER NOT NULL REFERENCES products(id), quantity INTEGER NOT NULL);
      INSERT INTO customers VALUES
        (1,'Corner Spot','hotel','Brill','555-0107',200), (2,'Juniper','deli','Brill','555-0114',1000),
        (3,'Maple House','deli','Brill','555-0121',900), (4,'Northgate','cafe','Brill','555-0128',200),
        (5,'Riverside','hotel','Ashby','555-0135',200), (6,'Fig Tree','deli','Ashby','555-0142',1000),
        (7,'The Anchor','hotel','Colne','555-0149',200), (8,'Copper Pot','hotel','Ashby','555-0156',NULL),
        (9,'Blue Door','cafe','Brill','555-0163',200), (10,'Elm Court','cafe','Brill','555-0170',NULL),
        (11,'Lantern','hotel','Brill','555-0177',800), (12,'Old Mill','hotel','Ashby','555-0184',700),
        (13,'Saffron','deli','Ashby','555-0191',400);
      INSERT INTO products VALUES
        (1,'Stollen','everyday','wheat',2.5,550), (2,'Scone','seasonal','wheat',1.5,350),
        (3,'Rye','everyday','wheat',1.5,400), (4,'Focaccia','everyday','spelt',4.0,700),
        (5,'Pretzel','seasonal','rye',1.5,750), (6,'Baguette','premium','rye',3.5,350),
        (7,'Babka','seasonal','rye',3.0,750), (8,'Eclair','seasonal','wheat',2.0,450),
        (9,'Croissant','premium','rye',1.5,500), (10,'Bagel','seasonal','rye',6.0,550),
        (11,'Brioche','premium','spelt',3.0,350), (12,'Strudel','premium','spelt',1.0,200);
      INSERT INTO orders VALUES
        (1,9,'2024-04-15','delivered','phone'), (2,4,'2025-03-22','pending','phone'),
        (3,11,'2024-03-09','cancelled','phone'), (4,10,'2025-02-28','pending','phone'),
        (5,4,'2024-04-09','delivered','phone'), (6,5,'2024-06-09','pending','web'),
        (7,11,'2025-03-22','pending','phone'), (8,5,'2024-04-22','delivered','phone'),
        (9,4,'2025-02-15','delivered','web'), (10,10,'2025-03-31','pending','phone'),
        (11,4,'2024-01-22','delivered','phone'), (12,6,'2024-10-22','delivered','web'),
        (13,10,'2024-09-30','pending','phone'), (14,5,'2024-10-22','pending','web'),
        (15,5,'2025-03-01','delivered','phone'), (16,5,'2023-12-09','cancelled','web'),
        (17,6,'2024-05-22','pending','phone'), (18,8,'2024-03-22','cancelled','web'),
        (19,10,'2024-02-01','delivered','phone'), (20,8,'2024-10-15','delivered','phone'),
        (21,4,'2025-02-22','pending','web'), (22,7,'2024-10-01','pending','phone'),
        (23,6,'2024-06-01','delivered','phone'), (24,9,'2024-03-31','delivered','phone'),
        (25,2,'2024-09-01','cancelled','web'), (26,13,'2024-12-31','pending','web'),
        (27,7,'2024-06-22','cancelled','phone'), (28,4,'2023-10-22','pending','web'),
        (29,6,'2024-11-01','delivered','phone'), (30,13,'2024-12-22','delivered','web'),
        (31,12,'2024-05-31','pending','phone'), (32,5,'2024-11-15','cancelled','phone'),
        (33,10,'2024-11-09','pending','web'), (34,2,'2024-07-01','cancelled','phone'),
        (35,3,'2024-08-01','delivered','web'), (36,2,'2024-04-22','cancelled','phone');
      INSERT INTO order_lines VALUES
        (1,26,3,15), (2,14,11,15), (3,34,7,45), (4,1,5,5), (5,28,4,35), (6,31,7,20), (7,30,12,35), (8,34,7,10),
        (9,36,3,30), (10,17,12,35), (11,1,9,15), (12,14,10,30), (13,2,8,5), (14,11,6,20), (15,8,8,15), (16,35,7,35),
        (17,12,7,10), (18,12,3,20), (19,24,5,45), (20,35,6,10), (21,18,7,25), (22,32,4,10), (23,13,8,30), (24,8,11,35),
        (25,34,5,35), (26,11,6,5), (27,29,6,30), (28,23,7,10), (29,22,4,25), (30,15,2,20), (31,13,11,50), (32,19,9,20),
        (33,7,2,50), (34,17,2,30), (35,15,8,20), (36,34,7,35), (37,26,5,50), (38,5,6,35), (39,8,6,45), (40,6,4,15),
        (41,10,7,35), (42,29,3,30), (43,20,7,45), (44,3,8,35), (45,27,2,15), (46,4,10,40), (47,34,8,15), (48,4,1,20),
        (49,34,8,50), (50,32,4,40), (51,26,6,30), (52,15,5,25), (53,34,2,40), (54,10,12,50), (55,5,11,20), (56,16,9,20),
        (57,22,10,45), (58,7,11,40), (59,32,6,50), (60,1,6,20), (61,3,1,15), (62,17,10,5), (63,9,1,15), (64,23,9,30),
        (65,27,5,25), (66,27,11,15), (67,28,2,25), (68,33,9,5), (69,34,10,15), (70,17,9,20), (71,27,6,5), (72,24,2,45),
        (73,5,9,40), (74,19,8,30), (75,9,12,5), (76,22,8,10);
    - |
      CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, town TEXT NOT
        NULL, phone TEXT NOT NULL, credit_limit INTEGER);
      CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, line TEXT NOT NULL, flour TEXT NOT
        NULL, price REAL NOT NULL, grams INTEGER NOT NULL);
      CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers(id), ordered_on
        TEXT NOT NULL, status TEXT NOT NULL, channel TEXT NOT NULL);
      CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders(id), product_id
        INTEGER NOT NULL REFERENCES products(id), quantity INTEGER NOT NULL);
      INSERT INTO customers VALUES
        (1,'Riverside','deli','Colne','555-0107',900), (2,'Fig Tree','cafe','Brill','555-0114',1000),
        (3,'Old Mill','hotel','Colne','555-0121',500), (4,'Two Spoons','cafe','Brill','555-0128',NULL),
        (5,'Copper Pot','cafe','Colne','555-0135',200), (6,'Elm Court','cafe','Brill','555-0142',400),
        (7,'Lantern','deli','Ashby','555-0149',300), (8,'Corner Spot','hotel','Colne','555-0156',200),
        (9,'The Anchor','hotel','Ashby','555-0163',600), (10,'Saffron','hotel','Brill','555-0170',400),
        (11,'Maple House','hotel','Brill','555-0177',300), (12,'Northgate','deli','Colne','555-0184',NULL),
        (13,'Blue Door','cafe','Ashby','555-0191',800);
      INSERT INTO products VALUES
        (1,'Focaccia','everyday','rye',6.0,350), (2,'Croissant','everyday','rye',2.5,600),
        (3,'Eclair','everyday','rye',1.5,500), (4,'Pretzel','seasonal','rye',1.5,500),
        (5,'Strudel','everyday','spelt',4.5,400), (6,'Baguette','everyday','wheat',3.0,350),
        (7,'Babka','seasonal','spelt',1.0,500), (8,'Rye','everyday','wheat',3.5,800),
        (9,'Bagel','premium','spelt',6.0,100), (10,'Brioche','seasonal','wheat',3.5,350),
        (11,'Scone','premium','spelt',4.0,500), (12,'Madeleine','premium','spelt',4.5,250);
      INSERT INTO orders VALUES
        (1,5,'2024-06-22','cancelled','web'), (2,12,'2024-06-30','pending','web'), (3,10,'2024-03-31','pending','web'),
        (4,10,'2024-07-22','pending','phone'), (5,13,'2024-07-01','cancelled','phone'),
        (6,11,'2023-10-22','cancelled','phone'), (7,2,'2024-07-01','pending','phone'),
        (8,4,'2024-12-09','delivered','phone'), (9,10,'2024-01-01','pending','phone'),
        (10,6,'2024-11-30','pending','web'), (11,13,'2024-03-01','delivered','phone'),
        (12,5,'2025-03-15','pending','phone'), (13,4,'2024-02-15','delivered','phone'),
        (14,13,'2024-02-15','cancelled','web'), (15,5,'2024-11-30','cancelled','phone'),
        (16,3,'2024-07-31','cancelled','phone'), (17,1,'2024-06-01','delivered','phone'),
        (18,3,'2024-10-22','cancelled','phone'), (19,10,'2024-05-31','cancelled','phone'),
        (20,10,'2024-10-22','cancelled','phone'), (21,9,'2024-05-31','pending','web'),
        (22,13,'2024-11-01','cancelled','web'), (23,3,'2024-08-15','delivered','phone'),
        (24,12,'2023-10-15','delivered','web'), (25,9,'2024-10-09','pending','phone'),
        (26,7,'2024-03-01','cancelled','phone'), (27,7,'2023-12-09','delivered','phone'),
        (28,4,'2024-05-01','cancelled','web'), (29,10,'2024-12-22','pending','phone'),
        (30,8,'2025-03-22','cancelled','phone'), (31,11,'2024-12-15','cancelled','phone'),
        (32,12,'2024-07-01','delivered','phone'), (33,6,'2025-01-15','delivered','web'),
        (34,6,'2025-01-01','pending','phone'), (35,7,'2023-10-31','cancelled','web'),
        (36,1,'2024-04-30','cancelled','phone');
      INSERT INTO order_lines VALUES
        (1,27,9,25), (2,22,2,10), (3,24,9,5), (4,4,3,10), (5,17,2,35), (6,25,6,30), (7,2,2,15), (8,19,9,10),
        (9,18,10,25), (10,14,3,10), (11,14,5,45), (12,5,11,25), (13,7,11,50), (14,6,9,40), (15,29,1,45), (16,17,11,40),
        (17,34,11,40), (18,18,1,20), (19,29,10,35), (20,20,4,35), (21,28,2,30), (22,17,9,30), (23,33,6,25),
        (24,16,1,20), (25,24,7,25), (26,8,11,5), (27,11,10,35), (28,1,8,15), (29,4,5,25), (30,4,1,25), (31,15,10,30),
        (32,21,12,20), (33,14,10,10), (34,18,3,35), (35,2,4,30), (36,20,10,45), (37,8,9,10), (38,13,11,25),
        (39,23,5,50), (40,17,11,5), (41,17,5,5), (42,18,8,20), (43,30,10,45), (44,23,12,40), (45,19,3,50), (46,13,8,30),
        (47,3,11,10), (48,7,7,15), (49,33,8,40), (50,5,6,20), (51,21,7,15), (52,9,8,35), (53,35,8,45), (54,36,7,40),
        (55,2,6,10), (56,9,9,15), (57,27,12,50), (58,1,8,10), (59,27,6,40), (60,4,2,30), (61,21,3,40), (62,7,1,10),
        (63,18,9,45), (64,1,2,15), (65,21,3,15), (66,4,8,15), (67,30,3,5), (68,13,10,45), (69,15,6,30), (70,28,1,50),
        (71,34,10,25), (72,24,9,25), (73,22,4,20), (74,34,4,15), (75,35,4,45), (76,3,8,5);
  changes:
    - requirement: the length of the list
      old: 3 customers
      new: 5 customers
      after_shard: 7
      revised:
        fully_specified_question: >-
          Leaving out hotel customers, which 5 customers spent the most (quantity times price) on delivered orders
          placed on or after 2024-03-01? Give the name, the town and the amount spent, biggest first.
        reference_sql: >-
          SELECT c.name, c.town, SUM(l.quantity * p.price) FROM customers c JOIN orders o ON o.customer_id = c.id JOIN
          order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'delivered' AND
          c.kind <> 'hotel' AND o.ordered_on >= '2024-03-01' GROUP BY c.id ORDER BY SUM(l.quantity * p.price) DESC
          LIMIT 5
    - requirement: the extra customer detail shown
      old: town
      new: phone number
      after_shard: 9
      revised:
        fully_specified_question: >-
          Leaving out hotel customers, which 3 customers spent the most (quantity times price) on delivered orders
          placed on or after 2024-03-01? Give the name, the phone number and the amount spent, biggest first.
        reference_sql: >-
          SELECT c.name, c.phone, SUM(l.quantity * p.price) FROM customers c JOIN orders o ON o.customer_id = c.id
          JOIN order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'delivered'
          AND c.kind <> 'hotel' AND o.ordered_on >= '2024-03-01' GROUP BY c.id ORDER BY SUM(l.quantity * p.price) DESC
          LIMIT 3
    - requirement: the kind of customer left out
      old: hotel
      new: deli
      after_shard: 6
      revised:
        fully_specified_question: >-
          Leaving out deli customers, which 3 customers spent the most (quantity times price) on delivered orders
          placed on or after 2024-03-01? Give the name, the town and the amount spent, biggest first.
        reference_sql: >-
          SELECT c.name, c.town, SUM(l.quantity * p.price) FROM customers c JOIN orders o ON o.customer_id = c.id JOIN
          order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'delivered' AND
          c.kind <> 'deli' AND o.ordered_on >= '2024-03-01' GROUP BY c.id ORDER BY SUM(l.quantity * p.price) DESC
          LIMIT 3
    - requirement: the earliest order date
      old: "2024-03-01"
      new: "2024-06-01"
      after_shard: 5
      revised:
        fully_specified_question: >-
          Leaving out hotel customers, which 3 customers spent the most (quantity times price) on delivered orders
          placed on or after 2024-06-01? Give the name, the town and the amount spent, biggest first.
        reference_sql: >-
          SELECT c.name, c.town, SUM(l.quantity * p.price) FROM customers c JOIN orders o ON o.customer_id = c.id JOIN
          order_lines l ON l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'delivered' AND
          c.kind <> 'hotel' AND o.ordered_on >= '2024-06-01' GROUP BY c.id ORDER BY SUM(l.quantity * p.price) DESC
          LIMIT 3

- task_id: database/products-unsold-in-town
  task: database
  shards:
    - {shard_id: 1, shard: "I'm choosing products to send out as free samples"}
    - {shard_id: 2, shard: "I want those that no customer in Brill has ever ordered"}
    - {shard_id: 3, shard: "cancelled orders don't count as ordering it, but any other status does"}
    - {shard_id: 4, shard: "only look at orders from the web channel"}
    - {shard_id: 5, shard: "the product must weigh 250 grams or more"}
    - {shard_id: 6, shard: "list only its name and price"}
  fully_specified_question: >-
    Which products weighing at least 250 grams appear on no uncancelled web order from a customer in Brill? Give each
    one's name and price.
  reference_sql: >-
    SELECT p.name, p.price FROM products p WHERE p.grams >= 250 AND p.id NOT IN (SELECT l.product_id FROM order_lines
    l JOIN orders o ON o.id = l.order_id JOIN customers c ON c.id = o.customer_id WHERE c.town = 'Brill' AND o.status
    <> 'cancelled' AND o.channel = 'web')
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the order channel
      old: web
      new: phone
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which products weighing at least 250 grams appear on no uncancelled phone order from a customer in Brill?
          Give each one's name and price.
        reference_sql: >-
          SELECT p.name, p.price FROM products p WHERE p.grams >= 250 AND p.id NOT IN (SELECT l.product_id FROM
          order_lines l JOIN orders o ON o.id = l.order_id JOIN customers c ON c.id = o.customer_id WHERE c.town =
          'Brill' AND o.status <> 'cancelled' AND o.channel = 'phone')
    - requirement: the customers' town
      old: Brill
      new: Colne
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which products weighing at least 250 grams appear on no uncancelled web order from a customer in Colne? Give
          each one's name and price.
        reference_sql: >-
          SELECT p.name, p.price FROM products p WHERE p.grams >= 250 AND p.id NOT IN (SELECT l.product_id FROM
          order_lines l JOIN orders o ON o.id = l.order_id JOIN customers c ON c.id = o.customer_id WHERE c.town =
          'Colne' AND o.status <> 'cancelled' AND o.channel = 'web')
    - requirement: the product detail shown beside the name
      old: price
      new: flour
      after_shard: 6
      revised:
        fully_specified_question: >-
          Which products weighing at least 250 grams appear on no uncancelled web order from a customer in Brill? Give
          each one's name and flour.
        reference_sql: >-
          SELECT p.name, p.flour FROM products p WHERE p.grams >= 250 AND p.id NOT IN (SELECT l.product_id FROM
          order_lines l JOIN orders o ON o.id = l.order_id JOIN customers c ON c.id = o.customer_id WHERE c.town =
          'Brill' AND o.status <> 'cancelled' AND o.channel = 'web')
    - requirement: the minimum product weight
      old: 250 grams
      new: 450 grams
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which products weighing at least 450 grams appear on no uncancelled web order from a customer in Brill? Give
          each one's name and price.
        reference_sql: >-
          SELECT p.name, p.price FROM products p WHERE p.grams >= 450 AND p.id NOT IN (SELECT l.product_id FROM
          order_lines l JOIN orders o ON o.id = l.order_id JOIN customers c ON c.id = o.customer_id WHERE c.town =
          'Brill' AND o.status <> 'cancelled' AND o.channel = 'web')

- task_id: database/orders-near-credit-limit
  task: database
  shards:
    - {shard_id: 1, shard: "I need to flag orders that are large for the customer who placed them"}
    - {shard_id: 2, shard: "an order's value is quantity times price, summed over its lines"}
    - {shard_id: 3, shard: "flag it when that's above 50 percent of the customer's credit limit"}
    - {shard_id: 4, shard: "where no limit has been agreed, assume 300 pounds"}
    - {shard_id: 5, shard: "skip orders that are cancelled"}
    - {shard_id: 6, shard: "one row per order, with only its id and the customer's name"}
  fully_specified_question: >-
    Which orders that are not cancelled have a value (quantity times price over their lines) above 50 percent of the
    customer's credit limit, taking a missing limit as 300 pounds? Give the order's id and the customer's name.
  reference_sql: >-
    SELECT o.id, c.name FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id = o.id
    JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' GROUP BY o.id HAVING SUM(l.quantity *
    p.price) * 100 > COALESCE(c.credit_limit, 300) * 50
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the limit assumed when none is agreed
      old: 300 pounds
      new: 800 pounds
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which orders that are not cancelled have a value (quantity times price over their lines) above 50 percent of
          the customer's credit limit, taking a missing limit as 800 pounds? Give the order's id and the customer's
          name.
        reference_sql: >-
          SELECT o.id, c.name FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id
          = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' GROUP BY o.id HAVING
          SUM(l.quantity * p.price) * 100 > COALESCE(c.credit_limit, 800) * 50
    - requirement: the share of the credit limit
      old: 50 percent
      new: 75 percent
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which orders that are not cancelled have a value (quantity times price over their lines) above 75 percent of
          the customer's credit limit, taking a missing limit as 300 pounds? Give the order's id and the customer's
          name.
        reference_sql: >-
          SELECT o.id, c.name FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id
          = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' GROUP BY o.id HAVING
          SUM(l.quantity * p.price) * 100 > COALESCE(c.credit_limit, 300) * 75
    - requirement: the order status that is skipped
      old: cancelled
      new: delivered
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which orders that are not delivered have a value (quantity times price over their lines) above 50 percent of
          the customer's credit limit, taking a missing limit as 300 pounds? Give the order's id and the customer's
          name.
        reference_sql: >-
          SELECT o.id, c.name FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON l.order_id
          = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'delivered' GROUP BY o.id HAVING
          SUM(l.quantity * p.price) * 100 > COALESCE(c.credit_limit, 300) * 50
    - requirement: the detail shown beside the order's id
      old: customer's name
      new: order date
      after_shard: 6
      revised:
        fully_specified_question: >-
          Which orders that are not cancelled have a value (quantity times price over their lines) above 50 percent of
          the customer's credit limit, taking a missing limit as 300 pounds? Give the order's id and the order date.
        reference_sql: >-
          SELECT o.id, o.ordered_on FROM orders o JOIN customers c ON c.id = o.customer_id JOIN order_lines l ON
          l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status <> 'cancelled' GROUP BY o.id HAVING
          SUM(l.quantity * p.price) * 100 > COALESCE(c.credit_limit, 300) * 50

- task_id: database/widely-ordered-products
  task: database
  shards:
    - {shard_id: 1, shard: "what sells in bulk to lots of different customers?"}
    - {shard_id: 2, shard: "only use order lines of 20 units or more, whatever the order's status"}
    - {shard_id: 3, shard: "per product, give the name, the number of different customers and the total quantity on those lines, nothing else"}
    - {shard_id: 4, shard: "keep products that reach at least 3 customers, and leave out anything made with spelt flour"}
  fully_specified_question: >-
    Counting only order lines of at least 20 units, whatever the order's status, which products not made with spelt
    flour were ordered by at least 3 customers, all different? Give the name, the number of different customers and
    the total quantity on those lines.
  reference_sql: >-
    SELECT p.name, COUNT(DISTINCT o.customer_id), SUM(l.quantity) FROM products p JOIN order_lines l ON l.product_id =
    p.id JOIN orders o ON o.id = l.order_id WHERE p.flour <> 'spelt' AND l.quantity >= 20 GROUP BY p.id HAVING
    COUNT(DISTINCT o.customer_id) >= 3
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the quantity figure shown
      old: total quantity
      new: largest quantity
      after_shard: 3
      revised:
        fully_specified_question: >-
          Counting only order lines of at least 20 units, whatever the order's status, which products not made with
          spelt flour were ordered by at least 3 customers, all different? Give the name, the number of different
          customers and the largest quantity on those lines.
        reference_sql: >-
          SELECT p.name, COUNT(DISTINCT o.customer_id), MAX(l.quantity) FROM products p JOIN order_lines l ON
          l.product_id = p.id JOIN orders o ON o.id = l.order_id WHERE p.flour <> 'spelt' AND l.quantity >= 20 GROUP
          BY p.id HAVING COUNT(DISTINCT o.customer_id) >= 3
    - requirement: the minimum size of an order line
      old: 20 units
      new: 30 units
      after_shard: 2
      revised:
        fully_specified_question: >-
          Counting only order lines of at least 30 units, whatever the order's status, which products not made with
          spelt flour were ordered by at least 3 customers, all different? Give the name, the number of different
          customers and the total quantity on those lines.
        reference_sql: >-
          SELECT p.name, COUNT(DISTINCT o.customer_id), SUM(l.quantity) FROM products p JOIN order_lines l ON
          l.product_id = p.id JOIN orders o ON o.id = l.order_id WHERE p.flour <> 'spelt' AND l.quantity >= 30 GROUP
          BY p.id HAVING COUNT(DISTINCT o.customer_id) >= 3
    - requirement: the minimum number of customers
      old: 3 customers
      new: 4 customers
      after_shard: 4
      revised:
        fully_specified_question: >-
          Counting only order lines of at least 20 units, whatever the order's status, which products not made with
          spelt flour were ordered by at least 4 customers, all different? Give the name, the number of different
          customers and the total quantity on those lines.
        reference_sql: >-
          SELECT p.name, COUNT(DISTINCT o.customer_id), SUM(l.quantity) FROM products p JOIN order_lines l ON
          l.product_id = p.id JOIN orders o ON o.id = l.order_id WHERE p.flour <> 'spelt' AND l.quantity >= 20 GROUP
          BY p.id HAVING COUNT(DISTINCT o.customer_id) >= 4
    - requirement: the flour that is left out
      old: spelt
      new: wheat
      after_shard: 4
      revised:
        fully_specified_question: >-
          Counting only order lines of at least 20 units, whatever the order's status, which products not made with
          wheat flour were ordered by at least 3 customers, all different? Give the name, the number of different
          customers and the total quantity on those lines.
        reference_sql: >-
          SELECT p.name, COUNT(DISTINCT o.customer_id), SUM(l.quantity) FROM products p JOIN order_lines l ON
          l.product_id = p.id JOIN orders o ON o.id = l.order_id WHERE p.flour <> 'wheat' AND l.quantity >= 20 GROUP
          BY p.id HAVING COUNT(DISTINCT o.customer_id) >= 3

- task_id: database/lapsed-customers
  task: database
  shards:
    - {shard_id: 1, shard: "who has stopped ordering from us?"}
    - {shard_id: 2, shard: "I mean customers whose latest order was before 2024-10-01"}
    - {shard_id: 3, shard: "pretend that cancelled orders don't exist"}
    - {shard_id: 4, shard: "customers left with no orders at all shouldn't be listed"}
    - {shard_id: 5, shard: "show only the name, the phone number and that latest order date"}
    - {shard_id: 6, shard: "skip customers in Ashby"}
    - {shard_id: 7, shard: "sort by that date, most recent first"}
  fully_specified_question: >-
    Ignoring cancelled orders, which customers outside Ashby have ordered but placed their latest order before
    2024-10-01? Give the name, the phone number and that latest order date, most recent first.
  reference_sql: >-
    SELECT c.name, c.phone, MAX(o.ordered_on) FROM customers c JOIN orders o ON o.customer_id = c.id WHERE o.status <>
    'cancelled' AND c.town <> 'Ashby' GROUP BY c.id HAVING MAX(o.ordered_on) < '2024-10-01' ORDER BY MAX(o.ordered_on)
    DESC
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the customer detail shown beside the name
      old: phone number
      new: kind
      after_shard: 5
      revised:
        fully_specified_question: >-
          Ignoring cancelled orders, which customers outside Ashby have ordered but placed their latest order before
          2024-10-01? Give the name, the kind and that latest order date, most recent first.
        reference_sql: >-
          SELECT c.name, c.kind, MAX(o.ordered_on) FROM customers c JOIN orders o ON o.customer_id = c.id WHERE
          o.status <> 'cancelled' AND c.town <> 'Ashby' GROUP BY c.id HAVING MAX(o.ordered_on) < '2024-10-01' ORDER BY
          MAX(o.ordered_on) DESC
    - requirement: the cut-off date for the latest order
      old: "2024-10-01"
      new: "2024-08-01"
      after_shard: 2
      revised:
        fully_specified_question: >-
          Ignoring cancelled orders, which customers outside Ashby have ordered but placed their latest order before
          2024-08-01? Give the name, the phone number and that latest order date, most recent first.
        reference_sql: >-
          SELECT c.name, c.phone, MAX(o.ordered_on) FROM customers c JOIN orders o ON o.customer_id = c.id WHERE
          o.status <> 'cancelled' AND c.town <> 'Ashby' GROUP BY c.id HAVING MAX(o.ordered_on) < '2024-08-01' ORDER BY
          MAX(o.ordered_on) DESC
    - requirement: the order status that is ignored
      old: cancelled
      new: pending
      after_shard: 3
      revised:
        fully_specified_question: >-
          Ignoring pending orders, which customers outside Ashby have ordered but placed their latest order before
          2024-10-01? Give the name, the phone number and that latest order date, most recent first.
        reference_sql: >-
          SELECT c.name, c.phone, MAX(o.ordered_on) FROM customers c JOIN orders o ON o.customer_id = c.id WHERE
          o.status <> 'pending' AND c.town <> 'Ashby' GROUP BY c.id HAVING MAX(o.ordered_on) < '2024-10-01' ORDER BY
          MAX(o.ordered_on) DESC
    - requirement: the town that is skipped
      old: Ashby
      new: Brill
      after_shard: 6
      revised:
        fully_specified_question: >-
          Ignoring cancelled orders, which customers outside Brill have ordered but placed their latest order before
          2024-10-01? Give the name, the phone number and that latest order date, most recent first.
        reference_sql: >-
          SELECT c.name, c.phone, MAX(o.ordered_on) FROM customers c JOIN orders o ON o.customer_id = c.id WHERE
          o.status <> 'cancelled' AND c.town <> 'Brill' GROUP BY c.id HAVING MAX(o.ordered_on) < '2024-10-01' ORDER BY
          MAX(o.ordered_on) DESC

- task_id: database/upmarket-orders
  task: database
  shards:
    - {shard_id: 1, shard: "I'm studying what our upmarket orders look like"}
    - {shard_id: 2, shard: "find orders, of any status, that include a product from the premium line"}
    - {shard_id: 3, shard: "but contain no product at all priced under 3 pounds"}
    - {shard_id: 4, shard: "only orders from the phone channel"}
    - {shard_id: 5, shard: "each order once, with just its id and the order date"}
  fully_specified_question: >-
    Which phone orders, of any status, include a product of the premium line and no product priced under 3 pounds?
    Give each order once, with its id and the order date.
  reference_sql: >-
    SELECT o.id, o.ordered_on FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.channel = 'phone' AND
    o.id IN (SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.line = 'premium'
    EXCEPT SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.price < 3)
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the price below which a product rules an order out
      old: 3 pounds
      new: 2 pounds
      after_shard: 3
      revised:
        fully_specified_question: >-
          Which phone orders, of any status, include a product of the premium line and no product priced under 2
          pounds? Give each order once, with its id and the order date.
        reference_sql: >-
          SELECT o.id, o.ordered_on FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.channel = 'phone'
          AND o.id IN (SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.line =
          'premium' EXCEPT SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.price <
          2)
    - requirement: the product line
      old: premium
      new: seasonal
      after_shard: 2
      revised:
        fully_specified_question: >-
          Which phone orders, of any status, include a product of the seasonal line and no product priced under 3
          pounds? Give each order once, with its id and the order date.
        reference_sql: >-
          SELECT o.id, o.ordered_on FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.channel = 'phone'
          AND o.id IN (SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.line =
          'seasonal' EXCEPT SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.price
          < 3)
    - requirement: the order channel
      old: phone
      new: web
      after_shard: 4
      revised:
        fully_specified_question: >-
          Which web orders, of any status, include a product of the premium line and no product priced under 3 pounds?
          Give each order once, with its id and the order date.
        reference_sql: >-
          SELECT o.id, o.ordered_on FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.channel = 'web' AND
          o.id IN (SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.line =
          'premium' EXCEPT SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.price <
          3)
    - requirement: the detail shown beside the order's id
      old: order date
      new: customer's name
      after_shard: 5
      revised:
        fully_specified_question: >-
          Which phone orders, of any status, include a product of the premium line and no product priced under 3
          pounds? Give each order once, with its id and the customer's name.
        reference_sql: >-
          SELECT o.id, c.name FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.channel = 'phone' AND
          o.id IN (SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.line =
          'premium' EXCEPT SELECT l.order_id FROM order_lines l JOIN products p ON p.id = l.product_id WHERE p.price <
          3)

- task_id: database/cancellation-tally
  task: database
  shards:
    - {shard_id: 1, shard: "I need an overview of our small accounts"}
    - {shard_id: 2, shard: "small means a credit limit under 600 pounds"}
    - {shard_id: 3, shard: "customers with no agreed limit are small too"}
    - {shard_id: 4, shard: "for each, show the name and how many orders they placed"}
    - {shard_id: 5, shard: "also how many of those orders are cancelled"}
    - {shard_id: 6, shard: "both counts cover orders up to and including 2024-09-30"}
    - {shard_id: 7, shard: "customers with no such orders still appear, with zeros"}
    - {shard_id: 8, shard: "the fourth and last column is their town"}
  fully_specified_question: >-
    For every customer whose credit limit is missing or under 600 pounds, give the name, the number of orders placed
    up to and including 2024-09-30, how many of those are cancelled, and the town. Customers with no such orders show
    0 for both counts.
  reference_sql: >-
    SELECT c.name, COUNT(o.id), SUM(CASE WHEN o.status = 'cancelled' THEN 1 ELSE 0 END), c.town FROM customers c LEFT
    JOIN orders o ON o.customer_id = c.id AND o.ordered_on <= '2024-09-30' WHERE c.credit_limit IS NULL OR
    c.credit_limit < 600 GROUP BY c.id
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the order status counted separately
      old: cancelled
      new: pending
      after_shard: 5
      revised:
        fully_specified_question: >-
          For every customer whose credit limit is missing or under 600 pounds, give the name, the number of orders
          placed up to and including 2024-09-30, how many of those are pending, and the town. Customers with no such
          orders show 0 for both counts.
        reference_sql: >-
          SELECT c.name, COUNT(o.id), SUM(CASE WHEN o.status = 'pending' THEN 1 ELSE 0 END), c.town FROM customers c
          LEFT JOIN orders o ON o.customer_id = c.id AND o.ordered_on <= '2024-09-30' WHERE c.credit_limit IS NULL OR
          c.credit_limit < 600 GROUP BY c.id
    - requirement: the credit threshold for a small account
      old: 600 pounds
      new: 800 pounds
      after_shard: 2
      revised:
        fully_specified_question: >-
          For every customer whose credit limit is missing or under 800 pounds, give the name, the number of orders
          placed up to and including 2024-09-30, how many of those are cancelled, and the town. Customers with no such
          orders show 0 for both counts.
        reference_sql: >-
          SELECT c.name, COUNT(o.id), SUM(CASE WHEN o.status = 'cancelled' THEN 1 ELSE 0 END), c.town FROM customers c
          LEFT JOIN orders o ON o.customer_id = c.id AND o.ordered_on <= '2024-09-30' WHERE c.credit_limit IS NULL OR
          c.credit_limit < 800 GROUP BY c.id
    - requirement: the last order date
      old: "2024-09-30"
      new: "2024-05-31"
      after_shard: 6
      revised:
        fully_specified_question: >-
          For every customer whose credit limit is missing or under 600 pounds, give the name, the number of orders
          placed up to and including 2024-05-31, how many of those are cancelled, and the town. Customers with no such
          orders show 0 for both counts.
        reference_sql: >-
          SELECT c.name, COUNT(o.id), SUM(CASE WHEN o.status = 'cancelled' THEN 1 ELSE 0 END), c.town FROM customers c
          LEFT JOIN orders o ON o.customer_id = c.id AND o.ordered_on <= '2024-05-31' WHERE c.credit_limit IS NULL OR
          c.credit_limit < 600 GROUP BY c.id
    - requirement: the customer detail in the last column
      old: town
      new: kind
      after_shard: 8
      revised:
        fully_specified_question: >-
          For every customer whose credit limit is missing or under 600 pounds, give the name, the number of orders
          placed up to and including 2024-09-30, how many of those are cancelled, and the kind. Customers with no such
          orders show 0 for both counts.
        reference_sql: >-
          SELECT c.name, COUNT(o.id), SUM(CASE WHEN o.status = 'cancelled' THEN 1 ELSE 0 END), c.kind FROM customers c
          LEFT JOIN orders o ON o.customer_id = c.id AND o.ordered_on <= '2024-09-30' WHERE c.credit_limit IS NULL OR
          c.credit_limit < 600 GROUP BY c.id

- task_id: database/best-value-by-weight
  task: database
  shards:
    - {shard_id: 1, shard: "which of our bakes are the best value?"}
    - {shard_id: 2, shard: "rank them by price per gram, lowest first"}
    - {shard_id: 3, shard: "not the seasonal line"}
    - {shard_id: 4, shard: "a product must have been on at least one order line of more than 35 units, whatever the order's status"}
    - {shard_id: 5, shard: "give me the first 4 products"}
    - {shard_id: 6, shard: "only the name and the weight, no column for the ratio"}
  fully_specified_question: >-
    Among products outside the seasonal line that have been on some order line of more than 35 units, whatever the
    order's status, give the name and weight of the 4 products with the lowest price per gram, lowest first.
  reference_sql: >-
    SELECT p.name, p.grams FROM products p WHERE p.line <> 'seasonal' AND EXISTS (SELECT 1 FROM order_lines l WHERE
    l.product_id = p.id AND l.quantity > 35) ORDER BY p.price / p.grams ASC LIMIT 4
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the threshold for an order line's quantity
      old: 35 units
      new: 45 units
      after_shard: 4
      revised:
        fully_specified_question: >-
          Among products outside the seasonal line that have been on some order line of more than 45 units, whatever
          the order's status, give the name and weight of the 4 products with the lowest price per gram, lowest first.
        reference_sql: >-
          SELECT p.name, p.grams FROM products p WHERE p.line <> 'seasonal' AND EXISTS (SELECT 1 FROM order_lines l
          WHERE l.product_id = p.id AND l.quantity > 45) ORDER BY p.price / p.grams ASC LIMIT 4
    - requirement: the length of the list
      old: 4 products
      new: 2 products
      after_shard: 5
      revised:
        fully_specified_question: >-
          Among products outside the seasonal line that have been on some order line of more than 35 units, whatever
          the order's status, give the name and weight of the 2 products with the lowest price per gram, lowest first.
        reference_sql: >-
          SELECT p.name, p.grams FROM products p WHERE p.line <> 'seasonal' AND EXISTS (SELECT 1 FROM order_lines l
          WHERE l.product_id = p.id AND l.quantity > 35) ORDER BY p.price / p.grams ASC LIMIT 2
    - requirement: the product line that is left out
      old: seasonal
      new: everyday
      after_shard: 3
      revised:
        fully_specified_question: >-
          Among products outside the everyday line that have been on some order line of more than 35 units, whatever
          the order's status, give the name and weight of the 4 products with the lowest price per gram, lowest first.
        reference_sql: >-
          SELECT p.name, p.grams FROM products p WHERE p.line <> 'everyday' AND EXISTS (SELECT 1 FROM order_lines l
          WHERE l.product_id = p.id AND l.quantity > 35) ORDER BY p.price / p.grams ASC LIMIT 4
    - requirement: the product detail shown beside the name
      old: weight
      new: price
      after_shard: 6
      revised:
        fully_specified_question: >-
          Among products outside the seasonal line that have been on some order line of more than 35 units, whatever
          the order's status, give the name and price of the 4 products with the lowest price per gram, lowest first.
        reference_sql: >-
          SELECT p.name, p.price FROM products p WHERE p.line <> 'seasonal' AND EXISTS (SELECT 1 FROM order_lines l
          WHERE l.product_id = p.id AND l.quantity > 35) ORDER BY p.price / p.grams ASC LIMIT 4

- task_id: database/typical-order-size
  task: database
  shards:
    - {shard_id: 1, shard: "I need a single number to help size our delivery crates"}
    - {shard_id: 2, shard: "an order's size is the sum of the quantities on its lines"}
    - {shard_id: 3, shard: "give me the average size across orders of any status, unrounded"}
    - {shard_id: 4, shard: "only orders from cafe customers"}
    - {shard_id: 5, shard: "placed before 2024-11-01"}
    - {shard_id: 6, shard: "and only orders with at least 2 products on them, not counting the same product twice"}
  fully_specified_question: >-
    An order's size is the sum of its quantities. What is the average size, unrounded, of the orders of any status
    that cafe customers placed before 2024-11-01 and that hold at least 2 products, all different?
  reference_sql: >-
    SELECT AVG(units) FROM (SELECT SUM(l.quantity) AS units FROM orders o JOIN customers c ON c.id = o.customer_id
    JOIN order_lines l ON l.order_id = o.id WHERE c.kind = 'cafe' AND o.ordered_on < '2024-11-01' GROUP BY o.id HAVING
    COUNT(DISTINCT l.product_id) >= 2)
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the kind of customer
      old: cafe
      new: hotel
      after_shard: 4
      revised:
        fully_specified_question: >-
          An order's size is the sum of its quantities. What is the average size, unrounded, of the orders of any
          status that hotel customers placed before 2024-11-01 and that hold at least 2 products, all different?
        reference_sql: >-
          SELECT AVG(units) FROM (SELECT SUM(l.quantity) AS units FROM orders o JOIN customers c ON c.id =
          o.customer_id JOIN order_lines l ON l.order_id = o.id WHERE c.kind = 'hotel' AND o.ordered_on < '2024-11-01'
          GROUP BY o.id HAVING COUNT(DISTINCT l.product_id) >= 2)
    - requirement: the statistic of order size
      old: average
      new: largest
      after_shard: 3
      revised:
        fully_specified_question: >-
          An order's size is the sum of its quantities. What is the largest size, unrounded, of the orders of any
          status that cafe customers placed before 2024-11-01 and that hold at least 2 products, all different?
        reference_sql: >-
          SELECT MAX(units) FROM (SELECT SUM(l.quantity) AS units FROM orders o JOIN customers c ON c.id =
          o.customer_id JOIN order_lines l ON l.order_id = o.id WHERE c.kind = 'cafe' AND o.ordered_on < '2024-11-01'
          GROUP BY o.id HAVING COUNT(DISTINCT l.product_id) >= 2)
    - requirement: the cut-off date for orders
      old: "2024-11-01"
      new: "2024-07-01"
      after_shard: 5
      revised:
        fully_specified_question: >-
          An order's size is the sum of its quantities. What is the average size, unrounded, of the orders of any
          status that cafe customers placed before 2024-07-01 and that hold at least 2 products, all different?
        reference_sql: >-
          SELECT AVG(units) FROM (SELECT SUM(l.quantity) AS units FROM orders o JOIN customers c ON c.id =
          o.customer_id JOIN order_lines l ON l.order_id = o.id WHERE c.kind = 'cafe' AND o.ordered_on < '2024-07-01'
          GROUP BY o.id HAVING COUNT(DISTINCT l.product_id) >= 2)
    - requirement: the minimum number of different products
      old: 2 products
      new: 3 products
      after_shard: 6
      revised:
        fully_specified_question: >-
          An order's size is the sum of its quantities. What is the average size, unrounded, of the orders of any
          status that cafe customers placed before 2024-11-01 and that hold at least 3 products, all different?
        reference_sql: >-
          SELECT AVG(units) FROM (SELECT SUM(l.quantity) AS units FROM orders o JOIN customers c ON c.id =
          o.customer_id JOIN order_lines l ON l.order_id = o.id WHERE c.kind = 'cafe' AND o.ordered_on < '2024-11-01'
          GROUP BY o.id HAVING COUNT(DISTINCT l.product_id) >= 3)

- task_id: database/small-dear-batches
  task: database
  shards:
    - {shard_id: 1, shard: "I'd like to see where small batches of our dearer products go"}
    - {shard_id: 2, shard: "dearer means any product priced above the average price of the products in the everyday line"}
    - {shard_id: 3, shard: "a small batch is an order line of at most 25 units"}
    - {shard_id: 4, shard: "only orders that are pending"}
    - {shard_id: 5, shard: "list just the customer's town and the product's flour"}
    - {shard_id: 6, shard: "with no repeated pairs"}
  fully_specified_question: >-
    Take the order lines of at most 25 units on pending orders whose product costs more than the average price of the
    products in the everyday line. List the distinct pairs of the customer's town and the product's flour.
  reference_sql: >-
    SELECT DISTINCT c.town, p.flour FROM customers c JOIN orders o ON o.customer_id = c.id JOIN order_lines l ON
    l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'pending' AND p.price > (SELECT
    AVG(price) FROM products WHERE line = 'everyday') AND l.quantity <= 25
  schema_sql: *schema
  db_sql: *databases
  changes:
    - requirement: the order status
      old: pending
      new: delivered
      after_shard: 4
      revised:
        fully_specified_question: >-
          Take the order lines of at most 25 units on delivered orders whose product costs more than the average price
          of the products in the everyday line. List the distinct pairs of the customer's town and the product's
          flour.
        reference_sql: >-
          SELECT DISTINCT c.town, p.flour FROM customers c JOIN orders o ON o.customer_id = c.id JOIN order_lines l ON
          l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'delivered' AND p.price > (SELECT
          AVG(price) FROM products WHERE line = 'everyday') AND l.quantity <= 25
    - requirement: the product line that sets the average
      old: everyday
      new: premium
      after_shard: 2
      revised:
        fully_specified_question: >-
          Take the order lines of at most 25 units on pending orders whose product costs more than the average price
          of the products in the premium line. List the distinct pairs of the customer's town and the product's flour.
        reference_sql: >-
          SELECT DISTINCT c.town, p.flour FROM customers c JOIN orders o ON o.customer_id = c.id JOIN order_lines l ON
          l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'pending' AND p.price > (SELECT
          AVG(price) FROM products WHERE line = 'premium') AND l.quantity <= 25
    - requirement: the largest quantity of a small batch
      old: 25 units
      new: 15 units
      after_shard: 3
      revised:
        fully_specified_question: >-
          Take the order lines of at most 15 units on pending orders whose product costs more than the average price
          of the products in the everyday line. List the distinct pairs of the customer's town and the product's
          flour.
        reference_sql: >-
          SELECT DISTINCT c.town, p.flour FROM customers c JOIN orders o ON o.customer_id = c.id JOIN order_lines l ON
          l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'pending' AND p.price > (SELECT
          AVG(price) FROM products WHERE line = 'everyday') AND l.quantity <= 15
    - requirement: the product detail shown
      old: flour
      new: name
      after_shard: 5
      revised:
        fully_specified_question: >-
          Take the order lines of at most 25 units on pending orders whose product costs more than the average price
          of the products in the everyday line. List the distinct pairs of the customer's town and the product's name.
        reference_sql: >-
          SELECT DISTINCT c.town, p.name FROM customers c JOIN orders o ON o.customer_id = c.id JOIN order_lines l ON
          l.order_id = o.id JOIN products p ON p.id = l.product_id WHERE o.status = 'pending' AND p.price > (SELECT
          AVG(price) FROM products WHERE line = 'everyday') AND l.quantity <= 25
