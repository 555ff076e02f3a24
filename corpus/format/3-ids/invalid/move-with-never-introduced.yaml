title: What a moved card is exiled with is an ID that was never introduced
why: 'No line introduces #9, so it cannot be what a moved card is exiled with. An ID that is written without a name is
  checked too.'
requirements: [ids-are-live]
expect: invalid
lines: [36]
check: 3
twin: format/3-ids/valid/exiled-with-a-live-permanent
