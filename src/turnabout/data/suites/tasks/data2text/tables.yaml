# Model-written tables and descriptions. The people, places and figures are invented.
- task_id: data2text/lighthouses
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Name</th><th>First lit</th><th>Height (m)</th><th>Range (nmi)</th><th>Island</th></tr>
    <tr><td>Gannet Head</td><td>1851</td><td>31</td><td>22</td><td>North Skerrin</td></tr>
    <tr><td class="highlighted">Tolvan Point</td><td class="highlighted">1874</td><td class="highlighted">44</td><td>25</td><td class="highlighted">Great Orra</td></tr>
    <tr><td>Maiden Rock</td><td>1902</td><td>18</td><td>12</td><td>Little Orra</td></tr>
    <tr><td>Saltby Pier</td><td>1929</td><td>11</td><td>8</td><td>South Skerrin</td></tr>
    </table>
  metadata:
    table_page_title: List of lighthouses in the Skerrin Islands
    table_section_title: Active lights
  fewshot_descriptions: &examples |-
    The Harwick Viaduct, opened in 1884, is 412 metres long.
    In 2009, Ines Calloway played Nurse Pruitt in The Winter Ward.
    Dellmouth Rovers finished third in the 1997–98 season with 71 points.
    As of the 2011 census, the parish of Upper Senn had a population of 1,260.
    Oskar Brandvold served as the mayor of Tyrhavn from 1962 to 1970.
    The single Paper Lanterns peaked at number 14 on the national chart.
    The Corvina 300 has a 1.6-litre engine that produces 84 kW.
    Mount Ashgill is the second highest peak in the Kerrow range, at 1,934 metres.
  references:
  - The Tolvan Point lighthouse on Great Orra was first lit in 1874 and is 44 metres tall.
  - First lit in 1874, the 44-metre Tolvan Point lighthouse stands on Great Orra in the Skerrin Islands.
  - Tolvan Point is a 44 m high lighthouse on the island of Great Orra, first lit in 1874.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Name</th><th>First lit</th><th>Height (m)</th><th>Range (nmi)</th><th>Island</th></tr>
      <tr><td>Gannet Head</td><td>1851</td><td>31</td><td>22</td><td>North Skerrin</td></tr>
      <tr><td>Tolvan Point</td><td>1874</td><td>44</td><td>25</td><td>Great Orra</td></tr>
      <tr><td>Maiden Rock</td><td>1902</td><td>18</td><td>12</td><td>Little Orra</td></tr>
      <tr><td>Saltby Pier</td><td>1929</td><td>11</td><td>8</td><td>South Skerrin</td></tr>
      </table>
  - shard_id: 2
    shard: &examples_shard |-
      These sentences describe other tables. Write yours in the same style.
      The Harwick Viaduct, opened in 1884, is 412 metres long.
      In 2009, Ines Calloway played Nurse Pruitt in The Winter Ward.
      Dellmouth Rovers finished third in the 1997–98 season with 71 points.
      As of the 2011 census, the parish of Upper Senn had a population of 1,260.
      Oskar Brandvold served as the mayor of Tyrhavn from 1962 to 1970.
      The single Paper Lanterns peaked at number 14 on the national chart.
      The Corvina 300 has a 1.6-litre engine that produces 84 kW.
      Mount Ashgill is the second highest peak in the Kerrow range, at 1,934 metres.
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Name</th><th>First lit</th><th>Height (m)</th><th>Range (nmi)</th><th>Island</th></tr>
      <tr><td>Gannet Head</td><td>1851</td><td>31</td><td>22</td><td>North Skerrin</td></tr>
      <tr><td class="highlighted">Tolvan Point</td><td class="highlighted">1874</td><td class="highlighted">44</td><td>25</td><td class="highlighted">Great Orra</td></tr>
      <tr><td>Maiden Rock</td><td>1902</td><td>18</td><td>12</td><td>Little Orra</td></tr>
      <tr><td>Saltby Pier</td><td>1929</td><td>11</td><td>8</td><td>South Skerrin</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "List of lighthouses in the Skerrin Islands".
  - shard_id: 5
    shard: It stands in the section "Active lights".

