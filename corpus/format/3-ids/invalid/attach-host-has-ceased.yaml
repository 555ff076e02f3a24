title: An Aura is attached to a token that has ceased
why: The host on an attach line must be live, like its subject.
requirements: [ids-are-live]
expect: invalid
lines: [44]
check: 3
twin: format/3-ids/valid/aura-attaches-to-the-token-that-is-left
