title: Rubble Rouser's damage comes from a trigger that its mana ability sets up
why: The sentence that deals damage is in the mana ability's text, but begins with When you do, so it uses the stack.
requirements: [mana-damage-recorded]
rules: [120.3a, '119.3']
expect: valid
replay:
- line: 38
  life: {PlayerB: 19}
