title: A cast line has the clock as its cause
why: The only cause that a cast line allows is a plain ID, which rules out the clock.
requirements: [cause-form]
expect: invalid
lines: [34]
check: 5
twin: format/5-causes/valid/cast-caused-by-an-ability
