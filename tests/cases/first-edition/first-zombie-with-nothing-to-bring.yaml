title: The first edition's Zombie Unicorn ends the turn only if it brings a Unicorn
tags: [and-then]
base: first-edition
players:
  Ada:
    hand: [Narwhal]
    stable: [Zombie Unicorn]
  Bo:
    stable: [Queen Bee Unicorn]
phase: beginning
moves:
  - Ada uses Zombie Unicorn
expect:
  outcomes: 1
  always:
    - Narwhal in discard; next is Ada's draw phase
