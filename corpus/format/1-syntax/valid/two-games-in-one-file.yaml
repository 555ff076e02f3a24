title: A file holds two games
why: One empty line separates them, and times, turns, IDs and sections start afresh in the second.
requirements: [file-layout, time-order, turn-numbers, section-order, tag-order]
expect: valid
