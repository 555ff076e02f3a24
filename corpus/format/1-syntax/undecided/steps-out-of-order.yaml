title: The upkeep follows the draw step
why: The public validator accepts steps in any order.
requirements: [nesting]
expect: undecided
question: Must a turn's steps be in the order of the rules, apart from the extra steps and phases that effects add?
