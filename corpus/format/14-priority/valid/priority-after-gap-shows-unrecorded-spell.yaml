title: Priority after a gap shows an unrecorded spell
why: The spell may have been cast in the lines that are missing.
requirements: [priority-shows-stack]
expect: valid
