title: Does bringing a Unicorn in with Rainbow Mane use up my action?
answer: >-
  No. The first print's reference card says that a bring does not take the turn's action, so you
  still play or draw.
tags: [bring, action]
authority: printed
base: first-edition
players:
  Ada:
    hand: [Basic Unicorn, Rhinocorn]
    stable: [Narwhal, Rainbow Mane]
  Bo: {}
phase: beginning
until: turn
moves:
  - Ada uses Rainbow Mane
  - Ada plays Rhinocorn
expect:
  outcomes: 1
  always:
    - Ada has 3 unicorns
