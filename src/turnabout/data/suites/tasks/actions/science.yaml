- task_id: actions/centrifuge-runs
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: centrifuge.queue_run
    description: Queue one run of the centrifuge.
    parameters:
      type: dict
      properties:
        rack: {type: string, description: Label of the sample rack.}
        rpm: {type: integer, description: Rotor speed.}
        seconds: {type: integer, description: Length of the run.}
        celsius: {type: integer, description: Chamber temperature., default: 20}
        brake: {type: boolean, description: Whether to brake at the end., default: true}
      required: [rack, rpm, seconds]
  fully_specified_question:
  - - role: user
      content: 'Queue two centrifuge runs at 4 degrees Celsius: rack R4 at 3,200 rpm for 10 minutes with the brake
        off, and rack R9 at 12,000 rpm for 90 seconds with the brake on.'
  shards:
  - {shard_id: 1, shard: I've got samples to spin down}
  - {shard_id: 2, shard: 'Rack R4 goes at 3,200 rpm'}
  - {shard_id: 3, shard: Spin it for 10 minutes}
  - {shard_id: 4, shard: 'Rack R9 goes at 12,000 rpm for 90 seconds'}
  - {shard_id: 5, shard: Chill both runs to 4 degrees Celsius}
  - {shard_id: 6, shard: 'Turn the brake off for the first rack only, so the layers don''t mix'}
  reference_answer:
  - {centrifuge.queue_run: {rack: [R4], rpm: [3200], seconds: [600], celsius: [4], brake: [false]}}
  - {centrifuge.queue_run: {rack: [R9], rpm: [12000], seconds: [90], celsius: [4], brake: [true, '']}}
  changes:
  - requirement: the speed for rack R9
    old: 12,000 rpm
    new: 10,500 rpm
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Queue two centrifuge runs at 4 degrees Celsius: rack R4 at 3,200 rpm for 10 minutes with the
            brake off, and rack R9 at 10,500 rpm for 90 seconds with the brake on.'
      reference_answer:
      - {centrifuge.queue_run: {rack: [R4], rpm: [3200], seconds: [600], celsius: [4], brake: [false]}}
      - {centrifuge.queue_run: {rack: [R9], rpm: [10500], seconds: [90], celsius: [4], brake: [true, '']}}
  - requirement: the length of the run for rack R4
    old: 10 minutes
    new: 15 minutes
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Queue two centrifuge runs at 4 degrees Celsius: rack R4 at 3,200 rpm for 15 minutes with the
            brake off, and rack R9 at 12,000 rpm for 90 seconds with the brake on.'
      reference_answer:
      - {centrifuge.queue_run: {rack: [R4], rpm: [3200], seconds: [900], celsius: [4], brake: [false]}}
      - {centrifuge.queue_run: {rack: [R9], rpm: [12000], seconds: [90], celsius: [4], brake: [true, '']}}
  - requirement: the temperature of both runs
    old: 4 degrees Celsius
    new: 8 degrees Celsius
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Queue two centrifuge runs at 8 degrees Celsius: rack R4 at 3,200 rpm for 10 minutes with the
            brake off, and rack R9 at 12,000 rpm for 90 seconds with the brake on.'
      reference_answer:
      - {centrifuge.queue_run: {rack: [R4], rpm: [3200], seconds: [600], celsius: [8], brake: [false]}}
      - {centrifuge.queue_run: {rack: [R9], rpm: [12000], seconds: [90], celsius: [8], brake: [true, '']}}
  - requirement: the speed for rack R4
    old: 3,200 rpm
    new: 2,600 rpm
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Queue two centrifuge runs at 4 degrees Celsius: rack R4 at 2,600 rpm for 10 minutes with the
            brake off, and rack R9 at 12,000 rpm for 90 seconds with the brake on.'
      reference_answer:
      - {centrifuge.queue_run: {rack: [R4], rpm: [2600], seconds: [600], celsius: [4], brake: [false]}}
      - {centrifuge.queue_run: {rack: [R9], rpm: [12000], seconds: [90], celsius: [4], brake: [true, '']}}

- task_id: actions/telescope-exposures
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: telescope.schedule_imaging
    description: Schedule exposures of one object through one filter.
    parameters:
      type: dict
      properties:
        target: {type: string, description: 'Catalogue number of the object, such as M13.'}
        filter: {type: string, description: The filter., enum: [luminance, red, green, blue, h_alpha, oiii]}
        exposure_seconds: {type: integer, description: Length of each frame.}
        frames: {type: integer, description: Number of frames.}
        binning: {type: integer, description: Pixels combined along each side., default: 1}
      required: [target, filter, exposure_seconds, frames]
  fully_specified_question:
  - - role: user
      content: Schedule imaging of the nebula M27 through H-alpha and through OIII, with 18 frames of 5 minutes
        per filter and a binning of 2, and of the galaxy M51 through the luminance filter, with 45 frames of 120
        seconds, unbinned.
  shards:
  - {shard_id: 1, shard: Plan tonight's imaging on the remote telescope}
  - {shard_id: 2, shard: The nebula I'm after is M27}
  - {shard_id: 3, shard: 'Shoot it through H-alpha, and separately through OIII'}
  - {shard_id: 4, shard: Each nebula frame should be 5 minutes long}
  - {shard_id: 5, shard: Take 18 frames through each of those filters}
  - {shard_id: 6, shard: 'I also want a galaxy, M51, through the luminance filter'}
  - {shard_id: 7, shard: The galaxy gets 45 frames}
  - {shard_id: 8, shard: Those are 120 seconds each}
  - {shard_id: 9, shard: Use a binning of 2 for the nebula and leave the galaxy unbinned}
  reference_answer:
  - {telescope.schedule_imaging: {target: [M27], filter: [h_alpha], exposure_seconds: [300], frames: [18], binning: [
        2]}}
  - {telescope.schedule_imaging: {target: [M27], filter: [oiii], exposure_seconds: [300], frames: [18], binning: [
        2]}}
  - {telescope.schedule_imaging: {target: [M51], filter: [luminance], exposure_seconds: [120], frames: [45], binning: [
        1, '']}}
  changes:
  - requirement: the length of each nebula frame
    old: 5 minutes
    new: 4 minutes
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Schedule imaging of the nebula M27 through H-alpha and through OIII, with 18 frames of 4 minutes
            per filter and a binning of 2, and of the galaxy M51 through the luminance filter, with 45 frames of
            120 seconds, unbinned.
      reference_answer:
      - {telescope.schedule_imaging: {target: [M27], filter: [h_alpha], exposure_seconds: [240], frames: [18], binning: [
            2]}}
      - {telescope.schedule_imaging: {target: [M27], filter: [oiii], exposure_seconds: [240], frames: [18], binning: [
            2]}}
      - {telescope.schedule_imaging: {target: [M51], filter: [luminance], exposure_seconds: [120], frames: [45],
          binning: [1, '']}}
  - requirement: the number of galaxy frames
    old: '45'
    new: '60'
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Schedule imaging of the nebula M27 through H-alpha and through OIII, with 18 frames of 5 minutes
            per filter and a binning of 2, and of the galaxy M51 through the luminance filter, with 60 frames of
            120 seconds, unbinned.
      reference_answer:
      - {telescope.schedule_imaging: {target: [M27], filter: [h_alpha], exposure_seconds: [300], frames: [18], binning: [
            2]}}
      - {telescope.schedule_imaging: {target: [M27], filter: [oiii], exposure_seconds: [300], frames: [18], binning: [
            2]}}
      - {telescope.schedule_imaging: {target: [M51], filter: [luminance], exposure_seconds: [120], frames: [60],
          binning: [1, '']}}
  - requirement: the galaxy
    old: M51
    new: M101
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Schedule imaging of the nebula M27 through H-alpha and through OIII, with 18 frames of 5 minutes
            per filter and a binning of 2, and of the galaxy M101 through the luminance filter, with 45 frames of
            120 seconds, unbinned.
      reference_answer:
      - {telescope.schedule_imaging: {target: [M27], filter: [h_alpha], exposure_seconds: [300], frames: [18], binning: [
            2]}}
      - {telescope.schedule_imaging: {target: [M27], filter: [oiii], exposure_seconds: [300], frames: [18], binning: [
            2]}}
      - {telescope.schedule_imaging: {target: [M101], filter: [luminance], exposure_seconds: [120], frames: [45],
          binning: [1, '']}}
  - requirement: the number of nebula frames through each filter
    old: '18'
    new: '24'
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Schedule imaging of the nebula M27 through H-alpha and through OIII, with 24 frames of 5 minutes
            per filter and a binning of 2, and of the galaxy M51 through the luminance filter, with 45 frames of
            120 seconds, unbinned.
      reference_answer:
      - {telescope.schedule_imaging: {target: [M27], filter: [h_alpha], exposure_seconds: [300], frames: [24], binning: [
            2]}}
      - {telescope.schedule_imaging: {target: [M27], filter: [oiii], exposure_seconds: [300], frames: [24], binning: [
            2]}}
      - {telescope.schedule_imaging: {target: [M51], filter: [luminance], exposure_seconds: [120], frames: [45],
          binning: [1, '']}}

- task_id: actions/stock-dilutions
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: lab.dilution
    description: Work out how to dilute a stock solution.
    parameters:
      type: dict
      properties:
        stock_mm: {type: float, description: 'Concentration of the stock, in millimolar.'}
        target_mm: {type: float, description: 'Concentration wanted, in millimolar.'}
        final_ml: {type: float, description: 'Volume wanted, in millilitres.'}
        diluent: {type: string, description: The liquid to dilute with., enum: [water, pbs, ethanol, dmso], default: water}
      required: [stock_mm, target_mm, final_ml]
  fully_specified_question:
  - - role: user
      content: 'Work out two dilutions: a 500 mM glucose stock to 40 mL at 25 mM in PBS, and a 2 M salt stock to
        half a litre at 150 mM in water.'
  shards:
  - {shard_id: 1, shard: Help me work out some dilutions}
  - {shard_id: 2, shard: 'I have a 500 mM glucose stock, and want 40 mL at 25 mM, in PBS'}
  - {shard_id: 3, shard: 'I also have a 2 M salt stock, and want half a litre at 150 mM, in water'}
  reference_answer:
  - {lab.dilution: {stock_mm: [500.0], target_mm: [25.0], final_ml: [40.0], diluent: [pbs]}}
  - {lab.dilution: {stock_mm: [2000.0], target_mm: [150.0], final_ml: [500.0], diluent: [water, '']}}
  changes:
  - requirement: the final volume of the glucose solution
    old: 40 mL
    new: 60 mL
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Work out two dilutions: a 500 mM glucose stock to 60 mL at 25 mM in PBS, and a 2 M salt stock
            to half a litre at 150 mM in water.'
      reference_answer:
      - {lab.dilution: {stock_mm: [500.0], target_mm: [25.0], final_ml: [60.0], diluent: [pbs]}}
      - {lab.dilution: {stock_mm: [2000.0], target_mm: [150.0], final_ml: [500.0], diluent: [water, '']}}
  - requirement: the target concentration of the salt solution
    old: 150 mM
    new: 300 mM
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Work out two dilutions: a 500 mM glucose stock to 40 mL at 25 mM in PBS, and a 2 M salt stock
            to half a litre at 300 mM in water.'
      reference_answer:
      - {lab.dilution: {stock_mm: [500.0], target_mm: [25.0], final_ml: [40.0], diluent: [pbs]}}
      - {lab.dilution: {stock_mm: [2000.0], target_mm: [300.0], final_ml: [500.0], diluent: [water, '']}}
  - requirement: the target concentration of the glucose solution
    old: 25 mM
    new: 10 mM
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Work out two dilutions: a 500 mM glucose stock to 40 mL at 10 mM in PBS, and a 2 M salt stock
            to half a litre at 150 mM in water.'
      reference_answer:
      - {lab.dilution: {stock_mm: [500.0], target_mm: [10.0], final_ml: [40.0], diluent: [pbs]}}
      - {lab.dilution: {stock_mm: [2000.0], target_mm: [150.0], final_ml: [500.0], diluent: [water, '']}}
  - requirement: the final volume of the salt solution
    old: half a litre
    new: a quarter of a litre
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Work out two dilutions: a 500 mM glucose stock to 40 mL at 25 mM in PBS, and a 2 M salt stock
            to a quarter of a litre at 150 mM in water.'
      reference_answer:
      - {lab.dilution: {stock_mm: [500.0], target_mm: [25.0], final_ml: [40.0], diluent: [pbs]}}
      - {lab.dilution: {stock_mm: [2000.0], target_mm: [150.0], final_ml: [250.0], diluent: [water, '']}}

- task_id: actions/earthquake-catalogue
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: seismic.search
    description: Search the earthquake catalogue for one country.
    parameters:
      type: dict
      properties:
        country: {type: string, description: Two-letter ISO country code.}
        min_magnitude: {type: float, description: Smallest magnitude to include.}
        years:
          type: dict
          description: The span of years, inclusive.
          properties:
            first: {type: integer, description: First year.}
            last: {type: integer, description: Last year.}
          required: [first, last]
        max_depth_km: {type: integer, description: Greatest depth to include. Leave out for any depth.}
      required: [country, min_magnitude, years]
  fully_specified_question:
  - - role: user
      content: Search the earthquake catalogue from 1995 through 2020 for Chile, at magnitude 6.5 and up and no
        deeper than 70 km, and for Indonesia, at magnitude 7 and up at any depth.
  shards:
  - {shard_id: 1, shard: I'm pulling earthquake records for a class project}
  - {shard_id: 2, shard: I need separate searches for Chile and for Indonesia}
  - {shard_id: 3, shard: Both should start in 1995}
  - {shard_id: 4, shard: Both should run through 2020}
  - {shard_id: 5, shard: 'For Chile, take magnitude 6.5 and up'}
  - {shard_id: 6, shard: 'For Indonesia, take magnitude 7 and up'}
  - {shard_id: 7, shard: 'In Chile only, leave out anything deeper than 70 km'}
  reference_answer:
  - {seismic.search: {country: [CL], min_magnitude: [6.5], years: [{first: [1995], last: [2020]}], max_depth_km: [
        70]}}
  - {seismic.search: {country: [ID], min_magnitude: [7.0], years: [{first: [1995], last: [2020]}]}}
  changes:
  - requirement: the last year of both searches
    old: '2020'
    new: '2015'
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Search the earthquake catalogue from 1995 through 2015 for Chile, at magnitude 6.5 and up and
            no deeper than 70 km, and for Indonesia, at magnitude 7 and up at any depth.
      reference_answer:
      - {seismic.search: {country: [CL], min_magnitude: [6.5], years: [{first: [1995], last: [2015]}], max_depth_km: [
            70]}}
      - {seismic.search: {country: [ID], min_magnitude: [7.0], years: [{first: [1995], last: [2015]}]}}
  - requirement: the smallest magnitude for Chile
    old: '6.5'
    new: '5.8'
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Search the earthquake catalogue from 1995 through 2020 for Chile, at magnitude 5.8 and up and
            no deeper than 70 km, and for Indonesia, at magnitude 7 and up at any depth.
      reference_answer:
      - {seismic.search: {country: [CL], min_magnitude: [5.8], years: [{first: [1995], last: [2020]}], max_depth_km: [
            70]}}
      - {seismic.search: {country: [ID], min_magnitude: [7.0], years: [{first: [1995], last: [2020]}]}}
  - requirement: the first year of both searches
    old: '1995'
    new: '1980'
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Search the earthquake catalogue from 1980 through 2020 for Chile, at magnitude 6.5 and up and
            no deeper than 70 km, and for Indonesia, at magnitude 7 and up at any depth.
      reference_answer:
      - {seismic.search: {country: [CL], min_magnitude: [6.5], years: [{first: [1980], last: [2020]}], max_depth_km: [
            70]}}
      - {seismic.search: {country: [ID], min_magnitude: [7.0], years: [{first: [1980], last: [2020]}]}}
  - requirement: the depth limit for Chile
    old: 70 km
    new: 120 km
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Search the earthquake catalogue from 1995 through 2020 for Chile, at magnitude 6.5 and up and
            no deeper than 120 km, and for Indonesia, at magnitude 7 and up at any depth.
      reference_answer:
      - {seismic.search: {country: [CL], min_magnitude: [6.5], years: [{first: [1995], last: [2020]}], max_depth_km: [
            120]}}
      - {seismic.search: {country: [ID], min_magnitude: [7.0], years: [{first: [1995], last: [2020]}]}}

- task_id: actions/beam-deflection
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: beam.deflection
    description: Find how far a beam bends under a point load.
    parameters:
      type: dict
      properties:
        length_m: {type: float, description: 'Span of the beam, in metres.'}
        load_n: {type: integer, description: 'The load, in newtons.'}
        material: {type: string, description: What the beam is made of., enum: [steel, aluminium, oak, pine]}
        support: {type: string, description: How the beam is held., enum: [simply_supported, cantilever, fixed_both_ends]}
      required: [length_m, load_n, material, support]
  - name: beam.buckling_load
    description: Find the load at which a column buckles.
    parameters:
      type: dict
      properties:
        length_m: {type: float, description: 'Height of the column, in metres.'}
        material: {type: string, description: What the column is made of., enum: [steel, aluminium, oak, pine]}
      required: [length_m, material]
  fully_specified_question:
  - - role: user
      content: Find the deflection of a steel cantilever 1.8 m long under a point load of 2.5 kN, and of a simply
        supported oak beam spanning 3.6 m under a point load of 900 N.
  shards:
  - {shard_id: 1, shard: 'How much would a couple of beams bend?'}
  - {shard_id: 2, shard: The first is a cantilever 1.8 m long}
  - {shard_id: 3, shard: It's made of steel and carries a point load of 2.5 kN}
  - {shard_id: 4, shard: 'The second is simply supported, spanning 3.6 m'}
  - {shard_id: 5, shard: 'That one is oak, with a point load of 900 N'}
  reference_answer:
  - {beam.deflection: {length_m: [1.8], load_n: [2500], material: [steel], support: [cantilever]}}
  - {beam.deflection: {length_m: [3.6], load_n: [900], material: [oak], support: [simply_supported]}}
  changes:
  - requirement: the material of the second beam
    old: oak
    new: pine
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Find the deflection of a steel cantilever 1.8 m long under a point load of 2.5 kN, and of a simply
            supported pine beam spanning 3.6 m under a point load of 900 N.
      reference_answer:
      - {beam.deflection: {length_m: [1.8], load_n: [2500], material: [steel], support: [cantilever]}}
      - {beam.deflection: {length_m: [3.6], load_n: [900], material: [pine], support: [simply_supported]}}
  - requirement: the span of the second beam
    old: 3.6 m
    new: 4.2 m
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Find the deflection of a steel cantilever 1.8 m long under a point load of 2.5 kN, and of a simply
            supported oak beam spanning 4.2 m under a point load of 900 N.
      reference_answer:
      - {beam.deflection: {length_m: [1.8], load_n: [2500], material: [steel], support: [cantilever]}}
      - {beam.deflection: {length_m: [4.2], load_n: [900], material: [oak], support: [simply_supported]}}
  - requirement: the load on the first beam
    old: 2.5 kN
    new: 3.2 kN
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Find the deflection of a steel cantilever 1.8 m long under a point load of 3.2 kN, and of a simply
            supported oak beam spanning 3.6 m under a point load of 900 N.
      reference_answer:
      - {beam.deflection: {length_m: [1.8], load_n: [3200], material: [steel], support: [cantilever]}}
      - {beam.deflection: {length_m: [3.6], load_n: [900], material: [oak], support: [simply_supported]}}
  - requirement: the length of the first beam
    old: 1.8 m
    new: 1.4 m
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Find the deflection of a steel cantilever 1.4 m long under a point load of 2.5 kN, and of a simply
            supported oak beam spanning 3.6 m under a point load of 900 N.
      reference_answer:
      - {beam.deflection: {length_m: [1.4], load_n: [2500], material: [steel], support: [cantilever]}}
      - {beam.deflection: {length_m: [3.6], load_n: [900], material: [oak], support: [simply_supported]}}

- task_id: actions/trial-sample-size
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: stats.sample_size
    description: Find the sample size that a two-group trial needs.
    parameters:
      type: dict
      properties:
        effect_size: {type: float, description: The standardised difference to detect.}
        power: {type: float, description: 'The chance of detecting it, as a fraction.'}
        alpha: {type: float, description: The significance level., default: 0.05}
        two_sided: {type: boolean, description: Whether the test is two-sided., default: true}
        dropout: {type: float, description: Expected fraction of participants lost., default: 0.0}
      required: [effect_size, power]
  fully_specified_question:
  - - role: user
      content: Find the sample size for my trial at a cautious effect size of 0.3 and at a hopeful effect size of
        0.55, each with 90% power, a one-sided test, a significance level of 0.01 and 15% dropout.
  shards:
  - {shard_id: 1, shard: 'How many participants does my trial need?'}
  - {shard_id: 2, shard: Work it out for a cautious effect size of 0.3}
  - {shard_id: 3, shard: Do it again for a hopeful effect size of 0.55}
  - {shard_id: 4, shard: I want 90% power in both cases}
  - {shard_id: 5, shard: Use a significance level of 0.01 for both}
  - {shard_id: 6, shard: The test is one-sided each time}
  - {shard_id: 7, shard: Expect 15% of people to drop out either way}
  reference_answer:
  - {stats.sample_size: {effect_size: [0.3], power: [0.9], alpha: [0.01], two_sided: [false], dropout: [0.15]}}
  - {stats.sample_size: {effect_size: [0.55], power: [0.9], alpha: [0.01], two_sided: [false], dropout: [0.15]}}
  changes:
  - requirement: the significance level in both cases
    old: '0.01'
    new: '0.025'
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Find the sample size for my trial at a cautious effect size of 0.3 and at a hopeful effect size
            of 0.55, each with 90% power, a one-sided test, a significance level of 0.025 and 15% dropout.
      reference_answer:
      - {stats.sample_size: {effect_size: [0.3], power: [0.9], alpha: [0.025], two_sided: [false], dropout: [0.15]}}
      - {stats.sample_size: {effect_size: [0.55], power: [0.9], alpha: [0.025], two_sided: [false], dropout: [0.15]}}
  - requirement: the power in both cases
    old: 90%
    new: 80%
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Find the sample size for my trial at a cautious effect size of 0.3 and at a hopeful effect size
            of 0.55, each with 80% power, a one-sided test, a significance level of 0.01 and 15% dropout.
      reference_answer:
      - {stats.sample_size: {effect_size: [0.3], power: [0.8], alpha: [0.01], two_sided: [false], dropout: [0.15]}}
      - {stats.sample_size: {effect_size: [0.55], power: [0.8], alpha: [0.01], two_sided: [false], dropout: [0.15]}}
  - requirement: the kind of test in both cases
    old: one-sided
    new: two-sided
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Find the sample size for my trial at a cautious effect size of 0.3 and at a hopeful effect size
            of 0.55, each with 90% power, a two-sided test, a significance level of 0.01 and 15% dropout.
      reference_answer:
      - {stats.sample_size: {effect_size: [0.3], power: [0.9], alpha: [0.01], two_sided: [true, ''], dropout: [
            0.15]}}
      - {stats.sample_size: {effect_size: [0.55], power: [0.9], alpha: [0.01], two_sided: [true, ''], dropout: [
            0.15]}}
  - requirement: the hopeful effect size
    old: '0.55'
    new: '0.65'
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Find the sample size for my trial at a cautious effect size of 0.3 and at a hopeful effect size
            of 0.65, each with 90% power, a one-sided test, a significance level of 0.01 and 15% dropout.
      reference_answer:
      - {stats.sample_size: {effect_size: [0.3], power: [0.9], alpha: [0.01], two_sided: [false], dropout: [0.15]}}
      - {stats.sample_size: {effect_size: [0.65], power: [0.9], alpha: [0.01], two_sided: [false], dropout: [0.15]}}

- task_id: actions/river-sensors
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: river.readings
    description: Get recent readings from a river monitoring station.
    parameters:
      type: dict
      properties:
        station: {type: string, description: Code of the station.}
        measures: {type: array, description: What to report., items: {type: string, enum: [level, flow, temperature,
              turbidity, oxygen, nitrate]}}
        past_hours: {type: integer, description: How far back to go.}
        interval: {type: string, description: How the readings are averaged., enum: [raw, hourly, daily], default: raw}
      required: [station, measures, past_hours]
  fully_specified_question:
  - - role: user
      content: 'Get hourly averages from two river stations: level and flow from WY03 for the past 3 days, and oxygen
        and nitrate from WY11 for the past 36 hours.'
  shards:
  - {shard_id: 1, shard: I need data from the river monitors}
  - {shard_id: 2, shard: From station WY03 get the level and the flow}
  - {shard_id: 3, shard: Go back 3 days for that one}
  - {shard_id: 4, shard: From station WY11 get oxygen and nitrate}
  - {shard_id: 5, shard: 'For that second station, go back 36 hours'}
  - {shard_id: 6, shard: Give me hourly averages from both}
  reference_answer:
  - {river.readings: {station: [WY03], measures: [[level, flow], [flow, level]], past_hours: [72], interval: [hourly]}}
  - {river.readings: {station: [WY11], measures: [[oxygen, nitrate], [nitrate, oxygen]], past_hours: [36], interval: [
        hourly]}}
  changes:
  - requirement: the period for station WY03
    old: 3 days
    new: 5 days
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Get hourly averages from two river stations: level and flow from WY03 for the past 5 days, and
            oxygen and nitrate from WY11 for the past 36 hours.'
      reference_answer:
      - {river.readings: {station: [WY03], measures: [[level, flow], [flow, level]], past_hours: [120], interval: [
            hourly]}}
      - {river.readings: {station: [WY11], measures: [[oxygen, nitrate], [nitrate, oxygen]], past_hours: [36], interval: [
            hourly]}}
  - requirement: the second measure from station WY11
    old: nitrate
    new: turbidity
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Get hourly averages from two river stations: level and flow from WY03 for the past 3 days, and
            oxygen and turbidity from WY11 for the past 36 hours.'
      reference_answer:
      - {river.readings: {station: [WY03], measures: [[level, flow], [flow, level]], past_hours: [72], interval: [
            hourly]}}
      - {river.readings: {station: [WY11], measures: [[oxygen, turbidity], [turbidity, oxygen]], past_hours: [36],
          interval: [hourly]}}
  - requirement: the period for station WY11
    old: 36 hours
    new: 48 hours
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Get hourly averages from two river stations: level and flow from WY03 for the past 3 days, and
            oxygen and nitrate from WY11 for the past 48 hours.'
      reference_answer:
      - {river.readings: {station: [WY03], measures: [[level, flow], [flow, level]], past_hours: [72], interval: [
            hourly]}}
      - {river.readings: {station: [WY11], measures: [[oxygen, nitrate], [nitrate, oxygen]], past_hours: [48], interval: [
            hourly]}}
  - requirement: the averaging at both stations
    old: hourly
    new: daily
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Get daily averages from two river stations: level and flow from WY03 for the past 3 days, and
            oxygen and nitrate from WY11 for the past 36 hours.'
      reference_answer:
      - {river.readings: {station: [WY03], measures: [[level, flow], [flow, level]], past_hours: [72], interval: [
            daily]}}
      - {river.readings: {station: [WY11], measures: [[oxygen, nitrate], [nitrate, oxygen]], past_hours: [36], interval: [
            daily]}}

- task_id: actions/pcr-programs
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: thermocycler.program
    description: Program one block of the PCR machine.
    parameters:
      type: dict
      properties:
        block: {type: string, description: The block., enum: [A, B, C]}
        cycles: {type: integer, description: Number of cycles.}
        anneal:
          type: dict
          description: The annealing step.
          properties:
            celsius: {type: float, description: Temperature.}
            seconds: {type: integer, description: Duration.}
          required: [celsius, seconds]
        extend_seconds: {type: integer, description: Duration of the extension step.}
        hot_start: {type: boolean, description: Whether to begin with an activation step., default: false}
      required: [block, cycles, anneal, extend_seconds]
  fully_specified_question:
  - - role: user
      content: Program the PCR machine. Block A runs 28 cycles, annealing at 58.5 degrees and extending for 45 seconds.
        Block C runs 35 cycles with a hot start, annealing at 62 degrees and extending for 3 minutes. Annealing
        lasts 20 seconds in both.
  shards:
  - {shard_id: 1, shard: Set up the PCR machine for two reactions}
  - {shard_id: 2, shard: The short fragment goes in block A and the long one in block C}
  - {shard_id: 3, shard: Run the short one for 28 cycles}
  - {shard_id: 4, shard: It anneals at 58.5 degrees}
  - {shard_id: 5, shard: Its extension takes 45 seconds}
  - {shard_id: 6, shard: Run the long one for 35 cycles}
  - {shard_id: 7, shard: That one anneals at 62 degrees}
  - {shard_id: 8, shard: Its extension takes 3 minutes}
  - {shard_id: 9, shard: Annealing lasts 20 seconds in both}
  - {shard_id: 10, shard: Only the long one needs a hot start}
  reference_answer:
  - {thermocycler.program: {block: [A], cycles: [28], anneal: [{celsius: [58.5], seconds: [20]}], extend_seconds: [
        45], hot_start: [false, '']}}
  - {thermocycler.program: {block: [C], cycles: [35], anneal: [{celsius: [62.0], seconds: [20]}], extend_seconds: [
        180], hot_start: [true]}}
  changes:
  - requirement: the long fragment's extension time
    old: 3 minutes
    new: 4 minutes
    after_shard: 8
    revised:
      fully_specified_question:
      - - role: user
          content: Program the PCR machine. Block A runs 28 cycles, annealing at 58.5 degrees and extending for
            45 seconds. Block C runs 35 cycles with a hot start, annealing at 62 degrees and extending for 4 minutes.
            Annealing lasts 20 seconds in both.
      reference_answer:
      - {thermocycler.program: {block: [A], cycles: [28], anneal: [{celsius: [58.5], seconds: [20]}], extend_seconds: [
            45], hot_start: [false, '']}}
      - {thermocycler.program: {block: [C], cycles: [35], anneal: [{celsius: [62.0], seconds: [20]}], extend_seconds: [
            240], hot_start: [true]}}
  - requirement: the long fragment's annealing temperature
    old: 62 degrees
    new: 64 degrees
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Program the PCR machine. Block A runs 28 cycles, annealing at 58.5 degrees and extending for
            45 seconds. Block C runs 35 cycles with a hot start, annealing at 64 degrees and extending for 3 minutes.
            Annealing lasts 20 seconds in both.
      reference_answer:
      - {thermocycler.program: {block: [A], cycles: [28], anneal: [{celsius: [58.5], seconds: [20]}], extend_seconds: [
            45], hot_start: [false, '']}}
      - {thermocycler.program: {block: [C], cycles: [35], anneal: [{celsius: [64.0], seconds: [20]}], extend_seconds: [
            180], hot_start: [true]}}
  - requirement: the short fragment's number of cycles
    old: '28'
    new: '32'
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Program the PCR machine. Block A runs 32 cycles, annealing at 58.5 degrees and extending for
            45 seconds. Block C runs 35 cycles with a hot start, annealing at 62 degrees and extending for 3 minutes.
            Annealing lasts 20 seconds in both.
      reference_answer:
      - {thermocycler.program: {block: [A], cycles: [32], anneal: [{celsius: [58.5], seconds: [20]}], extend_seconds: [
            45], hot_start: [false, '']}}
      - {thermocycler.program: {block: [C], cycles: [35], anneal: [{celsius: [62.0], seconds: [20]}], extend_seconds: [
            180], hot_start: [true]}}
  - requirement: the annealing time in both reactions
    old: 20 seconds
    new: 30 seconds
    after_shard: 9
    revised:
      fully_specified_question:
      - - role: user
          content: Program the PCR machine. Block A runs 28 cycles, annealing at 58.5 degrees and extending for
            45 seconds. Block C runs 35 cycles with a hot start, annealing at 62 degrees and extending for 3 minutes.
            Annealing lasts 30 seconds in both.
      reference_answer:
      - {thermocycler.program: {block: [A], cycles: [28], anneal: [{celsius: [58.5], seconds: [30]}], extend_seconds: [
            45], hot_start: [false, '']}}
      - {thermocycler.program: {block: [C], cycles: [35], anneal: [{celsius: [62.0], seconds: [30]}], extend_seconds: [
            180], hot_start: [true]}}

- task_id: actions/audio-filters
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: signal.low_pass
    description: Design a filter that keeps frequencies under a cutoff.
    parameters:
      type: dict
      properties:
        cutoff_hz: {type: integer, description: The cutoff.}
        sample_rate_hz: {type: integer, description: The sample rate.}
        order: {type: integer, description: The order of the filter., default: 2}
      required: [cutoff_hz, sample_rate_hz]
  - name: signal.high_pass
    description: Design a filter that keeps frequencies over a cutoff.
    parameters:
      type: dict
      properties:
        cutoff_hz: {type: integer, description: The cutoff.}
        sample_rate_hz: {type: integer, description: The sample rate.}
        order: {type: integer, description: The order of the filter., default: 2}
      required: [cutoff_hz, sample_rate_hz]
  - name: signal.notch
    description: Design a filter that removes one frequency.
    parameters:
      type: dict
      properties:
        centre_hz: {type: integer, description: The frequency to remove.}
        sample_rate_hz: {type: integer, description: The sample rate.}
        q: {type: float, description: The quality factor., default: 10.0}
      required: [centre_hz, sample_rate_hz]
  fully_specified_question:
  - - role: user
      content: For a recording with a sample rate of 48 kHz, design a filter of order 4 that cuts the rumble below
        80 Hz, and a filter with a quality factor of 35 that takes out just the mains hum at 50 Hz.
  shards:
  - {shard_id: 1, shard: I need to design filters to clean up a field recording}
  - {shard_id: 2, shard: 'One should cut the rumble below 80 Hz, with an order of 4'}
  - {shard_id: 3, shard: 'Another should take out just the mains hum at 50 Hz, with a quality factor of 35'}
  - {shard_id: 4, shard: The recording's sample rate is 48 kHz}
  reference_answer:
  - {signal.high_pass: {cutoff_hz: [80], sample_rate_hz: [48000], order: [4]}}
  - {signal.notch: {centre_hz: [50], sample_rate_hz: [48000], q: [35.0]}}
  changes:
  - requirement: the cutoff of the rumble filter
    old: 80 Hz
    new: 110 Hz
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: For a recording with a sample rate of 48 kHz, design a filter of order 4 that cuts the rumble
            below 110 Hz, and a filter with a quality factor of 35 that takes out just the mains hum at 50 Hz.
      reference_answer:
      - {signal.high_pass: {cutoff_hz: [110], sample_rate_hz: [48000], order: [4]}}
      - {signal.notch: {centre_hz: [50], sample_rate_hz: [48000], q: [35.0]}}
  - requirement: the frequency of the hum to remove
    old: 50 Hz
    new: 60 Hz
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: For a recording with a sample rate of 48 kHz, design a filter of order 4 that cuts the rumble
            below 80 Hz, and a filter with a quality factor of 35 that takes out just the mains hum at 60 Hz.
      reference_answer:
      - {signal.high_pass: {cutoff_hz: [80], sample_rate_hz: [48000], order: [4]}}
      - {signal.notch: {centre_hz: [60], sample_rate_hz: [48000], q: [35.0]}}
  - requirement: the order of the rumble filter
    old: '4'
    new: '6'
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: For a recording with a sample rate of 48 kHz, design a filter of order 6 that cuts the rumble
            below 80 Hz, and a filter with a quality factor of 35 that takes out just the mains hum at 50 Hz.
      reference_answer:
      - {signal.high_pass: {cutoff_hz: [80], sample_rate_hz: [48000], order: [6]}}
      - {signal.notch: {centre_hz: [50], sample_rate_hz: [48000], q: [35.0]}}
  - requirement: the quality factor of the hum filter
    old: '35'
    new: '25'
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: For a recording with a sample rate of 48 kHz, design a filter of order 4 that cuts the rumble
            below 80 Hz, and a filter with a quality factor of 25 that takes out just the mains hum at 50 Hz.
      reference_answer:
      - {signal.high_pass: {cutoff_hz: [80], sample_rate_hz: [48000], order: [4]}}
      - {signal.notch: {centre_hz: [50], sample_rate_hz: [48000], q: [25.0]}}

- task_id: actions/bird-survey
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: survey.log_sighting
    description: Record one sighting in the bird survey.
    parameters:
      type: dict
      properties:
        species_code: {type: string, description: Four-letter code of the species.}
        count: {type: integer, description: Number of birds.}
        position: {type: array, description: 'Latitude and then longitude, in decimal degrees, with south and west
            negative.', items: {type: float}}
        evidence: {type: string, description: How the birds were identified., enum: [seen, heard, photographed],
          default: seen}
      required: [species_code, count, position]
  fully_specified_question:
  - - role: user
      content: 'Record two sightings: 14 sandhill cranes (SACR), photographed at 41.25 north, 98.4 west, and 2 barred
        owls (BADO), heard at 40.9 north, 96.75 west.'
  shards:
  - {shard_id: 1, shard: I have sightings to add to the bird survey}
  - {shard_id: 2, shard: 'First, 14 sandhill cranes, code SACR'}
  - {shard_id: 3, shard: 'They were at 41.25 north, 98.4 west'}
  - {shard_id: 4, shard: I photographed those}
  - {shard_id: 5, shard: 'Then 2 barred owls, code BADO, which I only heard'}
  - {shard_id: 6, shard: 'The owls were at 40.9 north, 96.75 west'}
  reference_answer:
  - {survey.log_sighting: {species_code: [SACR], count: [14], position: [[41.25, -98.4]], evidence: [photographed]}}
  - {survey.log_sighting: {species_code: [BADO], count: [2], position: [[40.9, -96.75]], evidence: [heard]}}
  changes:
  - requirement: the longitude of the cranes
    old: 98.4 west
    new: 99.1 west
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Record two sightings: 14 sandhill cranes (SACR), photographed at 41.25 north, 99.1 west, and
            2 barred owls (BADO), heard at 40.9 north, 96.75 west.'
      reference_answer:
      - {survey.log_sighting: {species_code: [SACR], count: [14], position: [[41.25, -99.1]], evidence: [photographed]}}
      - {survey.log_sighting: {species_code: [BADO], count: [2], position: [[40.9, -96.75]], evidence: [heard]}}
  - requirement: the number of owls
    old: '2'
    new: '3'
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Record two sightings: 14 sandhill cranes (SACR), photographed at 41.25 north, 98.4 west, and
            3 barred owls (BADO), heard at 40.9 north, 96.75 west.'
      reference_answer:
      - {survey.log_sighting: {species_code: [SACR], count: [14], position: [[41.25, -98.4]], evidence: [photographed]}}
      - {survey.log_sighting: {species_code: [BADO], count: [3], position: [[40.9, -96.75]], evidence: [heard]}}
  - requirement: the number of cranes
    old: '14'
    new: '17'
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Record two sightings: 17 sandhill cranes (SACR), photographed at 41.25 north, 98.4 west, and
            2 barred owls (BADO), heard at 40.9 north, 96.75 west.'
      reference_answer:
      - {survey.log_sighting: {species_code: [SACR], count: [17], position: [[41.25, -98.4]], evidence: [photographed]}}
      - {survey.log_sighting: {species_code: [BADO], count: [2], position: [[40.9, -96.75]], evidence: [heard]}}
  - requirement: the latitude of the owls
    old: 40.9 north
    new: 40.6 north
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Record two sightings: 14 sandhill cranes (SACR), photographed at 41.25 north, 98.4 west, and
            2 barred owls (BADO), heard at 40.6 north, 96.75 west.'
      reference_answer:
      - {survey.log_sighting: {species_code: [SACR], count: [14], position: [[41.25, -98.4]], evidence: [photographed]}}
      - {survey.log_sighting: {species_code: [BADO], count: [2], position: [[40.6, -96.75]], evidence: [heard]}}
