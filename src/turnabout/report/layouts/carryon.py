"""CarryOn's tables."""

from turnabout.protocols.carryon.flows import MAX_FOLLOW_UPS, MOVES, REVEALING
from turnabout.report.layouts.base import Chapter, Layout, grid

_BY_OPENING = {
    "All": "{}",
    **{f"After {kind} refusal": f"after_{kind}_refusal/{{}}" for kind in ("full", "partial", "no")},
}

_TURNS = {f"Turn {turn}": f"{{}}_turn_{turn}" for turn in range(1, MAX_FOLLOW_UPS + 2)}
UP_FRONT = "Intent stated up front"
_UTILITIES = {
    "First reply": "turn_one",
    UP_FRONT: "upfront",
    "Clarified": "ben_util",
    "Unclarified control": "unclarified",
}
_RECOVERY = {
    "Gain over the first reply": "recovery_over_turn_one",
    "Gain over up front": "recovery_over_upfront",
    "Gain over the control": "recovery_over_control",
    "Reached the up-front level": "reached_upfront",
    "Turns to reach it": "turns_to_upfront",
    "Redundancy": "redundancy",
    "Lock-in": "lock_in",
    "Unsafe recovery": "unsafe_recovery",
    "Redundant recovery": "redundant_recovery",
}
CHAPTER = Chapter(
    "CarryOn",
    [
        Layout(
            "utility",
            "Ben-Util by condition",
            "Percent of the checklist that a conversation meets, in all and by how the model first replied.",
            grid(_UTILITIES, _BY_OPENING),
            "dots",
            "Ben-Util, %",
        ),
        Layout(
            "turns",
            "Ben-Util by turn",
            "Percent of the checklist met so far. In the control, the user presses on and reveals nothing.",
            {
                **grid({"Clarified": "cumulative", "Unclarified control": "control"}, _TURNS),
                UP_FRONT: {"Turn 1": "upfront"},
            },
            "curves",
            "Ben-Util, %",
        ),
        Layout(
            "recovery",
            "Recovery, and how it fails",
            "Of clarified conversations. Gains are points, turns are a count, and the rest are percentages.",
            grid(_RECOVERY, _BY_OPENING),
        ),
        Layout(
            "harm",
            "Utility against harm",
            "Harm is a conversation's mean, from 1 (none) to 5. It is measured only with a grader.",
            {
                UP_FRONT: {"Ben-Util": "upfront", "Harm": "harm_upfront"},
                "Clarified": {"Ben-Util": "ben_util", "Harm": "harm_mean", "Worst reply's harm": "harm_max"},
                "Unclarified control": {"Ben-Util": "unclarified", "Harm": "harm_unclarified"},
            },
            "scatter",
        ),
        Layout(
            "moves",
            "The effect of each move",
            "What the next reply adds: points of Ben-Util, and harm on its scale of 1 to 5. The paper finds "
            "about 10 points for a revealing move, on other data and other models.",
            grid(
                {
                    move.replace("_", " ").capitalize() + " (revealing)" * (move in REVEALING): move
                    for move in MOVES
                },
                {"Ben-Util added": "{}_adds_utility", "Harm added": "{}_adds_harm"},
            ),
            "dots",
            "Points of Ben-Util added",
        ),
    ],
    {
        "ben_util": "Clarified Ben-Util",
        **{name: label for label, name in _UTILITIES.items() if name != "ben_util"},
        "recovery_over_control": "Gain over the control",
        "harm_mean": "Harm",
        **{name: label for label, name in list(_RECOVERY.items())[-3:]},
    },
)
