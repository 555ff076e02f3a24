title: Emptiness is evoked with no announcements
why: The decision calls for two announcements, but neither the record nor the printed cost shows what the evoke cost is.
requirements: [card-symbols-announced]
rules: [601.2b, 702.74a]
report: https://github.com/phase-rs/phase/issues/5943
expect: undecided
question: Emptiness is cast with a choose cost line for evoke, whose cost is two hybrid symbols, and no symbol is announced.
  Is a validator expected to know a card's alternative costs and reject this, or only its printed cost?
