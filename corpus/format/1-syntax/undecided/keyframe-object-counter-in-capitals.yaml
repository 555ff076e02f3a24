title: An object entry's second counter has a capitalized name
why: The rule on counter names is certain only for counters events.
requirements: [counter-names]
expect: undecided
question: Must a counter name in a keyframe entry, like one in a counters event, have no uppercase letter and not be poison?
