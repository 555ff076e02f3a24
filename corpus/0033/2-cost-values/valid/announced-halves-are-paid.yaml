title: Kitchen Finks announces {G} and {W} and is paid with both
why: The payment has each colour that was announced.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
expect: valid
replay:
- line: 46
  objects:
    '#1':
      paid: '{W}{G}{C}'
      symbols: ['{G/W} {G}', '{G/W} {W}']
