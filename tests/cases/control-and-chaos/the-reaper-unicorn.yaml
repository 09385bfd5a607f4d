title: The Reaper Unicorn may sacrifice an Upgrade to destroy two Unicorns
tags: [and-then]
base: chaos
players:
  Ada:
    stable: [The Reaper Unicorn, Retribution]
  Bo:
    stable: [Weeniecorn]
  Flo:
    stable: [Raccoonicorn]
phase: beginning
expect:
  outcomes: 2
  possible:
    - Retribution in discard; Weeniecorn in discard; Raccoonicorn in discard
