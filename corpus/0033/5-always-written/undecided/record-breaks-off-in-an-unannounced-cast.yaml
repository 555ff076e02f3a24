title: The record breaks off after Rakdos Cackler is paid for, with nothing announced
why: The window never closes, but the announcement was due before the payment that is written.
requirements: [card-symbols-announced]
rules: [601.2b]
expect: undecided
question: Does a gap excuse a missing line that was due before lines that are written?
