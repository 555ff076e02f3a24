format: 0.3.0
rules_edition: '2026-09-25'
decisions:
- id: '0006'
  title: Mana
  items:
  - folder: 1-abilities
    title: Mana abilities have IDs and stay off the stack
    requirements:
    - id: mana-ability-never-resolves
      level: core
      rules: [605.3b]
      text: No line resolves or counters a mana ability, and no stack snapshot or keyframe lists one.
  - folder: 3-adding
    title: Adding mana names the player, the mana and the cause
    requirements:
    - id: add-event-form
      level: core
      rules: ['106.1', '107.4']
      text: An add line names one of the players, mana of the six types, and a cause.
  - folder: 4-spending
    title: Spending mana is a cost of what it paid for
    requirements:
    - id: pay-event-form
      level: core
      rules: ['106.4', '107.4']
      text: A pay line names one of the players, the mana actually spent, and a cause.
    - id: pay-from-pool
      level: core
      rules: ['106.4', 118.3a, 601.2g]
      text: A player pays only mana that is already in their own pool.
    - id: pay-cause
      level: decision
      rules: [601.2h]
      text: The cause of a pay line is the cost of what it paid for.
- id: '0033'
  title: Hybrid and Phyrexian mana
  items:
  - folder: 1-announcement
    title: Each symbol's payment is announced on a choice line
    requirements:
    - id: announcements-match-card
      level: card
      rules: [601.2b]
      text: A spell's announcements are the hybrid and Phyrexian symbols of its printed cost, one each, in order.
  - folder: 2-cost-values
    title: Cost values use the announced symbols
    requirements:
    - id: announced-cost-chain
      level: core
      rules: [601.2f]
      text: Each change to an announced cost starts from the value that the previous change left.
    - id: first-cost-matches-card
      level: card
      rules: [601.2f]
      text: A spell's first old cost value is its printed cost as announced, without the symbols paid with life.
  - folder: 3-life
    title: Life for Phyrexian symbols is paid as a cost
    requirements:
    - id: life-payment-has-cause
      level: core
      rules: [107.4f]
      text: Life for Phyrexian symbols is paid on a life line that names one of the players and a cause that exists.
    - id: life-payment-changes-total
      level: core
      rules: ['119.4']
      text: A life payment starts from the current total, and later lines keep its result.
    - id: phyrexian-life-paid
      level: decision
      basis: [decision]
      rules: [107.4f]
      text: At least 2 life is paid as the object's cost for each symbol announced as life.
    - id: life-paid-last
      level: decision
      rules: [601.2h]
      text: The life is paid with the rest of the payment, after targets and cost changes.
  - folder: 5-always-written
    title: Announcements are written even when nothing changes the cost
    requirements:
    - id: snapshot-shows-only-announced
      level: core
      rules: [601.2b]
      text: A symbol choice in a snapshot has its own announcement line; the snapshot does not stand in for it.
    - id: card-symbols-announced
      level: card
      rules: [601.2b]
      text: A spell that is paid for announces the hybrid and Phyrexian symbols of its printed cost.
- id: format
  title: The numbered checks
  items:
  - folder: 1-syntax
    title: Syntax and order
    requirements:
    - {id: utf8-encoding, level: core, text: A file is UTF-8 with no byte-order mark.}
    - {id: line-endings, level: core, text: 'Every line, the last included, ends with LF alone.'}
    - {id: file-layout, level: core, text: 'A game is tags, one empty line, a body and a result line; one empty line separates games.'}
    - {id: tag-syntax, level: core, text: 'A tag line is [Name "value"] and nothing else.'}
    - {id: tag-order, level: core, text: 'The twelve required tags come first in their fixed order, then any others in ASCII order, each once.'}
    - {id: tag-values, level: core, text: 'Mtgr is 0.3.0, Result is a result, the players differ, and Perspective is one of them.'}
    - {id: section-order, level: core, text: 'The top level is deck, then pregame, then turns.'}
  - folder: 7-keyframes
    title: Keyframes
    requirements:
    - {id: keyframe-matches-state, level: core, text: A keyframe agrees with the replayed state in every field.}
  - folder: 10-old-values
    title: Old values
    requirements:
    - {id: old-values-match, level: core, text: The value left of an arrow is the current one.}
  - folder: 11-pools
    title: Mana pools
    requirements:
    - {id: pool-holds-mana, level: core, text: Mana that is paid or lost is in the player's pool.}
    - {id: pool-empty-at-step, level: core, text: Both pools are empty when a step begins.}
  - folder: 12-tapping
    title: Tapping
    requirements:
    - {id: tap-state, level: core, text: 'Only an untapped object is tapped, and only a tapped one is untapped.'}
