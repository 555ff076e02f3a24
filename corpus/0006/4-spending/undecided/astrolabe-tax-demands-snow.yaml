title: Thalia's tax on Arcum's Astrolabe is written as a second snow symbol
why: The increase should be generic, but the amounts agree and only Thalia's text shows the mistake.
requirements: [cost-line-paid]
rules: [107.4h, 601.2f, 601.2h]
report: https://github.com/magefree/mage/issues/6000
expect: undecided
question: Should a validator check that a cost line changes the cost in the way that its cause's text says, such as a
  generic increase written as {S}?
