title: 'A main-line hidden card is numbered #h1'
why: The h of an ID does not stand for hidden. Nor is 1 the next number, so the line is at fault however the h is read.
requirements: [hypothetical-ids-stay-inside]
expect: invalid
lines: [26]
check: [17, 3]
also: [new-ids-in-sequence]
twin: format/13-draws/valid/draw-takes-hidden-card-known-to-be-on-top
