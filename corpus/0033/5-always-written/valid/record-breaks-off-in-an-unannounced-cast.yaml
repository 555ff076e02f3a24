title: The record breaks off after Rakdos Cackler is paid for, with nothing announced
why: No line is required of a cast whose window an incomplete line cuts short.
requirements: [card-symbols-announced]
rules: [601.2b]
cards: [Rakdos Cackler]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1':
      symbols: []
      paid: '{B}'
