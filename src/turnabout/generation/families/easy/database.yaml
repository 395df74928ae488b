equal-text:
  slots: {business: businesses, column: columns, kind: groups}
  shards: |
    I need to look up some <items>.
    {Show|Return} only the <column> column.
    {I want|Keep} the <items> whose <group> is '<kind>'.
  question: '{Show|List|Get} the <column> of the <items> whose <group> is ''<kind>''.'
  sql: SELECT <column> FROM <items> WHERE <group> = '<kind>'
  changes: {column: the column to show, kind: the <group> = '#'}

number-limit:
  slots: {business: businesses, measure: measures, side: &sides [greater than = >, less than = <],
    limit: &limits 30..150 by 5}
  shards: |
    I need a list of some <items>.
    {Show|Return} only their names.
    {I want|Keep} the <items> whose <measure> is <side> <limit>.
  question: '{Show|List|Get} the names of the <items> whose <measure> is <side> <limit>.'
  sql: SELECT name FROM <items> WHERE <measure> <side.2> <limit>
  changes: {limit: the limit on <measure>}

count-rows:
  slots: {business: businesses, measure: measures, side: *sides, limit: *limits}
  shards: |
    I have a question about our <items>.
    {I just want to know how many there are|Return a single count}.
    Include only the <items> whose <measure> is <side> <limit>.
  question: '{How many <items> have a <measure> <side> <limit>?|Count the <items> whose <measure> is <side> <limit>.}'
  sql: SELECT COUNT(*) FROM <items> WHERE <measure> <side.2> <limit>
  changes: {limit: the limit on <measure>}

total:
  slots: {business: businesses, measure: measures, other: measures, side: *sides, limit: *limits}
  shards: |
    I need one figure about our <items>.
    {Give me|Return} the sum of the <measure> column.
    Include only the <items> whose <other> is <side> <limit>.
  question: What is the {total|sum of the} <measure> of the <items> whose <other> is <side> <limit>?
  sql: SELECT SUM(<measure>) FROM <items> WHERE <other> <side.2> <limit>
  changes: {limit: the limit on <other>}

average:
  slots: {business: businesses, measure: measures, kind: groups}
  shards: |
    I need an average for some of our <items>.
    {Take|Give me} the average <measure>.
    Include only the <items> whose <group> is '<kind>'.
  question: What is the average <measure> of the <items> whose <group> is '<kind>'?
  sql: SELECT AVG(<measure>) FROM <items> WHERE <group> = '<kind>'
  changes: {measure: the column to average, kind: the <group> = '#'}

extreme:
  slots: {business: businesses, measure: measures, end: [maximum = MAX, minimum = MIN], kind: groups}
  shards: |
    I need one value from the <items> table.
    {Find|Give me} the <end> <measure>.
    Look only at the <items> whose <group> is '<kind>'.
  question: What is the <end> <measure> of the <items> whose <group> is '<kind>'?
  sql: SELECT <end.2>(<measure>) FROM <items> WHERE <group> = '<kind>'
  changes: {measure: the column to look at, kind: the <group> = '#'}

by-id:
  slots: {business: businesses, field: fields, id: 1..24}
  shards: |
    I need to look up one <item>.
    {Show|Return} only its <field>.
    {Its id is <id>|It is the one with id <id>}.
  question: '{What is the <field> of the <item> with id <id>?|Show the <field> of the <item> whose id is <id>.}'
  sql: SELECT <field> FROM <items> WHERE id = <id>
  changes: {field: the column to show, id: the id}

by-name:
  slots: {business: businesses, field: fields, title: titles}
  shards: |
    I have a question about a particular <item>.
    {Tell me|Return} only its <field>.
    {Its name is|It is called} '<title>'.
  question: What is the <field> of the <item> {named|whose name is} '<title>'?
  sql: SELECT <field> FROM <items> WHERE name = '<title>'
  changes: {field: the column to show, title: the <item>'s name = '#'}

not-equal:
  slots: {business: businesses, column: columns, kind: groups}
  shards: |
    I need a list of most of our <items>.
    {Show|Return} only the <column> column.
    {Leave out|Skip} the <items> whose <group> is '<kind>'.
  question: '{Show|List|Get} the <column> of the <items> whose <group> is not ''<kind>''.'
  sql: SELECT <column> FROM <items> WHERE <group> != '<kind>'
  changes: {column: the column to show, kind: the <group> to leave out = '#'}

name-prefix:
  slots: {business: businesses, column: columns, letter: [A, B, C, D, E, F, H, M, S, W]}
  shards: |
    I'm searching our <items> by name.
    {Show|Return} only the <column> column.
    The name must {start|begin} with '<letter>'.
  question: '{Show|List|Get} the <column> of the <items> whose name starts with ''<letter>''.'
  sql: SELECT <column> FROM <items> WHERE name LIKE '<letter>%'
  changes: {column: the column to show, letter: the first letter = '#'}

in-range:
  slots: {business: businesses, measure: measures, low: 20..80 by 5, high: 90..160 by 5}
  shards: |
    I need the names of some <items>.
    Their <measure> must be at least <low>.
    Their <measure> must be at most <high>.
  question: '{Show|List} the names of the <items> whose <measure> is between <low> and <high>, inclusive.'
  sql: SELECT name FROM <items> WHERE <measure> >= <low> AND <measure> <= <high>
  changes: {low: the lower limit, high: the upper limit}

sorted-rows:
  slots: {business: businesses, measure: measures, way: [ascending = ASC, descending = DESC], kind: groups}
  shards: |
    I need the names of some <items>, in order.
    {Sort|Order} them by <measure>, <way>.
    {I want|Keep} only the <items> whose <group> is '<kind>'.
  question: List the names of the <items> whose <group> is '<kind>', ordered by <measure> <way>.
  sql: SELECT name FROM <items> WHERE <group> = '<kind>' ORDER BY <measure> <way.2>
  changes: {kind: the <group> = '#'}

whole-rows:
  slots: {business: businesses, measure: measures, side: [at least = >=, at most = <=], limit: *limits}
  shards: |
    I want to see some rows of the <items> table.
    {Show|Return} all of the columns.
    {I want|Keep} the <items> whose <measure> is <side> <limit>.
  question: '{Show|Get} all columns of the <items> whose <measure> is <side> <limit>.'
  sql: SELECT * FROM <items> WHERE <measure> <side.2> <limit>
  changes: {limit: the limit on <measure>}
