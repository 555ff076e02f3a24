title: Birthing Pod's ability starts one too high in a record with partial mana
why: The mana family does not waive an ability's first old value.
requirements: [first-cost-matches-ability]
rules: [601.2f, 602.2b]
cards: [Birthing Pod, Forest, Grizzly Bears, Sol Ring, Suppression Field]
expect: invalid
lines: [36-49]
twin: 0033/2-cost-values/valid/pod-with-life-under-suppression-field
