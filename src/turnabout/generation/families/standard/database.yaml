filtered-ranking:
  slots: {business: businesses, kind: groups, limit: 80..160 by 5, top: 2..5, field: fields,
    way: [highest = DESC, lowest = ASC], other: groups}
  shards: |
    {I'm putting together|I need} a short list of <items>.
    The <group> must be either '<kind>' or '<other>'.
    {Skip|Leave out} any <item> whose <size> is above <limit>.
    {Rank|Sort} the <items> by price, <way> first.
    + Of those that meet all my conditions, {keep|I need} only the first <top>.
    {Show|Return} just the name and the <field>.
  sql: >-
    SELECT name, <field> FROM <items> WHERE <group> IN ('<kind>', '<other>') AND <size> <= <limit>
    ORDER BY price <way.2> LIMIT <top>
  changes: {kind: one allowed <group> = '#', limit: the limit on <size>, top: the length of the list,
    field: the column beside the name}

joined-listing:
  slots: {business: businesses, city: cities, status: statuses, least: 2..7, day: past_dates, field: fields}
  shards: |
    {I want to go through|Please list} some of our <events>, one row for each.
    The <person> must {live in|be from} <city>.
    {Include|I want} only the <events> whose status is '<status>'.
    Each <event> must be for at least <least> <units>.
    {Go back no further than|Ignore anything before} <day>.
    {Show|Give} the <person>'s name and the <item>'s <field>, and nothing else.
  sql: >-
    SELECT p.name, i.<field> FROM <events> e JOIN <persons> p ON p.id = e.<person>_id
    JOIN <items> i ON i.id = e.<item>_id
    WHERE p.city = '<city>' AND e.status = '<status>' AND e.<units> >= <least> AND e.date >= '<day.2>'
  changes: {city: the city, status: the status = '#', least: the minimum number of <units>,
    day: the earliest date, field: the <item>'s column to show}

group-average:
  slots: {business: businesses, measure: measures, other: measures, limit: 20..90 by 5, least: 2..5,
    kind: groups, way: [largest = DESC, smallest = ASC]}
  shards: |
    I want to compare our <items> by <group>.
    For each <group>, {show|give} just the <group> and the average <measure>.
    + Put the <way> average first.
    {Use|Include} only <items> whose <other> is more than <limit>.
    + A <group> needs at least <least> such <items> to be listed.
    {Leave out|Ignore} the <group> '<kind>'.
  sql: >-
    SELECT <group>, AVG(<measure>) FROM <items> WHERE <other> > <limit> AND <group> != '<kind>'
    GROUP BY <group> HAVING COUNT(*) >= <least> ORDER BY AVG(<measure>) <way.2>
  changes: {limit: the limit on <other>, least: the minimum number of <items>,
    kind: the <group> to leave out = '#'}

heavy-use:
  slots: {business: businesses, age: &ages 24..50 by 2, status: statuses, total: 6..20, field: fields}
  shards: |
    Which of our <items> are in {strong|real} demand?
    For each <item>, add up the <units> of its <events>.
    + {List|Keep} it only if that total is more than <total>.
    Count only <events> by <persons> aged <age> or over.
    {Ignore|Don't count} <events> whose status is '<status>'.
    {Show|Return} the <item>'s name, its <field> and its total <units>.
  sql: >-
    SELECT i.name, i.<field>, SUM(e.<units>) FROM <items> i JOIN <events> e ON e.<item>_id = i.id
    JOIN <persons> p ON p.id = e.<person>_id WHERE p.age >= <age> AND e.status != '<status>'
    GROUP BY i.id HAVING SUM(e.<units>) > <total>
  changes: {age: the minimum age, status: the status to ignore = '#', total: the total to exceed,
    field: the column after the name}

without-match:
  slots: {business: businesses, age: 40..66 by 2, least: 3..8, status: statuses, city: cities,
    field: &contact [email, city, age]}
  shards: |
    I'm looking for <persons> who have never had a large <event>.
    + Large means <least> <units> or more.
    A <event> whose status is '<status>' {doesn't count|should be ignored}.
    {Consider|Include} only <persons> younger than <age>.
    {Leave out|Skip} anyone who lives in <city>.
    {Show|Give me} just each one's name and <field>.
  sql: >-
    SELECT name, <field> FROM <persons> WHERE age < <age> AND city != '<city>' AND id NOT IN
    (SELECT <person>_id FROM <events> WHERE <units> >= <least> AND status != '<status>')
  changes: {least: the number of <units> that counts as large, status: the status to ignore = '#',
    age: the age limit, city: the city to leave out, field: the column beside the name}

against-benchmark:
  slots: {business: businesses, measure: measures, other: measures, kind: groups, benchmark: groups,
    side: [above = >, below = <], limit: 20..100 by 5, field: fields}
  shards: |
    I want to find <items> that stand out by their <measure>.
    A <item>'s <measure> must be <side> a benchmark.
    + The benchmark is the average <measure> of all <items> whose <group> is '<benchmark>', listed or not.
    List only <items> whose <other> is at least <limit>.
    Don't list any <item> whose <group> is '<kind>'.
    {Show|Return} just the name and the <field>.
  sql: >-
    SELECT name, <field> FROM <items> WHERE <other> >= <limit> AND <group> != '<kind>'
    AND <measure> <side.2> (SELECT AVG(<measure>) FROM <items> WHERE <group> = '<benchmark>')
  changes: {benchmark: the benchmark's <group> = '#', kind: the <group> to leave out = '#',
    limit: the minimum <other>, field: the column beside the name}

distinct-count:
  slots: {business: businesses, kind: groups, day: past_dates, status: statuses, age: *ages}
  shards: |
    How many different <persons> have had a certain kind of <event>?
    The <item>'s <group> must not be '<kind>'.
    The <event> must be dated before <day>.
    The <event>'s status must be '<status>'.
    Count only <persons> who are older than <age>.
    {Return|I want} a single number, with nobody counted twice.
  sql: >-
    SELECT COUNT(DISTINCT p.id) FROM <persons> p JOIN <events> e ON e.<person>_id = p.id
    JOIN <items> i ON i.id = e.<item>_id
    WHERE i.<group> != '<kind>' AND e.date < '<day.2>' AND e.status = '<status>' AND p.age > <age>
  changes: {kind: the <group> to leave out = '#', day: the cut-off date, status: the status = '#',
    age: the age limit}

both-cities:
  slots: {business: businesses, first: cities, second: cities, least: 2..6, status: statuses, limit: 15..90 by 5}
  shards: |
    Which <items> appeal to <persons> in both of two cities?
    A <item> needs a <event> by someone from <first>, and also one by someone from <second>.
    A <event> counts only if it is for at least <least> <units>.
    {Ignore|Don't count} <events> whose status is '<status>'.
    {Consider|Include} only <items> whose <size> is more than <limit>.
    {List|Return} just the names of the <items>, each once.
  sql: >-
    SELECT i.name FROM <items> i JOIN <events> e ON e.<item>_id = i.id JOIN <persons> p ON p.id = e.<person>_id
    WHERE i.<size> > <limit> AND p.city IN ('<first>', '<second>') AND e.<units> >= <least>
    AND e.status != '<status>' GROUP BY i.id HAVING COUNT(DISTINCT p.city) = 2
  changes: {first: one of the cities, least: the minimum number of <units>, status: the status to ignore = '#',
    limit: the limit on <size>}

either-reason:
  slots: {business: businesses, city: cities, age: 44..66 by 2, status: statuses, least: 6..9, field: *contact}
  shards: |
    I need a mailing list of <persons> who qualify in either of two ways.
    One way to qualify is to live in <city>.
    + For that way alone, the person must also be under <age>.
    + The other way is to have a <event> for at least <least> <units>.
    + That <event>'s status has to be '<status>'.
    {Show|Give me} the name and the <field>, one row for each person.
  sql: >-
    SELECT name, <field> FROM <persons> WHERE (city = '<city>' AND age < <age>)
    OR id IN (SELECT <person>_id FROM <events> WHERE <units> >= <least> AND status = '<status>')
  changes: {city: the city, age: the age limit, least: the minimum number of <units>,
    status: the status = '#', field: the column beside the name}

value-by-city:
  slots: {business: businesses, status: statuses, day: past_dates, kind: groups, most: 4..8}
  shards: |
    I want the value of our <events>, broken down by the <person>'s city.
    The value of a <event> is its <units> times the <item>'s price.
    Use only <events> whose status is '<status>'.
    {Stop at|Go up to} <day>, that day included.
    {Leave out|Ignore} <events> for more than <most> <units>.
    Don't count <items> whose <group> is '<kind>'.
    {Show|Return} the city and its total value, for the cities that have any.
  sql: >-
    SELECT p.city, SUM(e.<units> * i.price) FROM <events> e JOIN <persons> p ON p.id = e.<person>_id
    JOIN <items> i ON i.id = e.<item>_id WHERE e.status = '<status>' AND e.date <= '<day.2>'
    AND e.<units> <= <most> AND i.<group> != '<kind>' GROUP BY p.city
  changes: {status: the status = '#', day: the last date, most: the maximum number of <units>,
    kind: the <group> to leave out = '#'}

counts-with-zeros:
  slots: {business: businesses, city: cities, status: statuses, day: past_dates, age: 20..40 by 2}
  shards: |
    I want to see how many <events> some of our <persons> have had.
    {List|Cover} the <persons> who live in <city>.
    {Skip|Leave out} anyone younger than <age>.
    Count only <events> whose status is '<status>'.
    A <event> counts only if it is dated after <day>.
    {Show|Return} each name with its count.
    + Those with none must still appear, with a zero.
  sql: >-
    SELECT p.name, COUNT(e.id) FROM <persons> p LEFT JOIN <events> e ON e.<person>_id = p.id
    AND e.status = '<status>' AND e.date > '<day.2>' WHERE p.city = '<city>' AND p.age >= <age> GROUP BY p.id
  changes: {city: the city, age: the minimum age, status: the status = '#', day: the cut-off date}

latest-rows:
  slots: {business: businesses, kind: groups, least: 2..7, top: 3..8, status: statuses, field: *contact}
  shards: |
    {Show me|I'd like to see} our most recent <events> of a certain kind, newest first.
    The <item>'s <group> must be '<kind>'.
    Each <event> must be for more than <least> <units>.
    {Skip|Leave out} <events> whose status is '<status>'.
    {Cut|Limit} the final list to <top> rows.
    {Show|Return} just the date and the <person>'s <field>.
  sql: >-
    SELECT e.date, p.<field> FROM <events> e JOIN <persons> p ON p.id = e.<person>_id
    JOIN <items> i ON i.id = e.<item>_id WHERE i.<group> = '<kind>' AND e.<units> > <least>
    AND e.status != '<status>' ORDER BY e.date DESC LIMIT <top>
  changes: {kind: the <group> = '#', least: the number of <units> to exceed, top: the number of rows,
    status: the status to leave out = '#', field: the <person>'s column to show}

spread:
  slots: {business: businesses, measure: measures, city: cities, least: 2..7, day: past_dates}
  shards: |
    How widely does <measure> vary among the <items> in certain <events>?
    {I want|Return} one number: the highest <measure> minus the lowest.
    The <events> must be by <persons> from <city>.
    {Use|Consider} only <events> for at least <least> <units>.
    The <events> must be dated <day> or later.
  sql: >-
    SELECT MAX(i.<measure>) - MIN(i.<measure>) FROM <items> i JOIN <events> e ON e.<item>_id = i.id
    JOIN <persons> p ON p.id = e.<person>_id
    WHERE p.city = '<city>' AND e.<units> >= <least> AND e.date >= '<day.2>'
  changes: {city: the city, least: the minimum number of <units>, day: the earliest date}