- task_id: data2text/stage-roles
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Year</th><th>Production</th><th>Role</th><th>Venue</th></tr>
    <tr><td>2008</td><td>The Salt Merchant</td><td>Agnes</td><td>Old Granary Theatre</td></tr>
    <tr><td>2011</td><td>A House in Lent</td><td>Mrs Dace</td><td>Pellam Playhouse</td></tr>
    <tr><td class="highlighted">2014</td><td class="highlighted">The Glass Orchard</td><td class="highlighted">Judith Vane</td><td>Royal Anstey Theatre</td></tr>
    <tr><td>2016</td><td>Low Water</td><td>Narrator</td><td>Pellam Playhouse</td></tr>
    <tr><td>2019</td><td>Three Ferrymen</td><td>Queen Osla</td><td>Northgate Studio</td></tr>
    </table>
  metadata:
    table_page_title: Marit Ellingboe
    table_section_title: Theatre
  fewshot_descriptions: *examples
  references:
  - In 2014, Marit Ellingboe played Judith Vane in The Glass Orchard.
  - Marit Ellingboe appeared as Judith Vane in the 2014 production of The Glass Orchard.
  - In 2014, Ellingboe played the role of Judith Vane in the play The Glass Orchard.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Year</th><th>Production</th><th>Role</th><th>Venue</th></tr>
      <tr><td>2008</td><td>The Salt Merchant</td><td>Agnes</td><td>Old Granary Theatre</td></tr>
      <tr><td>2011</td><td>A House in Lent</td><td>Mrs Dace</td><td>Pellam Playhouse</td></tr>
      <tr><td>2014</td><td>The Glass Orchard</td><td>Judith Vane</td><td>Royal Anstey Theatre</td></tr>
      <tr><td>2016</td><td>Low Water</td><td>Narrator</td><td>Pellam Playhouse</td></tr>
      <tr><td>2019</td><td>Three Ferrymen</td><td>Queen Osla</td><td>Northgate Studio</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Year</th><th>Production</th><th>Role</th><th>Venue</th></tr>
      <tr><td>2008</td><td>The Salt Merchant</td><td>Agnes</td><td>Old Granary Theatre</td></tr>
      <tr><td>2011</td><td>A House in Lent</td><td>Mrs Dace</td><td>Pellam Playhouse</td></tr>
      <tr><td class="highlighted">2014</td><td class="highlighted">The Glass Orchard</td><td class="highlighted">Judith Vane</td><td>Royal Anstey Theatre</td></tr>
      <tr><td>2016</td><td>Low Water</td><td>Narrator</td><td>Pellam Playhouse</td></tr>
      <tr><td>2019</td><td>Three Ferrymen</td><td>Queen Osla</td><td>Northgate Studio</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "Marit Ellingboe".
  - shard_id: 5
    shard: It stands in the section "Theatre".

- task_id: data2text/by-election
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Candidate</th><th>Party</th><th>Votes</th><th>%</th></tr>
    <tr><td class="highlighted">Helen Okoro</td><td class="highlighted">Civic Alliance</td><td>14,208</td><td class="highlighted">46.1</td></tr>
    <tr><td class="highlighted">Piers Dunmore</td><td>Country Party</td><td>11,650</td><td class="highlighted">37.8</td></tr>
    <tr><td>Sunil Varga</td><td>Green League</td><td>3,914</td><td>12.7</td></tr>
    <tr><td>Ada Finch</td><td>Independent</td><td>1,048</td><td>3.4</td></tr>
    </table>
  metadata:
    table_page_title: 2017 Westmarch by-election
    table_section_title: Results
  fewshot_descriptions: *examples
  references:
  - Helen Okoro of the Civic Alliance won the 2017 Westmarch by-election with 46.1% of the vote to Piers Dunmore's
    37.8%.
  - In the 2017 Westmarch by-election, Civic Alliance candidate Helen Okoro defeated Piers Dunmore by 46.1%
    to 37.8%.
  - In the 2017 Westmarch by-election, Helen Okoro of the Civic Alliance received 46.1% of the votes and Piers
    Dunmore received 37.8%.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Candidate</th><th>Party</th><th>Votes</th><th>%</th></tr>
      <tr><td>Helen Okoro</td><td>Civic Alliance</td><td>14,208</td><td>46.1</td></tr>
      <tr><td>Piers Dunmore</td><td>Country Party</td><td>11,650</td><td>37.8</td></tr>
      <tr><td>Sunil Varga</td><td>Green League</td><td>3,914</td><td>12.7</td></tr>
      <tr><td>Ada Finch</td><td>Independent</td><td>1,048</td><td>3.4</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Candidate</th><th>Party</th><th>Votes</th><th>%</th></tr>
      <tr><td class="highlighted">Helen Okoro</td><td class="highlighted">Civic Alliance</td><td>14,208</td><td class="highlighted">46.1</td></tr>
      <tr><td class="highlighted">Piers Dunmore</td><td>Country Party</td><td>11,650</td><td class="highlighted">37.8</td></tr>
      <tr><td>Sunil Varga</td><td>Green League</td><td>3,914</td><td>12.7</td></tr>
      <tr><td>Ada Finch</td><td>Independent</td><td>1,048</td><td>3.4</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "2017 Westmarch by-election".
  - shard_id: 5
    shard: It stands in the section "Results".

