title: A spell causes a creature to be goaded
why: A goad line names no player; its cause shows who goaded the creature.
requirements: [cause-form]
expect: valid
