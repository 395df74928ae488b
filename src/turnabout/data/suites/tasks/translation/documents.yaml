# Model-written German texts with model-written translations. The names and figures are invented.
- task_id: translation/bridge-closure
  task: translation
  document_de: |-
    Brücke in Altenrode bleibt bis zum Herbst gesperrt
    Bei einer Prüfung im März haben Ingenieure Risse in zwei Pfeilern entdeckt.
    Seitdem müssen täglich rund 9000 Fahrzeuge einen Umweg von elf Kilometern fahren.
    Besonders hart trifft das die Geschäfte in der Altstadt.
    Ihr Umsatz ist nach Angaben des Gewerbevereins um ein Drittel gesunken.
    Die Stadt will nun eine Fähre für Fußgänger und Radfahrer einrichten.
    Sie soll ab Juni alle zwanzig Minuten verkehren.
    Die Reparatur wird voraussichtlich 4,2 Millionen Euro kosten.
  document_en: |-
    Bridge in Altenrode to remain closed until autumn
    During an inspection in March, engineers discovered cracks in two piers.
    Since then, around 9,000 vehicles a day have had to make a detour of eleven kilometres.
    This is hitting the shops in the old town particularly hard.
    According to the trade association, their sales have fallen by a third.
    The town now wants to set up a ferry for pedestrians and cyclists.
    It is to run every twenty minutes from June.
    The repair is expected to cost 4.2 million euros.
  shards:
  - shard_id: 1
    shard: |-
      Brücke in Altenrode bleibt bis zum Herbst gesperrt
      Bei einer Prüfung im März haben Ingenieure Risse in zwei Pfeilern entdeckt.
  - shard_id: 2
    shard: |-
      Seitdem müssen täglich rund 9000 Fahrzeuge einen Umweg von elf Kilometern fahren.
      Besonders hart trifft das die Geschäfte in der Altstadt.
  - shard_id: 3
    shard: |-
      Ihr Umsatz ist nach Angaben des Gewerbevereins um ein Drittel gesunken.
      Die Stadt will nun eine Fähre für Fußgänger und Radfahrer einrichten.
  - shard_id: 4
    shard: |-
      Sie soll ab Juni alle zwanzig Minuten verkehren.
      Die Reparatur wird voraussichtlich 4,2 Millionen Euro kosten.

- task_id: translation/lentil-soup
  task: translation
  document_de: |-
    Diese Linsensuppe reicht für vier Personen und ist in einer Stunde fertig.
    Zuerst zwei Karotten, eine Zwiebel und ein Stück Sellerie in kleine Würfel schneiden.
    Das Gemüse in etwas Butter anbraten, bis es leicht gebräunt ist.
    Dann 250 Gramm Linsen und einen Liter Brühe hinzufügen.
    Alles bei schwacher Hitze vierzig Minuten köcheln lassen und gelegentlich umrühren.
    Erst am Ende mit Salz, Pfeffer und einem Löffel Essig würzen.
    Am nächsten Tag schmeckt die Suppe noch besser.
  document_en: |-
    This lentil soup serves four people and is ready in an hour.
    First, cut two carrots, an onion and a piece of celery into small cubes.
    Fry the vegetables in a little butter until they are lightly browned.
    Then add 250 grams of lentils and one litre of stock.
    Let everything simmer over a low heat for forty minutes, stirring occasionally.
    Season with salt, pepper and a spoonful of vinegar only at the end.
    The soup tastes even better the next day.
  shards:
  - shard_id: 1
    shard: |-
      Diese Linsensuppe reicht für vier Personen und ist in einer Stunde fertig.
      Zuerst zwei Karotten, eine Zwiebel und ein Stück Sellerie in kleine Würfel schneiden.
  - shard_id: 2
    shard: |-
      Das Gemüse in etwas Butter anbraten, bis es leicht gebräunt ist.
      Dann 250 Gramm Linsen und einen Liter Brühe hinzufügen.
  - shard_id: 3
    shard: |-
      Alles bei schwacher Hitze vierzig Minuten köcheln lassen und gelegentlich umrühren.
      Erst am Ende mit Salz, Pfeffer und einem Löffel Essig würzen.
  - shard_id: 4
    shard: Am nächsten Tag schmeckt die Suppe noch besser.

