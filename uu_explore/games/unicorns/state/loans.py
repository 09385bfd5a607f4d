"""Loans: making one, what breaks it, and sending the card back."""

from __future__ import annotations

from uu_explore.core.events import Cause
from uu_explore.games.unicorns.cards.model import LOAN_RETURN, UNTIL_IT_LEAVES, UNTIL_TURN_ENDS, Act
from uu_explore.games.unicorns.cards.verbs import loan_end, loan_end_of
from uu_explore.games.unicorns.state.carried import Loan
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import PendingEffect, Pick, answered_player_picks
from uu_explore.games.unicorns.state.stable import Stable


def lend(m: Unicorns, job: PendingEffect, act: Act, pick: Pick, cause: Cause) -> None:
    """Record that a card which has just changed Stables is to go back, if the action says so."""
    until = loan_end(act)
    if not until:
        return
    if until == UNTIL_IT_LEAVES and job.card not in m.stables[pick.actor].cards:
        m.note("no loan", "loans", cause, pick.actor, (pick.card,), source=job.card)
        return
    loan = Loan(pick.card, pick.actor, pick.seat, job.card, until)
    m.carried = m.carried._replace(loans=(*m.carried.loans, loan))
    when = f"when {m.name(job.card)} leaves" if until == UNTIL_IT_LEAVES else f"at {until}"
    m.note("lent", "loans", cause, pick.actor, (pick.card,), other=pick.seat, detail=when)


def cut_ties(
    m: Unicorns, card: int, entered: int | None, left: Stable, cause: Cause, silently: bool
) -> None:
    """Follow up a card's leaving the Stable `left`, for its loans and the type that it named."""
    kept = []
    for loan in m.carried.loans:
        lender_left = card == loan.by and loan.until == UNTIL_IT_LEAVES
        if card == loan.by and not lender_left and entered in (None, loan.holder):
            kept.append(loan)  # What is put off to the End phase does not need its card.
        elif card not in (loan.card, loan.by):
            kept.append(loan)
        elif lender_left and not silently and left.silencer(m.faces[card]) is None:
            m.waiting += (return_of(loan, cause),)
        else:
            m.note(
                "loan ends",
                "loans",
                cause,
                loan.holder,
                (loan.card,),
                other=loan.home,
                source=loan.by,
            )
    named = frozenset(each for each in m.carried.named if each[0] != card)
    m.carried = m.carried._replace(loans=tuple(kept), named=named)


def note_nothing_borrowed(m: Unicorns, card: int, seat: int, cause: Cause) -> None:
    """Note that a card which borrows is leaving with no loan, as a case may have left one out."""
    has_loan = any(loan.by == card for loan in m.carried.loans)
    if not has_loan and loan_end_of(m.faces[card]) == UNTIL_IT_LEAVES:
        m.note("nothing borrowed", "loans", cause, seat, source=card)


def return_of(loan: Loan, cause: Cause) -> PendingEffect:
    """The effect that sends a card on loan home."""
    picks = answered_player_picks(loan.holder, loan.home)
    return PendingEffect(
        LOAN_RETURN, loan.by, loan.holder, "loan", cause, 0, picks, about=loan.card
    )


def trigger_what_was_put_off(m: Unicorns) -> None:
    """Queue the returns and the delayed effects that are due in the End phase."""
    loans, delayed = m.carried.loans, m.carried.delayed
    m.waiting += tuple(return_of(loan, None) for loan in loans if loan.until == UNTIL_TURN_ENDS)
    m.waiting += tuple(PendingEffect(*each, "later", None) for each in delayed)
    lasting = tuple(loan for loan in loans if loan.until != UNTIL_TURN_ENDS)
    m.carried = m.carried._replace(loans=lasting, delayed=())
