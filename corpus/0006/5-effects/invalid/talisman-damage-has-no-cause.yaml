title: Talisman of Impulse's damage has no cause
why: Naming the object that deals the damage is not enough. The line also needs the ability that made it happen.
requirements: [mana-effect-has-cause]
rules: [120.2b]
expect: invalid
lines: [37]
check: 5
twin: 0006/5-effects/valid/talisman-damage-explains-the-life-drop
