title: Centaur Courser is paid for after its caster passes
why: A payment counts only within the window.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Centaur Courser, Forest, Mountain, Sol Ring]
expect: invalid
lines: [33-41]
twin: 0006/4-spending/valid/printed-cost-is-paid
