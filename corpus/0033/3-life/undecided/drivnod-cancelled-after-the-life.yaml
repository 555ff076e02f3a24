title: Drivnod's activation is cancelled and the 4 life stays paid
why: A cancelled activation should pay nothing, but the format has no way to write a reversed action.
requirements: [phyrexian-life-paid]
rules: [107.4f, 601.2h]
report: https://github.com/Card-Forge/forge/pull/8229
expect: undecided
question: A player pays 4 life for Drivnod's ability and cancels before exiling any cards. The ability ceases and the
  life is not returned. How is a reversed activation written, and should a validator reject one that keeps part of its
  payment?
