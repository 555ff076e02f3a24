title: Partial library excuses a mill of another card
why: The waiver covers mills as well as draws.
requirements: [draws-take-top-card]
expect: valid
