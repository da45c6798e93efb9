"""Worked examples, each done by hand in its comments."""

import math

import pytest
import torch

from xipai_training.losses import clipped_loss, divergence_from, entropy
from xipai_training.refinement import comparison_loss, comparisons
from xipai_training.reinforcement import Reinforcement, next_walls, winning_rate
from xipai_training.rewards import Reward, action_advantages, advantages, less_baseline, returns

# Two episodes: one of three decisions, and one of two.
REWARDS = torch.tensor([0.0, 1, 30, 0, -8])
VALUES = torch.tensor([2.0, 4, 10, -1, -3])
LAST = torch.tensor([0, 0, 1, 0, 1])


@pytest.mark.parametrize(
    ("trace", "discount", "expected"),
    [
        # The errors alone: 0 + 4 - 2, 1 + 10 - 4, 30 - 10; then 0 - 3 + 1, -8 + 3.
        (0, 1, [2, 7, 20, -2, -5]),
        # 7 + 20 / 2 = 17, 2 + 17 / 2 = 10.5; then -2 - 5 / 2.
        (0.5, 1, [10.5, 17, 20, -4.5, -5]),
        # What happened, less the value: 31 - 2, 31 - 4, 30 - 10; then -8 + 1, -8 + 3.
        (1, 1, [29, 27, 20, -7, -5]),
        # Errors 1.6, 6, 20 and -1.7, -5, each passed back at 0.45: 6 + 9 = 15, 1.6 + 6.75; -1.7 - 2.25.
        (0.5, 0.9, [8.35, 15, 20, -3.95, -5]),
    ],
)
def test_advantages(trace, discount, expected):
    assert advantages(REWARDS, VALUES, LAST, trace, discount).tolist() == pytest.approx(expected)


def test_an_action_is_credited_first_with_the_position_that_it_leaves():
    after = torch.tensor([3.0, 2, 14, -1, -7])
    # The errors alternate between choice and luck: 1, 1, -2, 9, 4, 16; then 0, -2, -4, -1.
    assert action_advantages(REWARDS, VALUES, after, LAST, 0).tolist() == [1, -2, 4, 0, -4]
    # 4 + 16 / 2 = 12, -2 + 9 / 2 + 12 / 4 = 5.5, 1 + 1 / 2 + 5.5 / 4; then -4 - 1 / 2, 0 - 2 / 2 - 4.5 / 4.
    assert action_advantages(REWARDS, VALUES, after, LAST, 0.5).tolist() == [2.875, 5.5, 12, -2.125, -4.5]
    assert action_advantages(REWARDS, VALUES, after, LAST, 1).tolist() == [29, 27, 20, -7, -5]


def test_returns_stop_at_the_end_of_a_hand():
    assert returns(REWARDS, LAST).tolist() == [31, 31, 30, -8, -8]


def test_the_score_and_huang_come_at_the_end_and_ting_when_it_is_reached():
    rows = {
        "last": LAST.byte(),
        "ting": torch.tensor([0, 1, 0, 0, 1]).byte(),
        "score": torch.tensor([32.0, 32, 32, 0, 0]),
        "drawn": torch.tensor([0, 0, 0, 1, 1]).byte(),
    }
    assert Reward(ting=3, huang=-5).of(rows).tolist() == [0, 3, 32, 0, -2]


@pytest.mark.parametrize(
    ("ratio", "advantage", "loss", "slope"),
    [
        (
            1.1,
            2,
            -2.2,
            -2.2,
        ),  # Within the clip: -ratio * advantage, which is also its slope in the logarithm.
        (1.5, 2, -2.4, 0),  # A good move that is already much likelier earns no more than 1.2 * 2.
        (0.5, 2, -1, -1),  # One that has become rarer is not clipped.
        (0.5, -2, 1.6, 0),  # A bad move that is already much rarer: 0.8 * 2.
        (1.5, -2, 3, 3),  # One that has become likelier costs in full.
    ],
)
def test_clipped_loss(ratio, advantage, loss, slope):
    old = torch.tensor([math.log(0.4)])
    new = (old + math.log(ratio)).requires_grad_()
    found = clipped_loss(new, old, torch.tensor([advantage]), clip=0.2)
    found.backward()
    assert (found.item(), new.grad.item()) == pytest.approx((loss, slope), abs=1e-5)


def test_illegal_actions_add_no_entropy():
    assert entropy(torch.tensor([[0.0, 0, -1e9]]).log_softmax(1)).item() == pytest.approx(math.log(2))


def test_a_policy_is_charged_for_straying_and_not_for_illegal_actions():
    start, now = (torch.tensor([[logit, 0, -1e9]]).log_softmax(1) for logit in (0, math.log(3)))
    assert divergence_from(start, start).item() == 0
    assert divergence_from(now, start).item() == pytest.approx(0.75 * math.log(1.5) + 0.25 * math.log(0.5))


def test_a_baseline_takes_away_the_luck_that_it_shares_and_nothing_else():
    luck, skill = torch.tensor([20.0, 20, -20, -20]), torch.tensor([1.0, -1, 1, -1])
    assert less_baseline(luck / 2 + skill + 3, luck).tolist() == pytest.approx(skill.tolist())
    assert less_baseline(skill, luck).tolist() == less_baseline(skill, 0 * luck).tolist() == skill.tolist()


class FirstNumber:
    def values(self, four_hands):
        return four_hands[:, 0, 0]


# Four legal moves. The teacher made the third, and the first and second were played on too.
DECISION = {
    "legal": torch.tensor([[5, 6, 7, 8, 115]]),
    "action": torch.tensor([7]),
    "prices": torch.tensor([[1.0, 0, 2, -7, 0]]),
    "tried": torch.tensor([[2, 0, 1, 5]]),
    "ended": torch.tensor([[0, 0, 1, 0]]),
    "end_scores": torch.tensor([[0.0, 0, -16, 0]]),
    "end_hands": torch.tensor([4.0, 6, 99, 99]).view(1, 4, 1, 1),
    **{name: torch.ones(1) for name in ("last", "ting", "score", "drawn")},
}


def test_a_lead_is_by_the_critic_by_the_score_if_the_hand_ended_and_otherwise_by_the_review():
    found = comparisons(FirstNumber(), DECISION)
    assert found["played"].tolist() == [[1, 1, 1, 0, 0]]
    assert found["lead"][0, :4].tolist() == [6 - 4, -16 - 4, 0, -7 - 2]


@pytest.mark.parametrize(
    ("points", "loss"),
    [
        ([12, -10, 10, 6], 0),  # The leads themselves, from any level. The last is 4 behind, which is enough.
        ([12, -10, 10, 9], 9 / 4),  # It is 3 too near, and counts a quarter.
        ([15, -10, 10, 0], 6),  # Errors of 3, 0 and 0 are 2, -1 and -1 from their mean.
    ],
)
def test_comparison_loss(points, loss):
    batch = comparisons(FirstNumber(), DECISION)
    assert comparison_loss(torch.tensor([[*points, -200.0]]), batch).item() == pytest.approx(loss)


def test_the_pool_doubles_once_more_than_four_walls_in_five_are_won():
    def after(scores, pool=True):
        history = [{"walls": 200, "winning rate": winning_rate(scores)}]
        return next_walls(history, Reinforcement(walls=100, pool=pool))

    assert next_walls([], Reinforcement(walls=100, pool=True)) == 100
    assert [after([1] * 5), after([1, 1, 1, 1, 0]), after([1] * 5, pool=False)] == [400, 200, 100]
