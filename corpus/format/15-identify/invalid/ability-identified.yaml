title: An ability is identified
why: An ability has no name, but it is not a hidden card.
requirements: [identify-hidden-only]
expect: invalid
lines: [31]
check: 15
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