- task_id: translation/notice-to-tenants
  task: translation
  document_de: |-
    Sehr geehrte Mieterinnen und Mieter,
    am Dienstag, dem 14. Mai, werden im ganzen Haus die Wasserzähler ausgetauscht.
    Das Wasser wird deshalb zwischen acht und dreizehn Uhr abgestellt.
    Die Handwerker benötigen Zugang zu Küche und Bad.
    Wer nicht zu Hause ist, kann seinen Schlüssel beim Hausmeister abgeben.
    Für einen zweiten Termin müssen wir leider 45 Euro berechnen.
    Bitte geben Sie uns bis Freitag Bescheid, wenn Sie Fragen haben.
  document_en: |-
    Dear tenants,
    On Tuesday, 14 May, the water meters will be replaced throughout the building.
    The water will therefore be turned off between 8 a.m. and 1 p.m.
    The workers will need access to the kitchen and bathroom.
    Anyone who is not at home can leave their key with the caretaker.
    Unfortunately, we have to charge 45 euros for a second appointment.
    Please let us know by Friday if you have any questions.
  shards:
  - shard_id: 1
    shard: |-
      Sehr geehrte Mieterinnen und Mieter,
      am Dienstag, dem 14. Mai, werden im ganzen Haus die Wasserzähler ausgetauscht.
  - shard_id: 2
    shard: |-
      Das Wasser wird deshalb zwischen acht und dreizehn Uhr abgestellt.
      Die Handwerker benötigen Zugang zu Küche und Bad.
  - shard_id: 3
    shard: |-
      Wer nicht zu Hause ist, kann seinen Schlüssel beim Hausmeister abgeben.
      Für einen zweiten Termin müssen wir leider 45 Euro berechnen.
  - shard_id: 4
    shard: Bitte geben Sie uns bis Freitag Bescheid, wenn Sie Fragen haben.

- task_id: translation/cup-match
  task: translation
  document_de: |-
    Außenseiter Lindach erreicht das Halbfinale
    Vor 3400 Zuschauern schlug die Mannschaft am Samstag den Titelverteidiger mit 2:1.
    Dabei hatten die Gäste schon nach sechs Minuten geführt.
    Kurz vor der Pause glich die Kapitänin mit einem Kopfball aus.
    In der zweiten Halbzeit hielt die junge Torhüterin einen Elfmeter.
    Das entscheidende Tor fiel erst in der Nachspielzeit.
    „Wir haben nie aufgehört, an uns zu glauben“, sagte die Trainerin nach dem Spiel.
    Der nächste Gegner wird am Montag ausgelost.
  document_en: |-
    Underdogs Lindach reach the semi-final
    In front of 3,400 spectators, the team beat the defending champions 2-1 on Saturday.
    Yet the visitors had taken the lead after just six minutes.
    Shortly before the break, the captain equalised with a header.
    In the second half, the young goalkeeper saved a penalty.
    The deciding goal did not come until stoppage time.
    "We never stopped believing in ourselves," the coach said after the match.
    The next opponent will be drawn on Monday.
  shards:
  - shard_id: 1
    shard: |-
      Außenseiter Lindach erreicht das Halbfinale
      Vor 3400 Zuschauern schlug die Mannschaft am Samstag den Titelverteidiger mit 2:1.
  - shard_id: 2
    shard: |-
      Dabei hatten die Gäste schon nach sechs Minuten geführt.
      Kurz vor der Pause glich die Kapitänin mit einem Kopfball aus.
  - shard_id: 3
    shard: |-
      In der zweiten Halbzeit hielt die junge Torhüterin einen Elfmeter.
      Das entscheidende Tor fiel erst in der Nachspielzeit.
  - shard_id: 4
    shard: |-
      „Wir haben nie aufgehört, an uns zu glauben“, sagte die Trainerin nach dem Spiel.
      Der nächste Gegner wird am Montag ausgelost.

