title: Unicorn of Conniving Artistry costs a Unicorn, and may give up a Downgrade to stop a destroy
tags: [ultimate-unicorns, replacement]
base: control
players:
  Ada:
    hand: [Unicorn of Conniving Artistry]
    stable: [Weeniecorn, Brain Freeze]
  Bo:
    hand: [Unicorn Poison]
until: moves
moves:
  - Ada plays Unicorn of Conniving Artistry
  - Ada sacrifices Weeniecorn
  - Bo plays Unicorn Poison
expect:
  outcomes: 2
  possible:
    - Unicorn of Conniving Artistry in Ada's stable; Brain Freeze in discard
    - Unicorn of Conniving Artistry in discard; Brain Freeze in Ada's stable
