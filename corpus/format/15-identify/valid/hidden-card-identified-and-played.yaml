title: A hidden card is identified once and then played
why: The card has no name up to and including its identify line, and has one from then on.
requirements: [identify-hidden-only, object-names, cause-form, moves-from-current-zone, battlefield-types]
expect: valid
