title: An ability of kind activated adds mana without resolving
why: Only the kind mana may add at once. An ability of another kind must be resolving, even if it was never put on the
  stack.
requirements: [add-cause]
rules: ['106.3']
expect: invalid
lines: [28-31]
twin: 0006/3-adding/valid/forest-adds-green
