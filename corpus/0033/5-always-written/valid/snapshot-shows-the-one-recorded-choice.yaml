title: A snapshot shows the one choice of two that a partial record caught
why: The snapshot follows the lines that were written, not the card's cost.
requirements: [snapshot-shows-only-announced]
rules: [601.2b]
expect: valid
replay:
- line: 46
  objects:
    '#1':
      paid: '{W}{G}{G}'
      life_paid: 0
      symbols: ['{G/W} {G}']
