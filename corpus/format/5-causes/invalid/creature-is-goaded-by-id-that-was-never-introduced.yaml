title: A creature is goaded by an ID that was never introduced
why: The replay looks this cause up for its controller, so it has to cope with an unknown one.
requirements: [cause-exists]
expect: invalid
lines: [37]
check: 5
twin: format/7-keyframes/valid/goad-by-ability-that-has-ceased-adds-its-controller