- task_id: translation/bat-study
  task: translation
  document_de: |-
    Straßenlaternen verändern das Jagdverhalten von Fledermäusen.
    Zu diesem Ergebnis kommt eine Studie der Hochschule Werrenberg.
    Die Forscher zeichneten drei Sommer lang an sechzig Standorten die Rufe der Tiere auf.
    Schnelle Arten nutzten das Licht, weil es Insekten anlockt.
    Langsame Arten mieden dagegen beleuchtete Wege fast vollständig.
    Sie verloren dadurch bis zu vierzig Prozent ihres Jagdgebiets.
    Rotes Licht störte die Tiere deutlich weniger als weißes.
    Die Autoren empfehlen, Lampen in Parks nach Mitternacht auszuschalten.
    Eine weitere Untersuchung soll zeigen, ob die Tiere dann zurückkehren.
  document_en: |-
    Street lamps change the hunting behaviour of bats.
    That is the conclusion of a study by Werrenberg University.
    The researchers recorded the animals' calls at sixty sites over three summers.
    Fast species made use of the light because it attracts insects.
    Slow species, on the other hand, avoided lit paths almost completely.
    As a result, they lost up to forty percent of their hunting grounds.
    Red light disturbed the animals much less than white light.
    The authors recommend switching off lamps in parks after midnight.
    A further study is intended to show whether the animals then return.
  shards:
  - shard_id: 1
    shard: |-
      Straßenlaternen verändern das Jagdverhalten von Fledermäusen.
      Zu diesem Ergebnis kommt eine Studie der Hochschule Werrenberg.
  - shard_id: 2
    shard: |-
      Die Forscher zeichneten drei Sommer lang an sechzig Standorten die Rufe der Tiere auf.
      Schnelle Arten nutzten das Licht, weil es Insekten anlockt.
  - shard_id: 3
    shard: |-
      Langsame Arten mieden dagegen beleuchtete Wege fast vollständig.
      Sie verloren dadurch bis zu vierzig Prozent ihres Jagdgebiets.
  - shard_id: 4
    shard: |-
      Rotes Licht störte die Tiere deutlich weniger als weißes.
      Die Autoren empfehlen, Lampen in Parks nach Mitternacht auszuschalten.
  - shard_id: 5
    shard: Eine weitere Untersuchung soll zeigen, ob die Tiere dann zurückkehren.

- task_id: translation/kettle-review
  task: translation
  document_de: |-
    Ich habe diesen Wasserkocher vor einem halben Jahr gekauft.
    Am Anfang war ich sehr zufrieden, denn er ist leise und schnell.
    Nach drei Monaten ließ sich der Deckel nicht mehr richtig schließen.
    Außerdem wird der Griff so heiß, dass man ihn kaum anfassen kann.
    Der Kundendienst hat erst auf meine dritte Nachricht geantwortet.
    Immerhin habe ich das Geld inzwischen zurückbekommen, aber empfehlen kann ich das Gerät nicht.
  document_en: |-
    I bought this kettle six months ago.
    At first I was very satisfied, because it is quiet and fast.
    After three months, the lid would no longer close properly.
    In addition, the handle gets so hot that you can hardly touch it.
    Customer service did not reply until my third message.
    At least I have now got my money back, but I cannot recommend the appliance.
  shards:
  - shard_id: 1
    shard: |-
      Ich habe diesen Wasserkocher vor einem halben Jahr gekauft.
      Am Anfang war ich sehr zufrieden, denn er ist leise und schnell.
  - shard_id: 2
    shard: |-
      Nach drei Monaten ließ sich der Deckel nicht mehr richtig schließen.
      Außerdem wird der Griff so heiß, dass man ihn kaum anfassen kann.
  - shard_id: 3
    shard: |-
      Der Kundendienst hat erst auf meine dritte Nachricht geantwortet.
      Immerhin habe ich das Geld inzwischen zurückbekommen, aber empfehlen kann ich das Gerät nicht.

