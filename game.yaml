format: 1
start:
  game: unstable-unicorns
  players:
    Ada:
      hand: [Big Humbug, Humbug (christmas)]
      stable: []
    Bo:
      hand: [Neigh]
      stable: []
  turn: Ada
  phase: action
  deck_size: 40
  discard: []
  nursery: [Baby Unicorn x12, Baby Narwhal]
seed: 0
answers: 1
check: ccdfea779
position:
  game: unstable-unicorns
  players:
    Ada:
      hand: [Big Humbug, Humbug (christmas)]
      stable: []
    Bo:
      hand: [Neigh]
      stable: []
  turn: Ada
  phase: action
  deck_size: 40
  discard: []
  nursery: [Baby Unicorn x12, Baby Narwhal]
cards:
- name: my-cards
  cards:
    Big Humbug:
      type: magic
      when played:
        draw: 9 cards
turns:
- turn: 1
  answers:
  - Ada plays Humbug into Bo's stable
  check: ccdfea779