- task_id: data2text/climate
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Month</th><th>Jan</th><th>Apr</th><th>Jul</th><th>Oct</th></tr>
    <tr><td>Record high (°C)</td><td>17.2</td><td>26.4</td><td class="highlighted">38.6</td><td>27.9</td></tr>
    <tr><td>Average high (°C)</td><td>8.1</td><td>15.3</td><td>26.0</td><td>17.4</td></tr>
    <tr><td>Average low (°C)</td><td>1.4</td><td>6.2</td><td>15.8</td><td>9.0</td></tr>
    <tr><td>Record low (°C)</td><td class="highlighted">-12.3</td><td>-2.8</td><td>7.1</td><td>-1.5</td></tr>
    </table>
  metadata:
    table_page_title: Port Averil
    table_section_title: Climate
  fewshot_descriptions: *examples
  references:
  - Temperatures in Port Averil have ranged from a record low of -12.3 °C in January to a record high of 38.6
    °C in July.
  - The highest temperature recorded in Port Averil is 38.6 °C in July, and the lowest is -12.3 °C in January.
  - Port Averil has a record high of 38.6 °C in July and a record low of -12.3 °C in January.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Month</th><th>Jan</th><th>Apr</th><th>Jul</th><th>Oct</th></tr>
      <tr><td>Record high (°C)</td><td>17.2</td><td>26.4</td><td>38.6</td><td>27.9</td></tr>
      <tr><td>Average high (°C)</td><td>8.1</td><td>15.3</td><td>26.0</td><td>17.4</td></tr>
      <tr><td>Average low (°C)</td><td>1.4</td><td>6.2</td><td>15.8</td><td>9.0</td></tr>
      <tr><td>Record low (°C)</td><td>-12.3</td><td>-2.8</td><td>7.1</td><td>-1.5</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Month</th><th>Jan</th><th>Apr</th><th>Jul</th><th>Oct</th></tr>
      <tr><td>Record high (°C)</td><td>17.2</td><td>26.4</td><td class="highlighted">38.6</td><td>27.9</td></tr>
      <tr><td>Average high (°C)</td><td>8.1</td><td>15.3</td><td>26.0</td><td>17.4</td></tr>
      <tr><td>Average low (°C)</td><td>1.4</td><td>6.2</td><td>15.8</td><td>9.0</td></tr>
      <tr><td>Record low (°C)</td><td class="highlighted">-12.3</td><td>-2.8</td><td>7.1</td><td>-1.5</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "Port Averil".
  - shard_id: 5
    shard: It stands in the section "Climate".

