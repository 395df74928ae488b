"""Lost in Conversation's tables."""

from turnabout.protocols.lost_in_conversation.measures import CONDITIONS, MIN_EPOCHS
from turnabout.report.layouts.base import BY_DOMAIN, Chapter, Layout, grid

_SETTINGS = {str(name): str(name) for name in CONDITIONS}
CHAPTER = Chapter(
    "Lost in Conversation",
    [
        Layout(
            "conditions",
            "Performance by condition and domain",
            "Mean score out of 100. The task comes whole in full, as a list in concat, and a piece a turn in "
            "sharded. All weighs the domains equally.",
            grid(_SETTINGS, BY_DOMAIN),
            "dots",
            "Score out of 100",
        ),
        Layout(
            "drops",
            "Points lost against full",
            "Paired by source.",
            grid({name: f"{name}_drop" for name in CONDITIONS[1:]}, BY_DOMAIN),
            "dots",
            "Points lost",
        ),
        Layout(
            "reliability",
            "Aptitude and unreliability",
            "Over a task's epochs, aptitude is the 90th percentile of its scores, and unreliability the gap "
            f"down to the 10th. They need {MIN_EPOCHS} epochs.",
            grid(_SETTINGS, {"Aptitude": "{}_aptitude", "Unreliability": "{}_unreliability"}),
            "scatter",
        ),
        Layout(
            "ratios",
            "As a percentage of full",
            "Within each domain, then averaged. A domain in which full is zero has no ratio.",
            {
                f"{name} {word}": {"All": f"{name}{suffix}_to_full"}
                for word, suffix in (
                    ("score", ""),
                    ("aptitude", "_aptitude"),
                    ("unreliability", "_unreliability"),
                )
                for name in CONDITIONS[1:]
            },
        ),
        Layout(
            "causes",
            "How sharded conversations go",
            "Answering early and answering at ever greater length are two of the paper's causes.",
            grid(
                {
                    "Percent revealed at the first attempt": "sharded_first_attempt",
                    "Last attempt's length over the first's": "sharded_answer_growth",
                },
                BY_DOMAIN,
            ),
        ),
    ],
    {
        **{name: f"Score in {name}" for name in ("sharded", *CONDITIONS)},
        "sharded_drop": "Drop: full to sharded",
        "sharded_aptitude": "Aptitude in sharded",
        "sharded_unreliability": "Unreliability in sharded",
    },
)
