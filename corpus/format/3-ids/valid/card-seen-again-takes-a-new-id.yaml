title: A card that is seen again after untracked takes the next ID
why: An ended ID still counts in the sequence.
requirements: [new-ids-in-sequence, ids-are-live]
expect: valid