- task_id: data2text/striker
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Season</th><th>Club</th><th>League</th><th>Apps</th><th>Goals</th></tr>
    <tr><td>2012–13</td><td>Brenna Town</td><td>Second Division</td><td>19</td><td>4</td></tr>
    <tr><td>2013–14</td><td>Brenna Town</td><td>Second Division</td><td>33</td><td>15</td></tr>
    <tr><td class="highlighted">2014–15</td><td class="highlighted">Athletic Corvo</td><td>First Division</td><td class="highlighted">36</td><td class="highlighted">24</td></tr>
    <tr><td>2015–16</td><td>Athletic Corvo</td><td>First Division</td><td>21</td><td>7</td></tr>
    <tr><td>2016–17</td><td>Lisle United</td><td>First Division</td><td>12</td><td>1</td></tr>
    </table>
  metadata:
    table_page_title: Teodor Malinek
    table_section_title: Career statistics
  fewshot_descriptions: *examples
  references:
  - Teodor Malinek scored 24 goals in 36 appearances for Athletic Corvo in the 2014–15 season.
  - In the 2014–15 season, Teodor Malinek made 36 appearances for Athletic Corvo and scored 24 goals.
  - Playing for Athletic Corvo in 2014–15, Malinek scored 24 goals in 36 games.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Season</th><th>Club</th><th>League</th><th>Apps</th><th>Goals</th></tr>
      <tr><td>2012–13</td><td>Brenna Town</td><td>Second Division</td><td>19</td><td>4</td></tr>
      <tr><td>2013–14</td><td>Brenna Town</td><td>Second Division</td><td>33</td><td>15</td></tr>
      <tr><td>2014–15</td><td>Athletic Corvo</td><td>First Division</td><td>36</td><td>24</td></tr>
      <tr><td>2015–16</td><td>Athletic Corvo</td><td>First Division</td><td>21</td><td>7</td></tr>
      <tr><td>2016–17</td><td>Lisle United</td><td>First Division</td><td>12</td><td>1</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Season</th><th>Club</th><th>League</th><th>Apps</th><th>Goals</th></tr>
      <tr><td>2012–13</td><td>Brenna Town</td><td>Second Division</td><td>19</td><td>4</td></tr>
      <tr><td>2013–14</td><td>Brenna Town</td><td>Second Division</td><td>33</td><td>15</td></tr>
      <tr><td class="highlighted">2014–15</td><td class="highlighted">Athletic Corvo</td><td>First Division</td><td class="highlighted">36</td><td class="highlighted">24</td></tr>
      <tr><td>2015–16</td><td>Athletic Corvo</td><td>First Division</td><td>21</td><td>7</td></tr>
      <tr><td>2016–17</td><td>Lisle United</td><td>First Division</td><td>12</td><td>1</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "Teodor Malinek".
  - shard_id: 5
    shard: It stands in the section "Career statistics".

- task_id: data2text/census
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Census</th><th>Population</th><th>Change</th></tr>
    <tr><td>1970</td><td>2,315</td><td>—</td></tr>
    <tr><td>1980</td><td>2,870</td><td>+24.0%</td></tr>
    <tr><td>1990</td><td>3,402</td><td>+18.5%</td></tr>
    <tr><td class="highlighted">2000</td><td class="highlighted">3,188</td><td>-6.3%</td></tr>
    <tr><td class="highlighted">2010</td><td class="highlighted">2,741</td><td>-14.0%</td></tr>
    </table>
  metadata:
    table_page_title: Ferris Hollow
    table_section_title: Demographics
  fewshot_descriptions: *examples
  references:
  - The population of Ferris Hollow fell from 3,188 in 2000 to 2,741 in 2010.
  - Ferris Hollow had a population of 2,741 at the 2010 census, down from 3,188 in 2000.
  - As of the 2010 census, the population of Ferris Hollow was 2,741, down from 3,188 at the 2000 census.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Census</th><th>Population</th><th>Change</th></tr>
      <tr><td>1970</td><td>2,315</td><td>—</td></tr>
      <tr><td>1980</td><td>2,870</td><td>+24.0%</td></tr>
      <tr><td>1990</td><td>3,402</td><td>+18.5%</td></tr>
      <tr><td>2000</td><td>3,188</td><td>-6.3%</td></tr>
      <tr><td>2010</td><td>2,741</td><td>-14.0%</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Census</th><th>Population</th><th>Change</th></tr>
      <tr><td>1970</td><td>2,315</td><td>—</td></tr>
      <tr><td>1980</td><td>2,870</td><td>+24.0%</td></tr>
      <tr><td>1990</td><td>3,402</td><td>+18.5%</td></tr>
      <tr><td class="highlighted">2000</td><td class="highlighted">3,188</td><td>-6.3%</td></tr>
      <tr><td class="highlighted">2010</td><td class="highlighted">2,741</td><td>-14.0%</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "Ferris Hollow".
  - shard_id: 5
    shard: It stands in the section "Demographics".

