title: A card of unknown name is cast by a face that it once copied
why: Its name is ? again once it has left the battlefield.
requirements: [face-needs-name]
expect: invalid
lines: [47]
check: 4
twin: format/4-names/valid/card-of-unknown-name-loses-copied-name-off-battlefield