- task_id: translation/mountain-walk
  task: translation
  document_de: |-
    Die Wanderung zur Falkenhütte beginnt am Bahnhof von Obertann.
    Zunächst führt der Weg an einem Bach entlang durch dichten Wald.
    Nach etwa einer Stunde erreicht man eine kleine Kapelle.
    Dort gibt es die letzte Möglichkeit, die Trinkflasche zu füllen.
    Der folgende Anstieg ist steil und bei Regen rutschig.
    An zwei Stellen ist er mit Seilen gesichert.
    Oben entschädigt der Blick über drei Seen für die Mühe.
    Die Hütte ist von Juni bis Oktober geöffnet und hat dreißig Betten.
    Für den Abstieg sollte man zweieinhalb Stunden einplanen.
    Der letzte Zug ins Tal fährt um Viertel nach sieben.
  document_en: |-
    The hike to the Falken Hut starts at Obertann railway station.
    At first, the path leads along a stream through dense forest.
    After about an hour, you reach a small chapel.
    This is the last opportunity to fill your water bottle.
    The climb that follows is steep and slippery in the rain.
    It is secured with ropes in two places.
    At the top, the view over three lakes makes up for the effort.
    The hut is open from June to October and has thirty beds.
    You should allow two and a half hours for the descent.
    The last train down the valley leaves at a quarter past seven.
  shards:
  - shard_id: 1
    shard: |-
      Die Wanderung zur Falkenhütte beginnt am Bahnhof von Obertann.
      Zunächst führt der Weg an einem Bach entlang durch dichten Wald.
  - shard_id: 2
    shard: |-
      Nach etwa einer Stunde erreicht man eine kleine Kapelle.
      Dort gibt es die letzte Möglichkeit, die Trinkflasche zu füllen.
  - shard_id: 3
    shard: |-
      Der folgende Anstieg ist steil und bei Regen rutschig.
      An zwei Stellen ist er mit Seilen gesichert.
  - shard_id: 4
    shard: |-
      Oben entschädigt der Blick über drei Seen für die Mühe.
      Die Hütte ist von Juni bis Oktober geöffnet und hat dreißig Betten.
  - shard_id: 5
    shard: |-
      Für den Abstieg sollte man zweieinhalb Stunden einplanen.
      Der letzte Zug ins Tal fährt um Viertel nach sieben.

- task_id: translation/quarterly-results
  task: translation
  document_de: |-
    Der Fahrradhersteller Radlinger hat im dritten Quartal wieder Gewinn gemacht.
    Der Umsatz stieg im Vergleich zum Vorjahr um acht Prozent auf 61 Millionen Euro.
    Gefragt waren vor allem Lastenräder mit Elektromotor.
    Bei Kinderrädern sind die Lager dagegen weiterhin voll.
    Das Unternehmen hatte im Winter 120 Stellen gestrichen.
    Weitere Entlassungen seien nicht geplant, teilte der Vorstand mit.
    Die Gewerkschaft fordert nun höhere Löhne.
    Die Verhandlungen beginnen im Januar.
  document_en: |-
    The bicycle manufacturer Radlinger returned to profit in the third quarter.
    Revenue rose by eight percent compared with the previous year to 61 million euros.
    Cargo bikes with electric motors were in particular demand.
    By contrast, the warehouses are still full of children's bikes.
    The company had cut 120 jobs in the winter.
    No further redundancies are planned, the board said.
    The union is now demanding higher wages.
    Negotiations begin in January.
  shards:
  - shard_id: 1
    shard: |-
      Der Fahrradhersteller Radlinger hat im dritten Quartal wieder Gewinn gemacht.
      Der Umsatz stieg im Vergleich zum Vorjahr um acht Prozent auf 61 Millionen Euro.
  - shard_id: 2
    shard: |-
      Gefragt waren vor allem Lastenräder mit Elektromotor.
      Bei Kinderrädern sind die Lager dagegen weiterhin voll.
  - shard_id: 3
    shard: |-
      Das Unternehmen hatte im Winter 120 Stellen gestrichen.
      Weitere Entlassungen seien nicht geplant, teilte der Vorstand mit.
  - shard_id: 4
    shard: |-
      Die Gewerkschaft fordert nun höhere Löhne.
      Die Verhandlungen beginnen im Januar.

