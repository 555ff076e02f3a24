title: A creature is goaded by a third player
why: The replay would record this name as a goading player.
requirements: [cause-exists]
expect: invalid
lines: [37]
check: 5
twin: format/7-keyframes/valid/goad-by-ability-that-has-ceased-adds-its-controller
