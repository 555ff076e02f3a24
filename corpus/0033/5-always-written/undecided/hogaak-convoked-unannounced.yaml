title: Hogaak is convoked and delved with no announcements
why: Hogaak has no other cost without hybrid symbols, but the card facts say only that it has a cost of its own.
requirements: [card-symbols-announced]
rules: [601.2b, 702.51a]
report: https://github.com/phase-rs/phase/issues/1095
expect: undecided
question: Must a validator know whether a card's own other costs have hybrid symbols, before it asks for announcements?