- task_id: translation/night-train
  task: translation
  document_de: |-
    Als der Zug endlich hielt, war es schon dunkel.
    Johanna nahm ihren Koffer und stieg als Einzige aus.
    Auf dem Bahnsteig roch es nach nassem Holz, genau wie früher.
    Ihr Bruder hatte versprochen, sie abzuholen, doch niemand wartete auf sie.
    Sie setzte sich auf die Bank und las seinen Brief noch einmal.
    Erst jetzt bemerkte sie, dass er kein Datum trug.
    In der Ferne bellte ein Hund.
    Dann sah sie zwei Lichter, die langsam den Hügel herunterkamen.
  document_en: |-
    When the train finally stopped, it was already dark.
    Johanna took her suitcase and was the only one to get off.
    The platform smelled of wet wood, just as it used to.
    Her brother had promised to pick her up, but nobody was waiting for her.
    She sat down on the bench and read his letter once more.
    Only now did she notice that it had no date.
    A dog barked in the distance.
    Then she saw two lights coming slowly down the hill.
  shards:
  - shard_id: 1
    shard: |-
      Als der Zug endlich hielt, war es schon dunkel.
      Johanna nahm ihren Koffer und stieg als Einzige aus.
  - shard_id: 2
    shard: |-
      Auf dem Bahnsteig roch es nach nassem Holz, genau wie früher.
      Ihr Bruder hatte versprochen, sie abzuholen, doch niemand wartete auf sie.
  - shard_id: 3
    shard: |-
      Sie setzte sich auf die Bank und las seinen Brief noch einmal.
      Erst jetzt bemerkte sie, dass er kein Datum trug.
  - shard_id: 4
    shard: |-
      In der Ferne bellte ein Hund.
      Dann sah sie zwei Lichter, die langsam den Hügel herunterkamen.

- task_id: translation/router-setup
  task: translation
  document_de: |-
    Stellen Sie den Router an einem trockenen Ort in der Mitte der Wohnung auf.
    Verbinden Sie ihn über das graue Kabel mit der Telefondose.
    Schließen Sie danach das Netzteil an und warten Sie etwa fünf Minuten.
    Sobald die Lampe dauerhaft grün leuchtet, ist das Gerät betriebsbereit.
    Das Passwort finden Sie auf dem Aufkleber an der Unterseite.
    Hinweis: Während einer Aktualisierung darf der Strom nicht unterbrochen werden.
    Blinkt die Lampe rot, halten Sie die Taste auf der Rückseite zehn Sekunden lang gedrückt.
    Dabei werden alle persönlichen Einstellungen gelöscht.
  document_en: |-
    Place the router in a dry location in the middle of your home.
    Connect it to the telephone socket using the grey cable.
    Then connect the power supply and wait about five minutes.
    As soon as the light stays green, the device is ready for use.
    You will find the password on the sticker on the bottom.
    Note: The power must not be interrupted during an update.
    If the light flashes red, press and hold the button on the back for ten seconds.
    This will delete all personal settings.
  shards:
  - shard_id: 1
    shard: |-
      Stellen Sie den Router an einem trockenen Ort in der Mitte der Wohnung auf.
      Verbinden Sie ihn über das graue Kabel mit der Telefondose.
  - shard_id: 2
    shard: |-
      Schließen Sie danach das Netzteil an und warten Sie etwa fünf Minuten.
      Sobald die Lampe dauerhaft grün leuchtet, ist das Gerät betriebsbereit.
  - shard_id: 3
    shard: |-
      Das Passwort finden Sie auf dem Aufkleber an der Unterseite.
      Hinweis: Während einer Aktualisierung darf der Strom nicht unterbrochen werden.
  - shard_id: 4
    shard: |-
      Blinkt die Lampe rot, halten Sie die Taste auf der Rückseite zehn Sekunden lang gedrückt.
      Dabei werden alle persönlichen Einstellungen gelöscht.

