title: A spell targets a token that has ceased
why: A snapshot may repeat a target that has since ended, but a target line needs a live ID.
requirements: [ids-are-live]
expect: invalid
lines: [41]
check: 3
twin: format/3-ids/valid/spell-targets-the-token-that-is-left
