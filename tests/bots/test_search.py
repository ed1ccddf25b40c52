"""Guesses, the exact endgame and the weights file."""

import io
from itertools import product

import numpy as np
import pytest

from gongzhu.base.files import FileError
from gongzhu.base.paths import resource
from gongzhu.bots import features, guessing, inference, make_player, play_deal
from gongzhu.bots.batch import Batch
from gongzhu.bots.endgame import solve
from gongzhu.bots.guessing import guess_deals, seen_from, weighed_guesses
from gongzhu.bots.likelihood import log_likelihoods
from gongzhu.bots.network import Network, read_network, write_networks
from gongzhu.bots.play_outs import PlayOuts
from gongzhu.bots.position import Position
from gongzhu.bots.tables import WHOLE_SUIT, card_set
from gongzhu.rules import DECK, EXPOSABLE, MAINLAND, PARTNERS, PIG, SEATS, Deal, margin
from tests.bots.positions import played_deal, position
from tests.bots.test_batch import after_exposing

EVEN_LOGITS = np.zeros((3, 56))


def exposed_deal(number):
    return play_deal(Deal.numbered(number, MAINLAND).expose(EXPOSABLE), [make_player("easy")] * 4)


@pytest.mark.parametrize("number", range(3))
def test_a_view_shows_the_networks_what_training_showed_them(number):
    deal = exposed_deal(number) if number else played_deal(number)
    batch = after_exposing([deal])
    for ply, card in enumerate(deal.board.plays):
        seen = seen_from(deal.rewound(ply).view(int(batch.seat[0])))
        assert features.present(seen).tolist() == features.present(batch).tolist()
        assert features.past(seen).tolist() == features.past(batch).tolist()
        batch = batch.after(np.array([card]))


@pytest.mark.parametrize("guess", [guess_deals, weighed_guesses])
@pytest.mark.parametrize("number", range(8))
def test_every_guess_is_a_deal_in_which_the_play_so_far_was_legal(number, guess):
    deal = exposed_deal(number).rewound(5 * number + 6)
    view = deal.view(deal.board.turn)
    guesses = guess(Position(view), EVEN_LOGITS, 8, np.random.default_rng(number))
    for sets in (guesses.hands | guesses.played).tolist():
        hands = [[card for card in DECK if cards >> card & 1] for cards in sets]
        guessed = Deal.start(hands, MAINLAND, deal.board.leader).expose(EXPOSABLE).play_all(deal.board.plays)
        assert guessed.view(view.seat) == view


def test_guesses_come_as_often_as_they_are_likely():
    rng = np.random.default_rng(0)
    weights = rng.random((5, 3))
    ways = [way for way in product(range(3), repeat=5) if (way.count(0), way.count(1)) == (2, 1)]
    likelihoods = np.array([weights[range(5), way].prod() for way in ways])
    drawn = guessing._share_out(weights, 2, 1, rng.random((5, 20000))).T
    shares = [(drawn == way).all(1).mean() for way in ways]
    assert shares == pytest.approx(likelihoods / likelihoods.sum(), abs=0.01)


def test_guesses_read_the_play():
    """Seat 2 let the ace of spades go by, so it hardly has the Pig."""
    view = position("S2 S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8 C9", "SA S9 S5", 1)
    guesses = guess_deals(
        Position(view), inference.Predictions(seen_from(view)).holder_logits, 500, np.random.default_rng(0)
    )
    assert (guesses.hands[:, 2] >> PIG & 1).mean() < 0.2  # a third, by counting alone


def test_replaying_guesses_reads_the_play_even_with_no_help_from_the_policy():
    view = position("S2 S4 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8 C9", "SA S9 S5", 1)
    guesses = weighed_guesses(Position(view), EVEN_LOGITS, 400, np.random.default_rng(0))
    assert (guesses.hands[:, 2] >> PIG & 1).mean() < 0.2