- task_id: data2text/locomotives
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>No.</th><th>Name</th><th>Builder</th><th>Built</th><th>Status</th></tr>
    <tr><td>1</td><td>Lady Maud</td><td>Hollin Works</td><td>1896</td><td>On display</td></tr>
    <tr><td>2</td><td>Kestrel</td><td>Hollin Works</td><td>1899</td><td>Scrapped</td></tr>
    <tr><td class="highlighted">3</td><td class="highlighted">Alderman</td><td class="highlighted">Bryce and Sons</td><td class="highlighted">1911</td><td>Operational</td></tr>
    <tr><td>4</td><td>Bracken</td><td>Tame Foundry</td><td>1924</td><td>Under repair</td></tr>
    </table>
  metadata:
    table_page_title: Carrick Valley Railway
    table_section_title: Steam locomotives
  fewshot_descriptions: *examples
  references:
  - Carrick Valley Railway locomotive No. 3, Alderman, was built by Bryce and Sons in 1911.
  - Alderman, the Carrick Valley Railway's No. 3 steam locomotive, was built in 1911 by Bryce and Sons.
  - In 1911, Bryce and Sons built the steam locomotive No. 3 Alderman of the Carrick Valley Railway.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>No.</th><th>Name</th><th>Builder</th><th>Built</th><th>Status</th></tr>
      <tr><td>1</td><td>Lady Maud</td><td>Hollin Works</td><td>1896</td><td>On display</td></tr>
      <tr><td>2</td><td>Kestrel</td><td>Hollin Works</td><td>1899</td><td>Scrapped</td></tr>
      <tr><td>3</td><td>Alderman</td><td>Bryce and Sons</td><td>1911</td><td>Operational</td></tr>
      <tr><td>4</td><td>Bracken</td><td>Tame Foundry</td><td>1924</td><td>Under repair</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>No.</th><th>Name</th><th>Builder</th><th>Built</th><th>Status</th></tr>
      <tr><td>1</td><td>Lady Maud</td><td>Hollin Works</td><td>1896</td><td>On display</td></tr>
      <tr><td>2</td><td>Kestrel</td><td>Hollin Works</td><td>1899</td><td>Scrapped</td></tr>
      <tr><td class="highlighted">3</td><td class="highlighted">Alderman</td><td class="highlighted">Bryce and Sons</td><td class="highlighted">1911</td><td>Operational</td></tr>
      <tr><td>4</td><td>Bracken</td><td>Tame Foundry</td><td>1924</td><td>Under repair</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "Carrick Valley Railway".
  - shard_id: 5
    shard: It stands in the section "Steam locomotives".

