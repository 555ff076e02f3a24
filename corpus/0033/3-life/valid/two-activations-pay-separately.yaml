title: Two activations of Moltensteel Dragon pay 2 life each
why: Each activation has its own ID and its own payment.
requirements: [phyrexian-life-paid, ability-symbols-announced, snapshot-shows-only-announced]
rules: [107.4f, 601.2b, 602.2b]
expect: valid
replay:
- line: 36
  life: {PlayerA: 16}
  objects:
    '#2': {life_paid: 2}
    '#3': {life_paid: 2}
