title: Extort chooses {B} and K'rrik pays it with life
why: The hybrid symbol becomes {B} as the trigger resolves, and only then does life replace the mana. The decision covers
  neither a choice on resolution nor life for a plain symbol.
requirements: [symbol-payment, announcement-timing]
rules: [107.4e, 118.13b]
report: https://github.com/magefree/mage/issues/6058
expect: undecided
question: When K'rrik, Son of Yawgmoth pays 2 life for the black half of extort's {W/B}, is the choice written as {B},
  as life, or not at all?