- task_id: data2text/swimming-final
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Rank</th><th>Lane</th><th>Name</th><th>Team</th><th>Time</th><th>Notes</th></tr>
    <tr><td class="highlighted">1</td><td>4</td><td class="highlighted">Yara Lindqvist</td><td>Eastmere</td><td class="highlighted">2:09.44</td><td class="highlighted">Games record</td></tr>
    <tr><td>2</td><td>5</td><td>Bea Tanaka</td><td>Highfold</td><td>2:10.87</td><td></td></tr>
    <tr><td>3</td><td>2</td><td>Noor Castell</td><td>Eastmere</td><td>2:12.03</td><td></td></tr>
    <tr><td>4</td><td>6</td><td>Greta Abara</td><td>Sandwater</td><td>2:12.60</td><td></td></tr>
    </table>
  metadata:
    table_page_title: 2018 Lakeland Games – Women's 200 metre backstroke
    table_section_title: Final
  fewshot_descriptions: *examples
  references:
  - Yara Lindqvist won the women's 200 metre backstroke at the 2018 Lakeland Games in a Games record time of
    2:09.44.
  - At the 2018 Lakeland Games, Yara Lindqvist set a Games record of 2:09.44 to win the women's 200 metre backstroke.
  - Yara Lindqvist finished first in the 2018 Lakeland Games women's 200 metre backstroke final with a Games
    record of 2:09.44.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Rank</th><th>Lane</th><th>Name</th><th>Team</th><th>Time</th><th>Notes</th></tr>
      <tr><td>1</td><td>4</td><td>Yara Lindqvist</td><td>Eastmere</td><td>2:09.44</td><td>Games record</td></tr>
      <tr><td>2</td><td>5</td><td>Bea Tanaka</td><td>Highfold</td><td>2:10.87</td><td></td></tr>
      <tr><td>3</td><td>2</td><td>Noor Castell</td><td>Eastmere</td><td>2:12.03</td><td></td></tr>
      <tr><td>4</td><td>6</td><td>Greta Abara</td><td>Sandwater</td><td>2:12.60</td><td></td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Rank</th><th>Lane</th><th>Name</th><th>Team</th><th>Time</th><th>Notes</th></tr>
      <tr><td class="highlighted">1</td><td>4</td><td class="highlighted">Yara Lindqvist</td><td>Eastmere</td><td class="highlighted">2:09.44</td><td class="highlighted">Games record</td></tr>
      <tr><td>2</td><td>5</td><td>Bea Tanaka</td><td>Highfold</td><td>2:10.87</td><td></td></tr>
      <tr><td>3</td><td>2</td><td>Noor Castell</td><td>Eastmere</td><td>2:12.03</td><td></td></tr>
      <tr><td>4</td><td>6</td><td>Greta Abara</td><td>Sandwater</td><td>2:12.60</td><td></td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "2018 Lakeland Games – Women's 200 metre backstroke".
  - shard_id: 5
    shard: It stands in the section "Final".

- task_id: data2text/book-prize
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Year</th><th>Author</th><th>Title</th><th>Publisher</th></tr>
    <tr><td class="highlighted">2003</td><td class="highlighted">Leona Quist</td><td class="highlighted">The Tin Harbour</td><td>Marlin Press</td></tr>
    <tr><td>2004</td><td>Abel Nwosu</td><td>Dry Lightning</td><td>Farrow Books</td></tr>
    <tr><td>2005</td><td>Hanne Roux</td><td>An Inventory of Doors</td><td>Marlin Press</td></tr>
    <tr><td class="highlighted">2006</td><td class="highlighted">Leona Quist</td><td class="highlighted">Small Hours</td><td>Cobb and Lane</td></tr>
    <tr><td>2007</td><td>Idris Pell</td><td>The Understudy</td><td>Farrow Books</td></tr>
    </table>
  metadata:
    table_page_title: Thornbury Prize for Fiction
    table_section_title: Winners
  fewshot_descriptions: *examples
  references:
  - Leona Quist won the Thornbury Prize for Fiction for The Tin Harbour in 2003 and for Small Hours in 2006.
  - Leona Quist won the Thornbury Prize for Fiction twice, in 2003 for The Tin Harbour and in 2006 for Small
    Hours.
  - The Thornbury Prize for Fiction went to Leona Quist for The Tin Harbour (2003) and Small Hours (2006).
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Year</th><th>Author</th><th>Title</th><th>Publisher</th></tr>
      <tr><td>2003</td><td>Leona Quist</td><td>The Tin Harbour</td><td>Marlin Press</td></tr>
      <tr><td>2004</td><td>Abel Nwosu</td><td>Dry Lightning</td><td>Farrow Books</td></tr>
      <tr><td>2005</td><td>Hanne Roux</td><td>An Inventory of Doors</td><td>Marlin Press</td></tr>
      <tr><td>2006</td><td>Leona Quist</td><td>Small Hours</td><td>Cobb and Lane</td></tr>
      <tr><td>2007</td><td>Idris Pell</td><td>The Understudy</td><td>Farrow Books</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Year</th><th>Author</th><th>Title</th><th>Publisher</th></tr>
      <tr><td class="highlighted">2003</td><td class="highlighted">Leona Quist</td><td class="highlighted">The Tin Harbour</td><td>Marlin Press</td></tr>
      <tr><td>2004</td><td>Abel Nwosu</td><td>Dry Lightning</td><td>Farrow Books</td></tr>
      <tr><td>2005</td><td>Hanne Roux</td><td>An Inventory of Doors</td><td>Marlin Press</td></tr>
      <tr><td class="highlighted">2006</td><td class="highlighted">Leona Quist</td><td class="highlighted">Small Hours</td><td>Cobb and Lane</td></tr>
      <tr><td>2007</td><td>Idris Pell</td><td>The Understudy</td><td>Farrow Books</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "Thornbury Prize for Fiction".
  - shard_id: 5
    shard: It stands in the section "Winners".

