"""Reading the clauses that say how the table stands: who has what, and whose turn it is."""

from __future__ import annotations

from dataclasses import replace

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.grammar.nouns import CARDS, Noun
from uu_explore.asking.stories.reading.referents import Referents, describe
from uu_explore.asking.stories.record import (
    DECK,
    DISCARD,
    HAND,
    ME,
    OPPONENT,
    STABLE,
    Count,
    Record,
    Thing,
    UnplacedError,
)

MOST_COPIES = 30


class Holdings:
    def __init__(self, record: Record, lexicon: Lexicon, referents: Referents) -> None:
        self._record, self._lexicon, self._who = record, lexicon, referents
        self._has_stables = not lexicon.rules.colours
        self._listing: tuple[str, str] | None = None
        """The owner and zone of a list that may go on, on the lines that follow."""

    def end_list(self) -> None:
        self._listing = None

    def have(self, clause: Clause, subject: Noun | None) -> None:
        """“Bo has…”, “my hand is…”, “there is … on top”."""
        zone = HAND if clause.verb == "hold" else ""
        owner = ""
        if subject and subject.sort == "zone":
            owner, zone = self._zone(subject, ME)
            self._record.closed.add((owner, zone))
            if subject.plural:
                raise UnplacedError(subject)
        elif subject and subject.value == "nobody":
            if not all(
                self._is_an_answer(noun)
                or noun.value in ("Diamond Unicorn", "upgrade", "downgrade", "anything")
                for noun in clause.objects
            ):
                raise UnplacedError(clause)
            self._record.lacks |= {
                ("", noun.value) for noun in clause.objects if not self._is_an_answer(noun)
            }
            return
        elif subject and subject.is_person:
            owner = self._who.person(subject)
        elif subject and subject.sort in CARDS and not clause.objects and not self._has_stables:
            self.hold(subject, "", DISCARD)
            return
        elif subject and subject.sort == "unknown":
            owner = self._who.met(OPPONENT)
        elif (
            subject
            and subject.sort in ("card", "group")
            and all(
                noun.sort in ("unknown", "aside") or "effect" in noun.mods
                for noun in clause.objects
            )
        ):
            self._who.thing(subject)
            return
        elif subject:
            raise UnplacedError(clause)
        nouns = [it for it in clause.objects if it.sort != "zone" and "self" not in it.mods]
        for noun in clause.objects:
            if noun.sort == "zone" and (noun.mods & {"no"} or "empty" in clause.marks):
                self._empty(owner, noun.value)
            elif noun.value == "forehead" and not nouns:
                self.hold(replace(noun, sort="kind", value="card"), owner, noun.value)
            elif noun.sort == "zone" and noun.value != HAND:
                owner, zone = self._zone(noun, owner)
            elif noun.sort == "zone":
                self._record.in_doubt |= "vague" in noun.mods
                self._record.several.add((owner, HAND))
        included = []
        for preposition, noun in clause.phrases:
            if noun.sort == "zone":
                owner, zone = self._zone(noun, owner or ME)
            elif noun.sort == "time":
                self.turn(noun)
            elif preposition == "including":
                included.append(noun)
            elif preposition == "for" and not self._has_stables and noun.sort in CARDS:
                self.hold(noun, "", DISCARD)
            elif noun.value == "colour" and preposition == "of":
                nouns = [
                    replace(noun, mods={"no"} if nouns and nouns[0].value == "nothing" else set())
                ]
            elif (
                (noun.value == "it" and preposition in ("in", "to"))
                or (preposition == "from" and noun.sort == "card")
                or ("own" in noun.mods and noun.sort == "pronoun")
            ):
                continue
            elif noun.sort in CARDS and preposition in ("with", "of", "on"):
                nouns.append(noun)
            elif noun.sort not in ("aside", "unknown") and not (
                noun.is_person and preposition in ("from", "with")
            ):
                raise UnplacedError(noun)
        if "alone" in clause.marks:
            self._record.lacks |= {("", noun.value) for noun in nouns if noun.sort != "card"}
            nouns = nouns[-1:] if included == [] else []
        self._listing = owner, zone
        before = set(self._record.counts)
        things = [self.hold(noun, owner, zone, clause) for noun in nouns]
        self._close_list(
            [each for each in things if each], set(self._record.counts) - before, clause
        )
        for noun in included:
            self.hold(noun, owner, zone)

    def go_on_listing(self, clause: Clause) -> bool:
        if self._listing is None:
            return False
        for noun in clause.nouns:
            if thing := self.hold(noun, *self._listing, clause):
                thing.extra = True
        return True

    def _close_list(
        self, things: list[Thing], counted: set[tuple[str, str]], clause: Clause
    ) -> None:
        in_stable = [each for each in things if self._zone_for(each) == STABLE]
        for thing in things:
            thing.extra = (thing.owner, self._zone_for(thing)) in counted
        unicorns = sum(each.copies for each in in_stable if self._is_unicorn(each))
        for thing in in_stable:
            # “Seven Unicorns, six magical and one Baby”
            count = self._record.counts.get((thing.owner, STABLE))
            thing.extra &= not (count and count.number == unicorns > 4)
        in_hand = [each for each in things if self._zone_for(each) == HAND]
        if unicorns > 1:
            self._record.closed.add((in_stable[0].owner, STABLE))
        if "left" in clause.marks and in_hand:
            self._record.closed.add((in_hand[0].owner, HAND))

    def _is_unicorn(self, thing: Thing) -> bool:
        card = self._who.card(thing)
        return (
            roles.is_of_kind(card, "unicorn")
            if card
            else thing.kind.lower().endswith(("unicorn", "magical"))
        )

    def _zone_for(self, thing: Thing) -> str:
        return thing.zone or (STABLE if self._has_stables and self._who.stays(thing) else HAND)

    def _is_an_answer(self, noun: Noun) -> bool:
        return roles.is_instant(self._lexicon.cards.get(noun.value)) or noun.value == "instant"

    def _zone(self, noun: Noun, owner: str) -> tuple[str, str]:
        if noun.is_person:
            return self._who.person(noun), STABLE if self._has_stables else HAND
        if noun.value not in self._lexicon.rules.player_zones:
            return "", noun.value
        if noun.plural and not noun.owner:
            raise UnplacedError(noun)
        theirs = noun.owner and not (
            owner not in ("", ME) and noun.owner.value in ("he", "she", "they")
        )
        return self._who.person(noun.owner) if noun.owner and theirs else self._who.met(
            owner or ME
        ), noun.value

    def _empty(self, owner: str, zone: str) -> None:
        self._record.closed.add((owner, zone))
        self._record.counts[owner, zone] = Count(0, len(self._record.acts), beside=True)

    def hold(self, noun: Noun, owner: str, zone: str, clause: Clause | None = None) -> Thing | None:
        """Record one item of a list. A count or a lack makes no thing."""
        record, marks = self._record, clause.marks if clause else set()
        if (
            (noun.sort == "pronoun" and "all" in noun.mods)
            or noun.sort == "aside"
            or (noun.sort == "unknown" and "no" in noun.mods)
            or (noun.value == "nothing" and clause and len(clause.objects) > 1)
        ):
            return None
        if noun.sort not in CARDS or ((noun.count or 0) > MOST_COPIES and noun.value != "points"):
            raise UnplacedError(noun)
        if noun.place:
            owner, zone = self._zone(noun.place, owner)
        elif noun.owner:
            owner = self._who.person(noun.owner)
        if not owner and zone in ("", HAND, STABLE):
            raise UnplacedError(noun)
        denied = bool(clause and clause.negated) or "no" in noun.mods or noun.value == "nothing"
        if not self._has_stables and noun.sort == "number" and noun.mods & {"a", "the"}:
            noun = replace(noun, sort="group", value=str(noun.count), count=None)
        if noun.value == "colour" and not denied:
            record.several.add((owner, "colour"))
        elif noun.value == "points" and noun.count is not None:
            record.counts[owner, "points"] = Count(noun.count)
        elif self._is_a_count(noun, zone):
            of_cards = noun.value == "card" or not self._has_stables
            self._count(noun, (owner, zone or (HAND if of_cards else STABLE)), denied, marks)
        elif denied or noun.count == 0:
            if noun.value in ("nothing", "anything") and (zone or self._has_stables):
                record.closed.add((owner, zone or STABLE))
            record.lacks.add((owner, noun.colour or noun.value))
        else:
            thing = self._who.thing(replace(noun, owner=None), lambda it: it.owner in ("", owner))
            again = (
                thing.held and noun.sort != "pronoun" and "the" not in noun.mods and not noun.owner
            )
            if (
                thing.owner not in ("", owner)
                or (again and not self._has_stables)
                or self._is_spent(thing, noun)
            ):
                thing = self._who.new(noun)
            thing.owner, thing.zone, thing.held = owner, zone or thing.zone, True
            if "only" in noun.mods | marks:
                record.closed.add((owner, self._zone_for(thing)))
            return thing
        return None

    def _is_spent(self, thing: Thing, noun: Noun) -> bool:
        played = any(act.tool is thing and act.verb == "play" for act in self._record.acts)
        return (
            played
            and "the" not in noun.mods
            and (self._zone_for(thing) == HAND or "a" in noun.mods)
            and noun.sort != "pronoun"
        )

    def _is_a_count(self, noun: Noun, zone: str) -> bool:
        if noun.colour or zone == "forehead":
            return False
        if zone in (DISCARD, DECK) and not self._has_stables:
            return noun.value == "card" or zone == DECK
        return (
            noun.sort == "number"
            or noun.value in ("card", "one")
            or (noun.value == "them" and (noun.count or 0) > 4)
            or (noun.value == "unicorn" and zone in ("", STABLE))
        )

    def _count(self, noun: Noun, spot: tuple[str, str], denied: bool, marks: set[str]) -> None:
        record = self._record
        beside = bool(noun.mods & {"other", "another"}) or "left" in marks
        exact = (
            noun.count
            if noun.count is not None
            else None
            if noun.plural or "only" not in noun.mods | marks
            else 1
        )
        if denied and noun.count:
            raise UnplacedError(noun)
        if denied or exact == 0:
            record.counts[spot] = Count(0, len(record.acts), beside=True)
            if spot[1] != STABLE or noun.value == "card":
                record.closed.add(spot)
        elif exact is None:
            record.in_doubt |= "vague" in noun.mods
            record.several.add(spot)
        elif noun.value == "card" and spot[1] == STABLE:
            record.counts[spot] = Count(exact, beside=beside)
            if exact > 1:
                raise UnplacedError(noun)
        elif spot in record.counts and "total" in marks and record.acts and spot[1] == STABLE:
            # “…and jump to 7” is the teller's own sum, which may be the very mistake.
            return
        elif spot in record.counts and record.counts[spot].number != exact:
            raise UnplacedError(noun)
        else:
            after = len(record.acts) if spot[1] != STABLE or "total" in marks else 0
            record.counts[spot] = Count(exact, after, beside)

    def turn(self, noun: Noun) -> None:
        """“It is Bo's turn”, “at the start of my turn”."""
        if noun.owner:
            self._record.turn = self._who.person(noun.owner)
        phases = (noun.mods | {noun.value}) & {"start", "end", "draw"}
        self._record.phase = min(phases, default=self._record.phase)

    def be(self, clause: Clause, subject: Noun | None) -> bool:
        """Read a clause with no verb but “is”. False if it says nothing of the table."""
        record, nouns = self._record, clause.nouns
        if seats := next((noun for noun in nouns if noun.sort == "seats"), None):
            record.seats = seats.count or record.seats
            record.in_doubt |= seats.count is None
            return all(noun.sort not in ("card", "group") for noun in nouns)
        if (
            subject
            and subject.count == 1
            and subject.sort == "number"
            and record.counts
            and clause.objects
        ):
            return self._name_it(replace(subject, mods={"of"}), clause.objects, None)
        if subject and subject.sort in ("card", "group") and clause.link == "which":
            return self.reveal([subject])
        if subject and subject.sort == "zone":
            if "empty" in clause.marks and not clause.objects[not clause.negated :]:
                self._empty(*self._zone(subject, ME))
                return True
            if any(noun.sort in CARDS for noun in clause.objects):
                self.have(clause, subject)
                return True
        time = next((noun for noun in nouns if noun.sort == "time"), None)
        if time and all(noun.sort not in ("card", "group", "kind") for noun in nouns):
            self.turn(time)
            is_set_against = any(noun.sort == "pronoun" and noun.owner for noun in nouns)
            if clause.negated and time.owner and not is_set_against:
                record.waiting, record.turn = record.turn, ""
            return True
        colour = next((noun.colour for noun in nouns if "bare" in noun.mods), "")
        is_of_a_card = record.acts and record.acts[-1].verb in ("guess", "name", "draw")
        if colour and not is_of_a_card and any(noun.value in ("colour", "it") for noun in nouns):
            record.colour = colour
            return True
        if (
            subject
            and subject.value == "we"
            and [noun.sort for noun in clause.objects] == ["number"]
        ):
            record.seats = clause.objects[0].count or 0
            return True
        if subject is None or subject.is_person:
            held = [
                noun
                for word, noun in clause.phrases
                if word in ("on", "with") and noun.sort in CARDS
            ]
            if held and not clause.objects:
                self.have(replace(clause, verb="have"), subject or Noun(0, 0, "person", "me"))
                return True
        return subject is not None and subject.sort in CARDS and self._where_it_is(clause, subject)

    def _where_it_is(self, clause: Clause, subject: Noun) -> bool:
        """“Yay is in my Stable”, “my only card is a Neigh”, “one of them is Stabby”."""
        places = [noun for _, noun in clause.phrases if noun.sort == "zone" or noun.is_person]
        places += [noun for noun in clause.objects if noun.sort == "zone"]
        places += [noun.place for noun in clause.objects if noun.place and "all" in noun.mods]
        place = subject.place or next(iter(places), None)
        named = [noun for noun in clause.objects if noun.sort in ("card", "group") or noun.colour]
        sole = next((each for each in clause.objects if each.mods & {"only", "last"}), None)
        if clause.negated:
            return False
        if "up" in clause.marks and not self._has_stables and not clause.objects:
            place = Noun(0, 0, "zone", DISCARD)
        if not place and subject.owner and any(word == "with" for word, _ in clause.phrases):
            place = subject.owner
        if named and subject.place and subject.place.value == "forehead":
            return self.reveal(named, subject)
        if (
            named
            and (subject.sort in ("kind", "number") or (subject.sort == "group" and subject.owner))
        ) or ("of" in subject.mods and named):
            for word, noun in clause.phrases:
                if word == "on" and noun.sort in CARDS and not self._has_stables:
                    self.hold(noun, "", DISCARD)
            return self._name_it(subject, named, place)
        if sole and (holder := sole.owner or (sole.place and sole.place.owner)):
            return self._name_it(replace(sole, owner=holder), [subject], sole.place or place)
        if owned := next(
            (it.owner for it in clause.objects if it.value == "one" and it.owner), None
        ):
            # “Famine is mine”
            place = place or owned
        if place:
            owner, zone = self._zone(place, "")
            others = [
                noun for noun in clause.objects if noun.sort in CARDS and not clause.auxiliary
            ]
            others += [
                noun for word, noun in clause.phrases if word == "with" and noun.sort in CARDS
            ]
            for noun in (subject, *others):
                self.hold(replace(noun, place=None), owner, zone, clause)
            return True
        for word, noun in clause.phrases:
            if named and word in ("on", "with") and noun.colour:
                self.hold(noun, "", DISCARD)
        return bool(named) and subject.value == "it" and self.reveal(named)

    def reveal(self, named: list[Noun], subject: Noun | None = None) -> bool:
        """“It was a green 2”: the card that was drawn or guessed at, or one with no name yet."""
        record = self._record
        last = record.acts[-1] if record.acts else None
        if len(named) != 1 or named[0].sort not in CARDS:
            return False
        unnamed = [it for it in record.things if it.is_any]
        place = subject and (subject if subject.sort == "zone" else subject.place)
        if place:
            self.hold(named[0], *self._zone(place, ME))
        elif unnamed:
            describe(self._who.touch(unnamed[-1]), named[0])
        elif last and last.verb == "draw":
            last.things.append(self._who.new(named[0], last.actor))
        elif last and last.verb == "guess":
            self.hold(named[0], last.actor, "forehead")
        else:
            return False
        return True

    def _name_it(self, described: Noun, named: list[Noun], place: Noun | None) -> bool:
        record = self._record
        owner = self._who.person(described.owner) if described.owner else ""
        if not owner and "of" in described.mods and record.counts:
            owner = list(record.counts)[-1][0]
        if not owner:
            return False
        zone = self._zone(place, owner)[1] if place else HAND if described.value == "card" else ""
        for noun in named:
            thing = self.hold(noun, owner, zone)
            if (
                thing
                and described.sort != "group"
                and (described.mods & {"only", "last"} or described.plural)
            ):
                record.closed.add((owner, self._zone_for(thing)))
        return True
