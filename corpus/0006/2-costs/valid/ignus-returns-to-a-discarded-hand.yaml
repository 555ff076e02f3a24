title: Grinning Ignus returns to a hand that was just discarded
why: A card that is in the hand as play goes on need not have been there when the hand was discarded.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{R}{R}{R}{C}{C}'}