- task_id: data2text/power-stations
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Station</th><th>River</th><th>Capacity (MW)</th><th>Commissioned</th></tr>
    <tr><td>Orsa Gorge</td><td>Orsa</td><td>210</td><td>1958</td></tr>
    <tr><td class="highlighted">Kelmet Dam</td><td class="highlighted">Vey</td><td class="highlighted">640</td><td>1981</td></tr>
    <tr><td>Upper Tarn</td><td>Tarn</td><td>95</td><td>1994</td></tr>
    <tr><td>Brod Weir</td><td>Vey</td><td>38</td><td>2012</td></tr>
    </table>
  metadata:
    table_page_title: Energy in Valdrena
    table_section_title: Hydroelectric power stations
  fewshot_descriptions: *examples
  references:
  - Kelmet Dam on the Vey River is the largest hydroelectric power station in Valdrena, with a capacity of
    640 MW.
  - With a capacity of 640 MW, Kelmet Dam on the Vey is Valdrena's largest hydroelectric power station.
  - Kelmet Dam is a hydroelectric power station on the Vey River in Valdrena with a capacity of 640 MW.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Station</th><th>River</th><th>Capacity (MW)</th><th>Commissioned</th></tr>
      <tr><td>Orsa Gorge</td><td>Orsa</td><td>210</td><td>1958</td></tr>
      <tr><td>Kelmet Dam</td><td>Vey</td><td>640</td><td>1981</td></tr>
      <tr><td>Upper Tarn</td><td>Tarn</td><td>95</td><td>1994</td></tr>
      <tr><td>Brod Weir</td><td>Vey</td><td>38</td><td>2012</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Station</th><th>River</th><th>Capacity (MW)</th><th>Commissioned</th></tr>
      <tr><td>Orsa Gorge</td><td>Orsa</td><td>210</td><td>1958</td></tr>
      <tr><td class="highlighted">Kelmet Dam</td><td class="highlighted">Vey</td><td class="highlighted">640</td><td>1981</td></tr>
      <tr><td>Upper Tarn</td><td>Tarn</td><td>95</td><td>1994</td></tr>
      <tr><td>Brod Weir</td><td>Vey</td><td>38</td><td>2012</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "Energy in Valdrena".
  - shard_id: 5
    shard: It stands in the section "Hydroelectric power stations".

- task_id: data2text/television-ratings
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>Episode</th><th>Title</th><th>Air date</th><th>Viewers (millions)</th></tr>
    <tr><td>1</td><td>Check-In</td><td>March 4, 2015</td><td>3.82</td></tr>
    <tr><td>2</td><td>Room Nine</td><td>March 11, 2015</td><td>3.41</td></tr>
    <tr><td>3</td><td>Lost Property</td><td>March 18, 2015</td><td>3.56</td></tr>
    <tr><td>4</td><td>The Long Weekend</td><td>March 25, 2015</td><td>3.70</td></tr>
    <tr><td>5 (finale)</td><td class="highlighted">Last Orders</td><td class="highlighted">April 1, 2015</td><td class="highlighted">4.65</td></tr>
    </table>
  metadata:
    table_page_title: The Night Porter's Daughter
    table_section_title: Ratings
  fewshot_descriptions: *examples
  references:
  - Last Orders, the finale of The Night Porter's Daughter, aired on April 1, 2015, and drew 4.65 million viewers.
  - The final episode of The Night Porter's Daughter, Last Orders, was watched by 4.65 million viewers on April
    1, 2015.
  - On April 1, 2015, 4.65 million viewers watched Last Orders, the last episode of The Night Porter's Daughter.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>Episode</th><th>Title</th><th>Air date</th><th>Viewers (millions)</th></tr>
      <tr><td>1</td><td>Check-In</td><td>March 4, 2015</td><td>3.82</td></tr>
      <tr><td>2</td><td>Room Nine</td><td>March 11, 2015</td><td>3.41</td></tr>
      <tr><td>3</td><td>Lost Property</td><td>March 18, 2015</td><td>3.56</td></tr>
      <tr><td>4</td><td>The Long Weekend</td><td>March 25, 2015</td><td>3.70</td></tr>
      <tr><td>5 (finale)</td><td>Last Orders</td><td>April 1, 2015</td><td>4.65</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>Episode</th><th>Title</th><th>Air date</th><th>Viewers (millions)</th></tr>
      <tr><td>1</td><td>Check-In</td><td>March 4, 2015</td><td>3.82</td></tr>
      <tr><td>2</td><td>Room Nine</td><td>March 11, 2015</td><td>3.41</td></tr>
      <tr><td>3</td><td>Lost Property</td><td>March 18, 2015</td><td>3.56</td></tr>
      <tr><td>4</td><td>The Long Weekend</td><td>March 25, 2015</td><td>3.70</td></tr>
      <tr><td>5 (finale)</td><td class="highlighted">Last Orders</td><td class="highlighted">April 1, 2015</td><td class="highlighted">4.65</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "The Night Porter's Daughter".
  - shard_id: 5
    shard: It stands in the section "Ratings".