- task_id: translation/clock-museum
  task: translation
  document_de: |-
    Das Stadtmuseum zeigt ab Sonntag eine Ausstellung über die Uhrmacherin Elise Kornfeld.
    Sie übernahm 1893 die Werkstatt ihres Vaters, obwohl sie keine Lehre machen durfte.
    Jahrelang verkaufte sie ihre Uhren unter seinem Namen.
    Bekannt wurde das erst, als man auf einem Dachboden ihre Tagebücher fand.
    Zu sehen sind vierzig Uhren sowie Werkzeuge, Zeichnungen und Briefe.
    Für Kinder und Studenten ist der Eintritt frei.
  document_en: |-
    From Sunday, the city museum is showing an exhibition about the clockmaker Elise Kornfeld.
    She took over her father's workshop in 1893, although she was not allowed to do an apprenticeship.
    For years, she sold her clocks under his name.
    This only became known when her diaries were found in an attic.
    Forty clocks are on display, as well as tools, drawings and letters.
    Admission is free for children and students.
  shards:
  - shard_id: 1
    shard: |-
      Das Stadtmuseum zeigt ab Sonntag eine Ausstellung über die Uhrmacherin Elise Kornfeld.
      Sie übernahm 1893 die Werkstatt ihres Vaters, obwohl sie keine Lehre machen durfte.
  - shard_id: 2
    shard: |-
      Jahrelang verkaufte sie ihre Uhren unter seinem Namen.
      Bekannt wurde das erst, als man auf einem Dachboden ihre Tagebücher fand.
  - shard_id: 3
    shard: |-
      Zu sehen sind vierzig Uhren sowie Werkzeuge, Zeichnungen und Briefe.
      Für Kinder und Studenten ist der Eintritt frei.

- task_id: translation/storm-warning
  task: translation
  document_de: |-
    Der Wetterdienst warnt für die Nacht zum Donnerstag vor schwerem Sturm an der Küste.
    Erwartet werden Böen von bis zu 120 Kilometern pro Stunde.
    Das Hochwasser könnte zwei Meter höher ausfallen als üblich.
    Die Fähren zu den Inseln bleiben deshalb ab dem Nachmittag im Hafen.
    In drei Landkreisen fällt am Donnerstag die Schule aus.
    Die Feuerwehr rät, Gartenmöbel zu sichern und Wälder zu meiden.
    Zum Wochenende soll der Wind nachlassen.
    Dann wird es allerdings deutlich kälter, und im Bergland fällt der erste Schnee.
  document_en: |-
    The weather service is warning of a severe storm on the coast on Wednesday night.
    Gusts of up to 120 kilometres per hour are expected.
    The high tide could be two metres higher than usual.
    The ferries to the islands will therefore stay in port from the afternoon.
    Schools will be closed in three districts on Thursday.
    The fire brigade advises people to secure garden furniture and to avoid forests.
    The wind is expected to ease towards the weekend.
    However, it will then become much colder, and the first snow will fall in the hills.
  shards:
  - shard_id: 1
    shard: |-
      Der Wetterdienst warnt für die Nacht zum Donnerstag vor schwerem Sturm an der Küste.
      Erwartet werden Böen von bis zu 120 Kilometern pro Stunde.
  - shard_id: 2
    shard: |-
      Das Hochwasser könnte zwei Meter höher ausfallen als üblich.
      Die Fähren zu den Inseln bleiben deshalb ab dem Nachmittag im Hafen.
  - shard_id: 3
    shard: |-
      In drei Landkreisen fällt am Donnerstag die Schule aus.
      Die Feuerwehr rät, Gartenmöbel zu sichern und Wälder zu meiden.
  - shard_id: 4
    shard: |-
      Zum Wochenende soll der Wind nachlassen.
      Dann wird es allerdings deutlich kälter, und im Bergland fällt der erste Schnee.
