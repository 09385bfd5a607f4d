title: A Unicorn's effect can destroy the first edition's Magical Kittencorn
tags: [immunity]
base: first-edition
players:
  Ada:
    hand: [Shark With a Horn]
  Bo:
    stable: [Magical Kittencorn]
moves:
  - Ada plays Shark With a Horn
  - Ada uses Shark With a Horn
expect:
  always:
    - Magical Kittencorn in discard
