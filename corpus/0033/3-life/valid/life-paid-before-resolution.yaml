title: Gitaxian Probe's life is paid before it resolves in a record that omits priority
why: With no priority lines, the life line directly precedes the resolution.
requirements: [phyrexian-life-paid]
rules: [107.4f]
expect: valid
replay:
- line: 32
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: ''
      life_paid: 2
      symbols: ['{U/P} life']
