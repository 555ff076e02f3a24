title: Vivid Grove keeps its counter in a record that has only some costs
why: The counter is a cost, but a change of counters is also an event that the keyframes depend on.
requirements: [mana-ability-other-costs]
rules: [602.2b]
expect: undecided
question: Does a waiver of costs cover the events that pay a cost, such as removing a counter, or only cost lines and choices?
