title: A mana ability's counter is removed after a priority line
why: Any line caused by the ability's cost belongs in its window, whatever kind of cost it pays.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [27-30]
also: [mana-ability-other-costs]
twin: 0006/1-abilities/valid/each-activation-has-its-own-id