def test_exposing_the_pig_is_likelier_with_more_spades_to_guard_it():
    view = position("S2 S4 S7 H2 H5 H9 D3 D6 D9 C2 C4 C7 C8", rules=MAINLAND, exposures=((PIG, 1),))
    guesses = guess_deals(Position(view), EVEN_LOGITS, 400, np.random.default_rng(0))
    spades, likelihoods = np.bitwise_count(guesses.hands[:, 1] & WHOLE_SUIT), np.exp(log_likelihoods(view, guesses))
    assert likelihoods[spades >= 5].mean() > 1.5 * likelihoods[spades <= 2].mean()


def test_the_true_hands_explain_the_play_better_than_most_guesses():
    beaten = []
    for number in range(6):
        deal = played_deal(number, level="hard").rewound(28)
        view = deal.view(deal.board.turn)
        guesses = guess_deals(Position(view), EVEN_LOGITS, 50, np.random.default_rng(number))
        guesses.hands[0] = [card_set(deal.view(seat).hand) for seat in SEATS]
        true, *others = log_likelihoods(view, guesses)
        beaten.append(np.mean(true > others))
    assert np.mean(beaten) > 0.85


def test_in_play_outs_the_others_vary_and_the_seat_does_not():
    same_deal = after_exposing([Deal.numbered(1, leader=0)] * 50)
    play_outs = PlayOuts(same_deal, 2, 0, np.random.default_rng(0))
    assert len(set(play_outs.play_until(1).trick)) == 1
    first, second = play_outs.play_until(8).hands.reshape(2, 50, 4).tolist()
    assert first == second
    assert len(set(map(tuple, first))) > 5


def minimax(deal, slips):
    if deal.board.is_over:
        return margin(deal.board.totals, 0, deal.rules)
    results = np.array([minimax(deal.play(card), slips) for card in deal.legal])
    is_best = np.isclose(results, (min if deal.board.turn % 2 else max)(results))
    return np.average(results, weights=np.where(is_best, 1, slips[deal.board.turn]))


@pytest.mark.parametrize("slips", [(0, 0, 0, 0), (0, 0.2, 0.2, 0.2)])
def test_the_endgame_is_exact(slips):
    deals = [played_deal(number, PARTNERS, "easy").rewound(42) for number in (*range(12), 0)]
    batch = after_exposing(deals)
    for ply in range(42):
        batch = batch.after(np.array([deal.board.plays[ply] for deal in deals]))
    assert solve(batch, Batch.margins, np.array(slips))[:, 0] == pytest.approx([minimax(deal, slips) for deal in deals])


def test_weights_come_back_from_their_file_nearly_unchanged():
    rng, stream = np.random.default_rng(0), io.BytesIO()
    network = Network(rng.normal(size=(56, 16)), rng.normal(size=(2, 16, 16)), rng.normal(size=(16, 4)))
    write_networks({"tiny": network}, stream)
    stream.seek(0)
    for saved, loaded in zip(network, read_network("tiny", stream), strict=True):
        assert loaded == pytest.approx(saved, abs=0.04)


def test_the_shipped_weights_are_small():
    assert resource("bots", "networks.npz").stat().st_size < 5_000_000


def test_damaged_weights_are_refused_by_name(tmp_path, monkeypatch):
    damaged = tmp_path / "networks.npz"
    damaged.write_bytes(resource("bots", "networks.npz").read_bytes()[:1000])
    monkeypatch.setattr(inference, "resource", lambda *_: damaged)
    with pytest.raises(FileError, match=r"networks\.npz: it is damaged"):
        inference._network.__wrapped__("policy")


def test_one_row_gets_the_same_outputs_as_a_batch():
    rng = np.random.default_rng(3)
    network = Network(rng.normal(size=(56, 16)), rng.normal(size=(4, 16, 16)), rng.normal(size=(16, 4)))
    rows = rng.integers(0, 2, (5, 56))
    assert np.allclose([network.outputs_for_one(row) for row in rows], network.outputs(rows))
