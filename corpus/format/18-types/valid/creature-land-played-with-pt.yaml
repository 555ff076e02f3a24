title: A land that is also a creature is played with its pt
why: A pt goes with the creature type, whatever other types stand beside it.
requirements: [battlefield-types]
expect: valid
