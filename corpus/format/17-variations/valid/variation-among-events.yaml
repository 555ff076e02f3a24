title: A variation stands among the events of a step
why: Its brackets are at the events' level, its line is one deeper, and all three have a dash for their time.
requirements: [variations-close, variation-syntax]
expect: valid
