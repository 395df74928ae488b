- task_id: actions/standing-orders
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: bank.standing_order
    description: Set up a repeating payment.
    parameters:
      type: dict
      properties:
        payee_id: {type: string, description: The saved payee to pay.}
        amount: {type: float, description: 'Amount of each payment, in pounds.'}
        frequency: {type: string, description: How often to pay., enum: [weekly, monthly, quarterly, yearly]}
        first_date: {type: string, description: 'Day of the first payment, as YYYY-MM-DD.'}
        from_account: {type: string, description: The account to pay from., enum: [current, savings, joint], default: current}
      required: [payee_id, amount, frequency, first_date]
  fully_specified_question:
  - - role: user
      content: 'Set up two standing orders: £875 monthly to payee P204 from the joint account, starting 1 April
        2027, and £22.50 weekly to payee P317 from my current account, starting 6 April 2027.'
  shards:
  - {shard_id: 1, shard: I want to set up some regular payments}
  - {shard_id: 2, shard: 'My landlord is saved as payee P204, and gets £875 monthly'}
  - {shard_id: 3, shard: The rent starts on 1 April 2027}
  - {shard_id: 4, shard: It comes out of the joint account}
  - {shard_id: 5, shard: 'The piano teacher is payee P317, and gets £22.50'}
  - {shard_id: 6, shard: She's paid weekly from my current account}
  - {shard_id: 7, shard: Her first payment is on 6 April 2027}
  reference_answer:
  - {bank.standing_order: {payee_id: [P204], amount: [875.0], frequency: [monthly], first_date: ['2027-04-01'],
      from_account: [joint]}}
  - {bank.standing_order: {payee_id: [P317], amount: [22.5], frequency: [weekly], first_date: ['2027-04-06'], from_account: [
        current, '']}}
  changes:
  - requirement: the piano teacher's payment
    old: £22.50
    new: £26
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Set up two standing orders: £875 monthly to payee P204 from the joint account, starting 1 April
            2027, and £26 weekly to payee P317 from my current account, starting 6 April 2027.'
      reference_answer:
      - {bank.standing_order: {payee_id: [P204], amount: [875.0], frequency: [monthly], first_date: ['2027-04-01'],
          from_account: [joint]}}
      - {bank.standing_order: {payee_id: [P317], amount: [26.0], frequency: [weekly], first_date: ['2027-04-06'],
          from_account: [current, '']}}
  - requirement: the account that pays the rent
    old: the joint account
    new: the savings account
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Set up two standing orders: £875 monthly to payee P204 from the savings account, starting 1
            April 2027, and £22.50 weekly to payee P317 from my current account, starting 6 April 2027.'
      reference_answer:
      - {bank.standing_order: {payee_id: [P204], amount: [875.0], frequency: [monthly], first_date: ['2027-04-01'],
          from_account: [savings]}}
      - {bank.standing_order: {payee_id: [P317], amount: [22.5], frequency: [weekly], first_date: ['2027-04-06'],
          from_account: [current, '']}}
  - requirement: the date of the first rent payment
    old: 1 April 2027
    new: 1 May 2027
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Set up two standing orders: £875 monthly to payee P204 from the joint account, starting 1 May
            2027, and £22.50 weekly to payee P317 from my current account, starting 6 April 2027.'
      reference_answer:
      - {bank.standing_order: {payee_id: [P204], amount: [875.0], frequency: [monthly], first_date: ['2027-05-01'],
          from_account: [joint]}}
      - {bank.standing_order: {payee_id: [P317], amount: [22.5], frequency: [weekly], first_date: ['2027-04-06'],
          from_account: [current, '']}}
  - requirement: the date of the piano teacher's first payment
    old: 6 April 2027
    new: 13 April 2027
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: 'Set up two standing orders: £875 monthly to payee P204 from the joint account, starting 1 April
            2027, and £22.50 weekly to payee P317 from my current account, starting 13 April 2027.'
      reference_answer:
      - {bank.standing_order: {payee_id: [P204], amount: [875.0], frequency: [monthly], first_date: ['2027-04-01'],
          from_account: [joint]}}
      - {bank.standing_order: {payee_id: [P317], amount: [22.5], frequency: [weekly], first_date: ['2027-04-13'],
          from_account: [current, '']}}

- task_id: actions/limit-orders
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: broker.limit_order
    description: Place an order that trades only at the limit price or better.
    parameters:
      type: dict
      properties:
        ticker: {type: string, description: The ticker symbol.}
        side: {type: string, description: The direction of the trade., enum: [buy, sell]}
        shares: {type: integer, description: Number of shares.}
        limit_price: {type: float, description: 'Limit price per share, in dollars.'}
        valid: {type: string, description: How long the order stays open., enum: [day, week, until_cancelled], default: day}
      required: [ticker, side, shares, limit_price]
  - name: broker.market_order
    description: Place an order that trades at once at the going price.
    parameters:
      type: dict
      properties:
        ticker: {type: string, description: The ticker symbol.}
        side: {type: string, description: The direction of the trade., enum: [buy, sell]}
        shares: {type: integer, description: Number of shares.}
      required: [ticker, side, shares]
  fully_specified_question:
  - - role: user
      content: Buy 40 shares of KO at no more than $61.25 each, with the order open until cancelled. Sell 15 shares
        of NKE at once at the going price. Sell 70 shares of PFE for no less than $29.80 each, good for the day.
  shards:
  - {shard_id: 1, shard: I've got a few trades to place}
  - {shard_id: 2, shard: Buy 40 shares of KO}
  - {shard_id: 3, shard: Don't pay more than $61.25 a share for those}
  - {shard_id: 4, shard: Leave that order open until cancelled}
  - {shard_id: 5, shard: Sell 15 shares of NKE right away at the going price}
  - {shard_id: 6, shard: 'Also sell 70 shares of PFE, but for no less than $29.80 each, good for the day'}
  reference_answer:
  - {broker.limit_order: {ticker: [KO], side: [buy], shares: [40], limit_price: [61.25], valid: [until_cancelled]}}
  - {broker.market_order: {ticker: [NKE], side: [sell], shares: [15]}}
  - {broker.limit_order: {ticker: [PFE], side: [sell], shares: [70], limit_price: [29.8], valid: [day, '']}}
  changes:
  - requirement: the limit price for KO
    old: $61.25
    new: $59.75
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Buy 40 shares of KO at no more than $59.75 each, with the order open until cancelled. Sell 15
            shares of NKE at once at the going price. Sell 70 shares of PFE for no less than $29.80 each, good for
            the day.
      reference_answer:
      - {broker.limit_order: {ticker: [KO], side: [buy], shares: [40], limit_price: [59.75], valid: [until_cancelled]}}
      - {broker.market_order: {ticker: [NKE], side: [sell], shares: [15]}}
      - {broker.limit_order: {ticker: [PFE], side: [sell], shares: [70], limit_price: [29.8], valid: [day, '']}}
  - requirement: the size of the NKE sale
    old: 15 shares
    new: 25 shares
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Buy 40 shares of KO at no more than $61.25 each, with the order open until cancelled. Sell 25
            shares of NKE at once at the going price. Sell 70 shares of PFE for no less than $29.80 each, good for
            the day.
      reference_answer:
      - {broker.limit_order: {ticker: [KO], side: [buy], shares: [40], limit_price: [61.25], valid: [until_cancelled]}}
      - {broker.market_order: {ticker: [NKE], side: [sell], shares: [25]}}
      - {broker.limit_order: {ticker: [PFE], side: [sell], shares: [70], limit_price: [29.8], valid: [day, '']}}
  - requirement: the time for which the KO order stays open
    old: until cancelled
    new: for a week
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Buy 40 shares of KO at no more than $61.25 each, with the order open for a week. Sell 15 shares
            of NKE at once at the going price. Sell 70 shares of PFE for no less than $29.80 each, good for the
            day.
      reference_answer:
      - {broker.limit_order: {ticker: [KO], side: [buy], shares: [40], limit_price: [61.25], valid: [week]}}
      - {broker.market_order: {ticker: [NKE], side: [sell], shares: [15]}}
      - {broker.limit_order: {ticker: [PFE], side: [sell], shares: [70], limit_price: [29.8], valid: [day, '']}}
  - requirement: the limit price for PFE
    old: $29.80
    new: $31.40
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Buy 40 shares of KO at no more than $61.25 each, with the order open until cancelled. Sell 15
            shares of NKE at once at the going price. Sell 70 shares of PFE for no less than $31.40 each, good for
            the day.
      reference_answer:
      - {broker.limit_order: {ticker: [KO], side: [buy], shares: [40], limit_price: [61.25], valid: [until_cancelled]}}
      - {broker.market_order: {ticker: [NKE], side: [sell], shares: [15]}}
      - {broker.limit_order: {ticker: [PFE], side: [sell], shares: [70], limit_price: [31.4], valid: [day, '']}}

- task_id: actions/client-invoices
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: invoice.create
    description: Create an invoice for hourly work.
    parameters:
      type: dict
      properties:
        client_id: {type: string, description: The client number.}
        hours: {type: float, description: Hours worked.}
        hourly_rate: {type: float, description: Price of one hour.}
        currency: {type: string, description: Three-letter ISO currency code.}
        due_in_days: {type: integer, description: Days allowed for payment., default: 30}
        tax_rate: {type: float, description: 'Sales tax as a fraction, such as 0.07.', default: 0.0}
      required: [client_id, hours, hourly_rate, currency]
  fully_specified_question:
  - - role: user
      content: 'Create two invoices, each due in 14 days: client C118 for 12.5 hours at 80 euros an hour with 19%
        tax, and client C240 for 31 hours at 95 Swiss francs an hour with no tax.'
  shards:
  - {shard_id: 1, shard: Time to bill my clients}
  - {shard_id: 2, shard: The bakery is client C118}
  - {shard_id: 3, shard: I did 12.5 hours for them}
  - {shard_id: 4, shard: Their rate is 80 euros an hour}
  - {shard_id: 5, shard: Add 19% tax to theirs}
  - {shard_id: 6, shard: 'The dental clinic is client C240, and I did 31 hours for them'}
  - {shard_id: 7, shard: 'Their rate is 95 an hour, in Swiss francs'}
  - {shard_id: 8, shard: There's no tax on the clinic's invoice}
  - {shard_id: 9, shard: Give both of them 14 days to pay}
  reference_answer:
  - {invoice.create: {client_id: [C118], hours: [12.5], hourly_rate: [80.0], currency: [EUR], due_in_days: [14],
      tax_rate: [0.19]}}
  - {invoice.create: {client_id: [C240], hours: [31.0], hourly_rate: [95.0], currency: [CHF], due_in_days: [14],
      tax_rate: [0.0, '']}}
  changes:
  - requirement: the time billed to the clinic
    old: 31 hours
    new: 27 hours
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Create two invoices, each due in 14 days: client C118 for 12.5 hours at 80 euros an hour with
            19% tax, and client C240 for 27 hours at 95 Swiss francs an hour with no tax.'
      reference_answer:
      - {invoice.create: {client_id: [C118], hours: [12.5], hourly_rate: [80.0], currency: [EUR], due_in_days: [
            14], tax_rate: [0.19]}}
      - {invoice.create: {client_id: [C240], hours: [27.0], hourly_rate: [95.0], currency: [CHF], due_in_days: [
            14], tax_rate: [0.0, '']}}
  - requirement: the tax on the bakery's invoice
    old: 19%
    new: 7%
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Create two invoices, each due in 14 days: client C118 for 12.5 hours at 80 euros an hour with
            7% tax, and client C240 for 31 hours at 95 Swiss francs an hour with no tax.'
      reference_answer:
      - {invoice.create: {client_id: [C118], hours: [12.5], hourly_rate: [80.0], currency: [EUR], due_in_days: [
            14], tax_rate: [0.07]}}
      - {invoice.create: {client_id: [C240], hours: [31.0], hourly_rate: [95.0], currency: [CHF], due_in_days: [
            14], tax_rate: [0.0, '']}}
  - requirement: the bakery's hourly rate
    old: 80 euros
    new: 85 euros
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Create two invoices, each due in 14 days: client C118 for 12.5 hours at 85 euros an hour with
            19% tax, and client C240 for 31 hours at 95 Swiss francs an hour with no tax.'
      reference_answer:
      - {invoice.create: {client_id: [C118], hours: [12.5], hourly_rate: [85.0], currency: [EUR], due_in_days: [
            14], tax_rate: [0.19]}}
      - {invoice.create: {client_id: [C240], hours: [31.0], hourly_rate: [95.0], currency: [CHF], due_in_days: [
            14], tax_rate: [0.0, '']}}
  - requirement: the time that both clients have to pay
    old: 14 days
    new: 21 days
    after_shard: 9
    revised:
      fully_specified_question:
      - - role: user
          content: 'Create two invoices, each due in 21 days: client C118 for 12.5 hours at 80 euros an hour with
            19% tax, and client C240 for 31 hours at 95 Swiss francs an hour with no tax.'
      reference_answer:
      - {invoice.create: {client_id: [C118], hours: [12.5], hourly_rate: [80.0], currency: [EUR], due_in_days: [
            21], tax_rate: [0.19]}}
      - {invoice.create: {client_id: [C240], hours: [31.0], hourly_rate: [95.0], currency: [CHF], due_in_days: [
            21], tax_rate: [0.0, '']}}

- task_id: actions/shared-expenses
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: expenses.add_shared
    description: Record an expense that is split equally.
    parameters:
      type: dict
      properties:
        paid_by: {type: string, description: First name of the person who paid.}
        amount: {type: float, description: The total paid.}
        category: {type: string, description: The kind of expense., enum: [food, transport, lodging, tickets, other]}
        shared_by: {type: array, description: 'First names of everyone who owes a share, the payer included if they
            share it.', items: {type: string}}
      required: [paid_by, amount, category, shared_by]
  fully_specified_question:
  - - role: user
      content: 'Record three shared expenses: Ines paid 240 for lodging, split between herself, Karl and Bo; Karl
        paid 58.40 for transport, split between himself and Ines; and Bo paid 36 for tickets, split between Ines
        and Karl only.'
  shards:
  - {shard_id: 1, shard: Log some shared costs from our weekend away}
  - {shard_id: 2, shard: 'Ines paid 240 for lodging, split between herself, Karl and Bo'}
  - {shard_id: 3, shard: 'Karl paid 58.40 for transport, split between himself and Ines'}
  - {shard_id: 4, shard: 'Bo paid 36 for tickets, which were only for Ines and Karl to split'}
  reference_answer:
  - {expenses.add_shared: {paid_by: [Ines], amount: [240.0], category: [lodging], shared_by: [[Ines, Karl, Bo],
        [Ines, Bo, Karl], [Karl, Ines, Bo], [Karl, Bo, Ines], [Bo, Ines, Karl], [Bo, Karl, Ines]]}}
  - {expenses.add_shared: {paid_by: [Karl], amount: [58.4], category: [transport], shared_by: [[Karl, Ines], [Ines,
          Karl]]}}
  - {expenses.add_shared: {paid_by: [Bo], amount: [36.0], category: [tickets], shared_by: [[Ines, Karl], [Karl,
          Ines]]}}
  changes:
  - requirement: the amount that Ines paid
    old: '240'
    new: '285'
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Record three shared expenses: Ines paid 285 for lodging, split between herself, Karl and Bo;
            Karl paid 58.40 for transport, split between himself and Ines; and Bo paid 36 for tickets, split between
            Ines and Karl only.'
      reference_answer:
      - {expenses.add_shared: {paid_by: [Ines], amount: [285.0], category: [lodging], shared_by: [[Ines, Karl, Bo],
            [Ines, Bo, Karl], [Karl, Ines, Bo], [Karl, Bo, Ines], [Bo, Ines, Karl], [Bo, Karl, Ines]]}}
      - {expenses.add_shared: {paid_by: [Karl], amount: [58.4], category: [transport], shared_by: [[Karl, Ines],
            [Ines, Karl]]}}
      - {expenses.add_shared: {paid_by: [Bo], amount: [36.0], category: [tickets], shared_by: [[Ines, Karl], [Karl,
              Ines]]}}
  - requirement: the amount that Karl paid
    old: '58.40'
    new: '64.90'
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Record three shared expenses: Ines paid 240 for lodging, split between herself, Karl and Bo;
            Karl paid 64.90 for transport, split between himself and Ines; and Bo paid 36 for tickets, split between
            Ines and Karl only.'
      reference_answer:
      - {expenses.add_shared: {paid_by: [Ines], amount: [240.0], category: [lodging], shared_by: [[Ines, Karl, Bo],
            [Ines, Bo, Karl], [Karl, Ines, Bo], [Karl, Bo, Ines], [Bo, Ines, Karl], [Bo, Karl, Ines]]}}
      - {expenses.add_shared: {paid_by: [Karl], amount: [64.9], category: [transport], shared_by: [[Karl, Ines],
            [Ines, Karl]]}}
      - {expenses.add_shared: {paid_by: [Bo], amount: [36.0], category: [tickets], shared_by: [[Ines, Karl], [Karl,
              Ines]]}}
  - requirement: the category of what Karl paid for
    old: transport
    new: food
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Record three shared expenses: Ines paid 240 for lodging, split between herself, Karl and Bo;
            Karl paid 58.40 for food, split between himself and Ines; and Bo paid 36 for tickets, split between
            Ines and Karl only.'
      reference_answer:
      - {expenses.add_shared: {paid_by: [Ines], amount: [240.0], category: [lodging], shared_by: [[Ines, Karl, Bo],
            [Ines, Bo, Karl], [Karl, Ines, Bo], [Karl, Bo, Ines], [Bo, Ines, Karl], [Bo, Karl, Ines]]}}
      - {expenses.add_shared: {paid_by: [Karl], amount: [58.4], category: [food], shared_by: [[Karl, Ines], [Ines,
              Karl]]}}
      - {expenses.add_shared: {paid_by: [Bo], amount: [36.0], category: [tickets], shared_by: [[Ines, Karl], [Karl,
              Ines]]}}
  - requirement: the amount that Bo paid
    old: '36'
    new: '42'
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Record three shared expenses: Ines paid 240 for lodging, split between herself, Karl and Bo;
            Karl paid 58.40 for transport, split between himself and Ines; and Bo paid 42 for tickets, split between
            Ines and Karl only.'
      reference_answer:
      - {expenses.add_shared: {paid_by: [Ines], amount: [240.0], category: [lodging], shared_by: [[Ines, Karl, Bo],
            [Ines, Bo, Karl], [Karl, Ines, Bo], [Karl, Bo, Ines], [Bo, Ines, Karl], [Bo, Karl, Ines]]}}
      - {expenses.add_shared: {paid_by: [Karl], amount: [58.4], category: [transport], shared_by: [[Karl, Ines],
            [Ines, Karl]]}}
      - {expenses.add_shared: {paid_by: [Bo], amount: [42.0], category: [tickets], shared_by: [[Ines, Karl], [Karl,
              Ines]]}}

- task_id: actions/lease-offers
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: car_lease.monthly_cost
    description: Work out the monthly cost of a car lease.
    parameters:
      type: dict
      properties:
        price: {type: integer, description: 'Price of the car, in dollars.'}
        deposit: {type: integer, description: 'Amount paid up front, in dollars.'}
        term_months: {type: integer, description: Length of the lease.}
        miles_per_year: {type: integer, description: Yearly mileage allowance.}
        maintenance: {type: boolean, description: Whether servicing is included., default: false}
      required: [price, deposit, term_months, miles_per_year]
  fully_specified_question:
  - - role: user
      content: Work out the monthly cost of leasing a $24,500 hatchback and a $33,900 estate, each on a short lease
        of two years and on a long lease of four years, with $3,000 down and 9,000 miles a year. Include servicing
        on the long leases only.
  shards:
  - {shard_id: 1, shard: I'm comparing car leases by their monthly cost}
  - {shard_id: 2, shard: 'The hatchback''s price is $24,500'}
  - {shard_id: 3, shard: 'The estate''s price is $33,900'}
  - {shard_id: 4, shard: Run each car for a short lease of two years}
  - {shard_id: 5, shard: Also run each for a long lease of four years}
  - {shard_id: 6, shard: 'I''d put $3,000 down in every case'}
  - {shard_id: 7, shard: 'Every quote should allow 9,000 miles a year'}
  - {shard_id: 8, shard: Include servicing on the long leases only}
  reference_answer:
  - {car_lease.monthly_cost: {price: [24500], deposit: [3000], term_months: [24], miles_per_year: [9000], maintenance: [
        false, '']}}
  - {car_lease.monthly_cost: {price: [33900], deposit: [3000], term_months: [24], miles_per_year: [9000], maintenance: [
        false, '']}}
  - {car_lease.monthly_cost: {price: [24500], deposit: [3000], term_months: [48], miles_per_year: [9000], maintenance: [
        true]}}
  - {car_lease.monthly_cost: {price: [33900], deposit: [3000], term_months: [48], miles_per_year: [9000], maintenance: [
        true]}}
  changes:
  - requirement: the yearly allowance in every quote
    old: 9,000 miles
    new: 12,000 miles
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Work out the monthly cost of leasing a $24,500 hatchback and a $33,900 estate, each on a short
            lease of two years and on a long lease of four years, with $3,000 down and 12,000 miles a year. Include
            servicing on the long leases only.
      reference_answer:
      - {car_lease.monthly_cost: {price: [24500], deposit: [3000], term_months: [24], miles_per_year: [12000], maintenance: [
            false, '']}}
      - {car_lease.monthly_cost: {price: [33900], deposit: [3000], term_months: [24], miles_per_year: [12000], maintenance: [
            false, '']}}
      - {car_lease.monthly_cost: {price: [24500], deposit: [3000], term_months: [48], miles_per_year: [12000], maintenance: [
            true]}}
      - {car_lease.monthly_cost: {price: [33900], deposit: [3000], term_months: [48], miles_per_year: [12000], maintenance: [
            true]}}
  - requirement: the deposit in every case
    old: $3,000
    new: $4,500
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Work out the monthly cost of leasing a $24,500 hatchback and a $33,900 estate, each on a short
            lease of two years and on a long lease of four years, with $4,500 down and 9,000 miles a year. Include
            servicing on the long leases only.
      reference_answer:
      - {car_lease.monthly_cost: {price: [24500], deposit: [4500], term_months: [24], miles_per_year: [9000], maintenance: [
            false, '']}}
      - {car_lease.monthly_cost: {price: [33900], deposit: [4500], term_months: [24], miles_per_year: [9000], maintenance: [
            false, '']}}
      - {car_lease.monthly_cost: {price: [24500], deposit: [4500], term_months: [48], miles_per_year: [9000], maintenance: [
            true]}}
      - {car_lease.monthly_cost: {price: [33900], deposit: [4500], term_months: [48], miles_per_year: [9000], maintenance: [
            true]}}
  - requirement: the length of the long lease
    old: four years
    new: five years
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Work out the monthly cost of leasing a $24,500 hatchback and a $33,900 estate, each on a short
            lease of two years and on a long lease of five years, with $3,000 down and 9,000 miles a year. Include
            servicing on the long leases only.
      reference_answer:
      - {car_lease.monthly_cost: {price: [24500], deposit: [3000], term_months: [24], miles_per_year: [9000], maintenance: [
            false, '']}}
      - {car_lease.monthly_cost: {price: [33900], deposit: [3000], term_months: [24], miles_per_year: [9000], maintenance: [
            false, '']}}
      - {car_lease.monthly_cost: {price: [24500], deposit: [3000], term_months: [60], miles_per_year: [9000], maintenance: [
            true]}}
      - {car_lease.monthly_cost: {price: [33900], deposit: [3000], term_months: [60], miles_per_year: [9000], maintenance: [
            true]}}
  - requirement: the price of the estate
    old: $33,900
    new: $31,200
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Work out the monthly cost of leasing a $24,500 hatchback and a $31,200 estate, each on a short
            lease of two years and on a long lease of four years, with $3,000 down and 9,000 miles a year. Include
            servicing on the long leases only.
      reference_answer:
      - {car_lease.monthly_cost: {price: [24500], deposit: [3000], term_months: [24], miles_per_year: [9000], maintenance: [
            false, '']}}
      - {car_lease.monthly_cost: {price: [31200], deposit: [3000], term_months: [24], miles_per_year: [9000], maintenance: [
            false, '']}}
      - {car_lease.monthly_cost: {price: [24500], deposit: [3000], term_months: [48], miles_per_year: [9000], maintenance: [
            true]}}
      - {car_lease.monthly_cost: {price: [31200], deposit: [3000], term_months: [48], miles_per_year: [9000], maintenance: [
            true]}}

- task_id: actions/card-controls
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: card.set_limit
    description: Cap the spending on a card.
    parameters:
      type: dict
      properties:
        last_four: {type: string, description: The last four digits of the card.}
        amount: {type: integer, description: 'The cap, in dollars.'}
        period: {type: string, description: The period that the cap covers., enum: [day, week, month]}
      required: [last_four, amount, period]
  - name: card.block_categories
    description: Block kinds of spending on a card.
    parameters:
      type: dict
      properties:
        last_four: {type: string, description: The last four digits of the card.}
        categories: {type: array, description: What to block., items: {type: string, enum: [gambling, gaming, alcohol,
              cash_withdrawal, travel]}}
      required: [last_four, categories]
  - name: card.freeze
    description: Stop all use of a card.
    parameters:
      type: dict
      properties:
        last_four: {type: string, description: The last four digits of the card.}
      required: [last_four]
  fully_specified_question:
  - - role: user
      content: On the card ending in 4417, cap spending at $60 per week and block gambling and gaming. Also freeze
        the card ending in 0935.
  shards:
  - {shard_id: 1, shard: I want tighter controls on our family's cards}
  - {shard_id: 2, shard: My son's card ends in 4417}
  - {shard_id: 3, shard: Cap his spending at $60}
  - {shard_id: 4, shard: That cap is per week}
  - {shard_id: 5, shard: Block gambling and gaming on his card too}
  - {shard_id: 6, shard: 'And freeze the card ending in 0935, which I can''t find'}
  reference_answer:
  - {card.set_limit: {last_four: ['4417'], amount: [60], period: [week]}}
  - {card.block_categories: {last_four: ['4417'], categories: [[gambling, gaming], [gaming, gambling]]}}
  - {card.freeze: {last_four: ['0935']}}
  changes:
  - requirement: the period of my son's cap
    old: per week
    new: per month
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: On the card ending in 4417, cap spending at $60 per month and block gambling and gaming. Also
            freeze the card ending in 0935.
      reference_answer:
      - {card.set_limit: {last_four: ['4417'], amount: [60], period: [month]}}
      - {card.block_categories: {last_four: ['4417'], categories: [[gambling, gaming], [gaming, gambling]]}}
      - {card.freeze: {last_four: ['0935']}}
  - requirement: the amount of my son's cap
    old: $60
    new: $85
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: On the card ending in 4417, cap spending at $85 per week and block gambling and gaming. Also
            freeze the card ending in 0935.
      reference_answer:
      - {card.set_limit: {last_four: ['4417'], amount: [85], period: [week]}}
      - {card.block_categories: {last_four: ['4417'], categories: [[gambling, gaming], [gaming, gambling]]}}
      - {card.freeze: {last_four: ['0935']}}
  - requirement: the second blocked category
    old: gaming
    new: alcohol
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: On the card ending in 4417, cap spending at $60 per week and block gambling and alcohol. Also
            freeze the card ending in 0935.
      reference_answer:
      - {card.set_limit: {last_four: ['4417'], amount: [60], period: [week]}}
      - {card.block_categories: {last_four: ['4417'], categories: [[gambling, alcohol], [alcohol, gambling]]}}
      - {card.freeze: {last_four: ['0935']}}
  - requirement: the last digits of the card to freeze
    old: '0935'
    new: '2268'
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: On the card ending in 4417, cap spending at $60 per week and block gambling and gaming. Also
            freeze the card ending in 2268.
      reference_answer:
      - {card.set_limit: {last_four: ['4417'], amount: [60], period: [week]}}
      - {card.block_categories: {last_four: ['4417'], categories: [[gambling, gaming], [gaming, gambling]]}}
      - {card.freeze: {last_four: ['2268']}}

- task_id: actions/asset-depreciation
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: assets.depreciation_schedule
    description: Draw up the depreciation schedule of one asset.
    parameters:
      type: dict
      properties:
        cost: {type: integer, description: Purchase price.}
        salvage: {type: integer, description: Value at the end of its life.}
        life_years: {type: integer, description: Useful life.}
        method: {type: string, description: The accounting method., enum: [straight_line, declining_balance, sum_of_years],
          default: straight_line}
      required: [cost, salvage, life_years]
  fully_specified_question:
  - - role: user
      content: Draw up depreciation schedules for an oven that cost 18,000, lasts 12 years and ends up worth 1,500,
        by straight line, and for a van that cost 27,400, lasts 7 years and ends up worth 4,000, by declining balance.
  shards:
  - {shard_id: 1, shard: I need depreciation schedules for the bakery's new equipment}
  - {shard_id: 2, shard: 'The oven cost 18,000 and should last 12 years'}
  - {shard_id: 3, shard: 'It''ll be worth 1,500 at the end'}
  - {shard_id: 4, shard: 'The van cost 27,400 and should last 7 years'}
  - {shard_id: 5, shard: 'We expect to get 4,000 for the van at the end'}
  - {shard_id: 6, shard: Use declining balance for the van and straight line for the oven}
  reference_answer:
  - {assets.depreciation_schedule: {cost: [18000], salvage: [1500], life_years: [12], method: [straight_line, '']}}
  - {assets.depreciation_schedule: {cost: [27400], salvage: [4000], life_years: [7], method: [declining_balance]}}
  changes:
  - requirement: the oven's final value
    old: 1,500
    new: '900'
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Draw up depreciation schedules for an oven that cost 18,000, lasts 12 years and ends up worth
            900, by straight line, and for a van that cost 27,400, lasts 7 years and ends up worth 4,000, by declining
            balance.
      reference_answer:
      - {assets.depreciation_schedule: {cost: [18000], salvage: [900], life_years: [12], method: [straight_line,
            '']}}
      - {assets.depreciation_schedule: {cost: [27400], salvage: [4000], life_years: [7], method: [declining_balance]}}
  - requirement: the van's final value
    old: 4,000
    new: 5,200
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Draw up depreciation schedules for an oven that cost 18,000, lasts 12 years and ends up worth
            1,500, by straight line, and for a van that cost 27,400, lasts 7 years and ends up worth 5,200, by declining
            balance.
      reference_answer:
      - {assets.depreciation_schedule: {cost: [18000], salvage: [1500], life_years: [12], method: [straight_line,
            '']}}
      - {assets.depreciation_schedule: {cost: [27400], salvage: [5200], life_years: [7], method: [declining_balance]}}
  - requirement: the van's useful life
    old: 7 years
    new: 9 years
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Draw up depreciation schedules for an oven that cost 18,000, lasts 12 years and ends up worth
            1,500, by straight line, and for a van that cost 27,400, lasts 9 years and ends up worth 4,000, by declining
            balance.
      reference_answer:
      - {assets.depreciation_schedule: {cost: [18000], salvage: [1500], life_years: [12], method: [straight_line,
            '']}}
      - {assets.depreciation_schedule: {cost: [27400], salvage: [4000], life_years: [9], method: [declining_balance]}}
  - requirement: the method for the van
    old: declining balance
    new: sum of years
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Draw up depreciation schedules for an oven that cost 18,000, lasts 12 years and ends up worth
            1,500, by straight line, and for a van that cost 27,400, lasts 7 years and ends up worth 4,000, by sum
            of years.
      reference_answer:
      - {assets.depreciation_schedule: {cost: [18000], salvage: [1500], life_years: [12], method: [straight_line,
            '']}}
      - {assets.depreciation_schedule: {cost: [27400], salvage: [4000], life_years: [7], method: [sum_of_years]}}

- task_id: actions/rate-alerts
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: fx.create_alert
    description: Send an alert when an exchange rate crosses a threshold.
    parameters:
      type: dict
      properties:
        base: {type: string, description: ISO code of the currency being priced.}
        quote: {type: string, description: ISO code of the currency that the price is in.}
        direction: {type: string, description: The side of the threshold that triggers the alert., enum: [above,
            below]}
        threshold: {type: float, description: Units of the quote currency for one of the base.}
        channel: {type: string, description: How the alert is sent., enum: [email, sms, push], default: email}
      required: [base, quote, direction, threshold]
  fully_specified_question:
  - - role: user
      content: Alert me by SMS when one euro costs more than 1.14 US dollars, and by email when one British pound
        drops under 185 Japanese yen.
  shards:
  - {shard_id: 1, shard: Keep an eye on some exchange rates for me}
  - {shard_id: 2, shard: Tell me when one euro costs more than 1.14 US dollars}
  - {shard_id: 3, shard: Also tell me when one British pound drops under 185 Japanese yen}
  - {shard_id: 4, shard: Send the euro alert by SMS}
  - {shard_id: 5, shard: The pound alert can come by email}
  reference_answer:
  - {fx.create_alert: {base: [EUR], quote: [USD], direction: [above], threshold: [1.14], channel: [sms]}}
  - {fx.create_alert: {base: [GBP], quote: [JPY], direction: [below], threshold: [185.0], channel: [email, '']}}
  changes:
  - requirement: the channel of the euro alert
    old: SMS
    new: push notification
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Alert me by push notification when one euro costs more than 1.14 US dollars, and by email when
            one British pound drops under 185 Japanese yen.
      reference_answer:
      - {fx.create_alert: {base: [EUR], quote: [USD], direction: [above], threshold: [1.14], channel: [push]}}
      - {fx.create_alert: {base: [GBP], quote: [JPY], direction: [below], threshold: [185.0], channel: [email, '']}}
  - requirement: the threshold of the pound alert
    old: 185 Japanese yen
    new: 178 Japanese yen
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Alert me by SMS when one euro costs more than 1.14 US dollars, and by email when one British
            pound drops under 178 Japanese yen.
      reference_answer:
      - {fx.create_alert: {base: [EUR], quote: [USD], direction: [above], threshold: [1.14], channel: [sms]}}
      - {fx.create_alert: {base: [GBP], quote: [JPY], direction: [below], threshold: [178.0], channel: [email, '']}}
  - requirement: the threshold of the euro alert
    old: 1.14 US dollars
    new: 1.19 US dollars
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Alert me by SMS when one euro costs more than 1.19 US dollars, and by email when one British
            pound drops under 185 Japanese yen.
      reference_answer:
      - {fx.create_alert: {base: [EUR], quote: [USD], direction: [above], threshold: [1.19], channel: [sms]}}
      - {fx.create_alert: {base: [GBP], quote: [JPY], direction: [below], threshold: [185.0], channel: [email, '']}}
  - requirement: the channel of the pound alert
    old: email
    new: push notification
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Alert me by SMS when one euro costs more than 1.14 US dollars, and by push notification when
            one British pound drops under 185 Japanese yen.
      reference_answer:
      - {fx.create_alert: {base: [EUR], quote: [USD], direction: [above], threshold: [1.14], channel: [sms]}}
      - {fx.create_alert: {base: [GBP], quote: [JPY], direction: [below], threshold: [185.0], channel: [push]}}

- task_id: actions/shop-coupons
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: shop.create_coupon
    description: Create a discount code.
    parameters:
      type: dict
      properties:
        code: {type: string, description: What the customer types.}
        discount:
          type: dict
          description: The reduction.
          properties:
            kind: {type: string, description: Whether it is a percentage or a sum of dollars., enum: [percent, fixed]}
            value: {type: integer, description: 'The percentage, or the dollars.'}
          required: [kind, value]
        minimum_spend: {type: integer, description: 'Smallest order that qualifies, in dollars.', default: 0}
        max_uses: {type: integer, description: Total number of uses allowed. Leave out for no limit.}
        new_customers_only: {type: boolean, description: Whether only first orders qualify., default: false}
      required: [code, discount]
  fully_specified_question:
  - - role: user
      content: Create two discount codes. HELLO takes 15% off for new customers only, with no minimum spend and
        no limit on uses. BULK takes a flat $20 off orders of at least $120, for any customer, and stops after 250
        uses.
  shards:
  - {shard_id: 1, shard: I'd like some discount codes for my online shop}
  - {shard_id: 2, shard: The first code is HELLO}
  - {shard_id: 3, shard: It takes 15% off}
  - {shard_id: 4, shard: 'It''s for new customers only, with no minimum spend and no limit on uses'}
  - {shard_id: 5, shard: 'The second code is BULK, which anyone can use'}
  - {shard_id: 6, shard: That one takes a flat $20 off}
  - {shard_id: 7, shard: It needs an order of at least $120}
  - {shard_id: 8, shard: Stop it after 250 uses}
  reference_answer:
  - {shop.create_coupon: {code: [HELLO], discount: [{kind: [percent], value: [15]}], minimum_spend: [0, ''], new_customers_only: [
        true]}}
  - {shop.create_coupon: {code: [BULK], discount: [{kind: [fixed], value: [20]}], minimum_spend: [120], max_uses: [
        250], new_customers_only: [false, '']}}
  changes:
  - requirement: the discount of the first code
    old: 15%
    new: 10%
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Create two discount codes. HELLO takes 10% off for new customers only, with no minimum spend
            and no limit on uses. BULK takes a flat $20 off orders of at least $120, for any customer, and stops
            after 250 uses.
      reference_answer:
      - {shop.create_coupon: {code: [HELLO], discount: [{kind: [percent], value: [10]}], minimum_spend: [0, ''],
          new_customers_only: [true]}}
      - {shop.create_coupon: {code: [BULK], discount: [{kind: [fixed], value: [20]}], minimum_spend: [120], max_uses: [
            250], new_customers_only: [false, '']}}
  - requirement: the minimum order for the second code
    old: $120
    new: $150
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Create two discount codes. HELLO takes 15% off for new customers only, with no minimum spend
            and no limit on uses. BULK takes a flat $20 off orders of at least $150, for any customer, and stops
            after 250 uses.
      reference_answer:
      - {shop.create_coupon: {code: [HELLO], discount: [{kind: [percent], value: [15]}], minimum_spend: [0, ''],
          new_customers_only: [true]}}
      - {shop.create_coupon: {code: [BULK], discount: [{kind: [fixed], value: [20]}], minimum_spend: [150], max_uses: [
            250], new_customers_only: [false, '']}}
  - requirement: the discount of the second code
    old: $20
    new: $25
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Create two discount codes. HELLO takes 15% off for new customers only, with no minimum spend
            and no limit on uses. BULK takes a flat $25 off orders of at least $120, for any customer, and stops
            after 250 uses.
      reference_answer:
      - {shop.create_coupon: {code: [HELLO], discount: [{kind: [percent], value: [15]}], minimum_spend: [0, ''],
          new_customers_only: [true]}}
      - {shop.create_coupon: {code: [BULK], discount: [{kind: [fixed], value: [25]}], minimum_spend: [120], max_uses: [
            250], new_customers_only: [false, '']}}
  - requirement: the limit on the second code
    old: 250 uses
    new: 400 uses
    after_shard: 8
    revised:
      fully_specified_question:
      - - role: user
          content: Create two discount codes. HELLO takes 15% off for new customers only, with no minimum spend
            and no limit on uses. BULK takes a flat $20 off orders of at least $120, for any customer, and stops
            after 400 uses.
      reference_answer:
      - {shop.create_coupon: {code: [HELLO], discount: [{kind: [percent], value: [15]}], minimum_spend: [0, ''],
          new_customers_only: [true]}}
      - {shop.create_coupon: {code: [BULK], discount: [{kind: [fixed], value: [20]}], minimum_spend: [120], max_uses: [
            400], new_customers_only: [false, '']}}

- task_id: actions/contents-insurance
  task: actions
  language: Python
  test_category: multiple
  function:
  - name: insurance.quote_contents
    description: Quote insurance for the contents of a home.
    parameters:
      type: dict
      properties:
        postcode: {type: string, description: Postcode of the home.}
        cover: {type: integer, description: Total sum insured.}
        excess: {type: integer, description: Amount that the holder pays on each claim.}
        add_ons: {type: array, description: Optional covers to include., items: {type: string, enum: [accidental_damage,
              bicycles, legal, home_emergency]}}
      required: [postcode, cover, excess, add_ons]
  - name: insurance.quote_building
    description: Quote insurance for the structure of a home.
    parameters:
      type: dict
      properties:
        postcode: {type: string, description: Postcode of the home.}
        rebuild_cost: {type: integer, description: Cost of rebuilding.}
        excess: {type: integer, description: Amount that the holder pays on each claim.}
      required: [postcode, rebuild_cost, excess]
  fully_specified_question:
  - - role: user
      content: Quote insurance for the belongings in my rented flat at BS3 4NA, for £32,000 with an excess of £250,
        and with cover for accidental damage and bicycles.
  shards:
  - {shard_id: 1, shard: I need one insurance quote for my rented flat}
  - {shard_id: 2, shard: 'It''s just for my belongings, at postcode BS3 4NA'}
  - {shard_id: 3, shard: 'Insure them for £32,000'}
  - {shard_id: 4, shard: I can live with an excess of £250}
  - {shard_id: 5, shard: Add cover for accidental damage and bicycles}
  reference_answer:
  - {insurance.quote_contents: {postcode: [BS3 4NA], cover: [32000], excess: [250], add_ons: [[accidental_damage,
          bicycles], [bicycles, accidental_damage]]}}
  changes:
  - requirement: the sum insured
    old: £32,000
    new: £45,000
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Quote insurance for the belongings in my rented flat at BS3 4NA, for £45,000 with an excess of
            £250, and with cover for accidental damage and bicycles.
      reference_answer:
      - {insurance.quote_contents: {postcode: [BS3 4NA], cover: [45000], excess: [250], add_ons: [[accidental_damage,
              bicycles], [bicycles, accidental_damage]]}}
  - requirement: the excess
    old: £250
    new: £400
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Quote insurance for the belongings in my rented flat at BS3 4NA, for £32,000 with an excess of
            £400, and with cover for accidental damage and bicycles.
      reference_answer:
      - {insurance.quote_contents: {postcode: [BS3 4NA], cover: [32000], excess: [400], add_ons: [[accidental_damage,
              bicycles], [bicycles, accidental_damage]]}}
  - requirement: the second add-on
    old: bicycles
    new: home emergency
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Quote insurance for the belongings in my rented flat at BS3 4NA, for £32,000 with an excess of
            £250, and with cover for accidental damage and home emergency.
      reference_answer:
      - {insurance.quote_contents: {postcode: [BS3 4NA], cover: [32000], excess: [250], add_ons: [[accidental_damage,
              home_emergency], [home_emergency, accidental_damage]]}}
  - requirement: the postcode
    old: BS3 4NA
    new: BS5 6HT
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Quote insurance for the belongings in my rented flat at BS5 6HT, for £32,000 with an excess of
            £250, and with cover for accidental damage and bicycles.
      reference_answer:
      - {insurance.quote_contents: {postcode: [BS5 6HT], cover: [32000], excess: [250], add_ons: [[accidental_damage,
              bicycles], [bicycles, accidental_damage]]}}
