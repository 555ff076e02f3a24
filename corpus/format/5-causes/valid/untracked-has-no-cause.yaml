title: An untracked line has no cause
why: Losing sight of a card is a fact about the record, which nothing in the game causes.
requirements: [cause-form, ids-are-live]
expect: valid
