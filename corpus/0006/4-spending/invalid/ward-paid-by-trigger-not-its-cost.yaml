title: A ward payment is caused by the trigger instead of its cost
why: A resolving ability may add or drain mana under its plain ID, but a payment always takes cost:.
requirements: [pay-cause]
rules: ['118.12', 601.2h]
expect: invalid
lines: [54]
twin: 0006/4-spending/valid/ward-paid-to-opponents-trigger