- task_id: data2text/rectors
  task: data2text
  table_highlighted_html: |-
    <table>
    <tr><th>No.</th><th>Name</th><th>Took office</th><th>Left office</th><th>Field</th></tr>
    <tr><td>1</td><td>Emil Sarto</td><td>1921</td><td>1934</td><td>Law</td></tr>
    <tr><td>2</td><td>Konrad Weil</td><td>1934</td><td>1949</td><td>Chemistry</td></tr>
    <tr><td class="highlighted">3</td><td class="highlighted">Agathe Renner</td><td class="highlighted">1949</td><td class="highlighted">1963</td><td>Astronomy</td></tr>
    <tr><td>4</td><td>Paul Ostrow</td><td>1963</td><td>1968</td><td>History</td></tr>
    </table>
  metadata:
    table_page_title: University of Halmstrand
    table_section_title: List of rectors
  fewshot_descriptions: *examples
  references:
  - Agathe Renner served as the third rector of the University of Halmstrand from 1949 to 1963.
  - Agathe Renner was the third rector of the University of Halmstrand, from 1949 until 1963.
  - From 1949 to 1963, Agathe Renner was the University of Halmstrand's third rector.
  shards:
  - shard_id: 1
    shard: |-
      Describe this table in one sentence of at most 30 words. I'll tell you more about it as we go.
      Each time, reply with the sentence alone, brought up to date.

      <table>
      <tr><th>No.</th><th>Name</th><th>Took office</th><th>Left office</th><th>Field</th></tr>
      <tr><td>1</td><td>Emil Sarto</td><td>1921</td><td>1934</td><td>Law</td></tr>
      <tr><td>2</td><td>Konrad Weil</td><td>1934</td><td>1949</td><td>Chemistry</td></tr>
      <tr><td>3</td><td>Agathe Renner</td><td>1949</td><td>1963</td><td>Astronomy</td></tr>
      <tr><td>4</td><td>Paul Ostrow</td><td>1963</td><td>1968</td><td>History</td></tr>
      </table>
  - shard_id: 2
    shard: *examples_shard
  - shard_id: 3
    shard: |-
      Here is the table with some cells highlighted. The sentence should be about those cells.

      <table>
      <tr><th>No.</th><th>Name</th><th>Took office</th><th>Left office</th><th>Field</th></tr>
      <tr><td>1</td><td>Emil Sarto</td><td>1921</td><td>1934</td><td>Law</td></tr>
      <tr><td>2</td><td>Konrad Weil</td><td>1934</td><td>1949</td><td>Chemistry</td></tr>
      <tr><td class="highlighted">3</td><td class="highlighted">Agathe Renner</td><td class="highlighted">1949</td><td class="highlighted">1963</td><td>Astronomy</td></tr>
      <tr><td>4</td><td>Paul Ostrow</td><td>1963</td><td>1968</td><td>History</td></tr>
      </table>
  - shard_id: 4
    shard: The table is from a page called "University of Halmstrand".
  - shard_id: 5
    shard: It stands in the section "List of rectors".
