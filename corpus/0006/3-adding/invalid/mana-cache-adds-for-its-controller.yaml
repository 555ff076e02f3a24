title: Mana Cache gives the mana to its controller, who did not activate it
why: A plain instruction to add mana is for the ability's controller, who here is not the source's.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Mana Cache]
report: https://github.com/magefree/mage/issues/14381
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/mana-cache-adds-for-activator
