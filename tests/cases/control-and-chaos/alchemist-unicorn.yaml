title: Alchemist Unicorn may destroy a Unicorn, and put one from the deck in its place
tags: [search]
base: control
players:
  Ada:
    hand: [Alchemist Unicorn]
  Bo:
    stable: [Weeniecorn]
deck: [Yoink!, Raccoonicorn]
moves:
  - Ada plays Alchemist Unicorn
  - Ada uses Alchemist Unicorn
  - Ada picks Bo
expect:
  outcomes: 1
  always:
    - Weeniecorn in discard; Raccoonicorn in Bo's stable; Ada has 1 unicorn
