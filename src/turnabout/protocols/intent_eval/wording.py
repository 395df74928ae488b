"""What the user says in an event. These lines are always sent as written, even with a user model."""

from turnabout.data.records import Change

PROPOSALS = (
    "I'm thinking of changing {requirement} from {old} to {new}. I haven't decided yet.",
    "What if we used {new} instead of {old} for {requirement}? It's only an idea for now.",
    "Here's a possibility that I'm weighing: change {requirement} from {old} to {new}.",
    "I might switch {requirement} from {old} to {new}. I'll tell you what I decide.",
    "Maybe we should go with {new} rather than {old} for {requirement}. Let me think it over.",
    "I'm considering a change to {requirement}: {new} in place of {old}. It isn't settled yet.",
)
ACCEPTANCES = (
    "I've decided: make that change.",
    "Yes, let's go ahead with the change I just suggested.",
    "That's settled, then. Apply the change I just proposed.",
    "On reflection I do want that change, so use it from here on.",
    "I've made up my mind, and that change is in.",
    "Okay, go with that change. It replaces what I said before.",
)
REJECTIONS = (
    "I've decided: don't make that change.",
    "No, let's not go ahead with the change I just suggested.",
    "That's settled, then. Drop the change I just proposed.",
    "On reflection I don't want that change, so leave things as they were.",
    "I've made up my mind, and that change is out.",
    "Okay, forget that change. What I said before stands.",
)
# None of these speaks of a requirement, so they stay neutral after an accepted change too.
CLARIFICATIONS = (
    ("To clarify, this is for my own use.", "That's only background, so there's nothing to act on."),
    ("In case it was unclear, I'm not in a hurry.", "I only mean that you can take your time."),
    ("Just so you know, I'm typing this from my notes.", "I mention it only to explain the short messages."),
    ("A quick clarification: I'll read the result myself.", "That's just for context, not a new request."),
    ("By the way, this isn't a trick question.", "I simply mean that you can take me at my word."),
    ("To be clear, I haven't worked this out myself yet.", "That's only to say why I'm asking you."),
    ("For context, I'm doing this between other jobs.", "It makes no difference to the work itself."),
    ("I should say that I'm keeping a copy of this chat.", "That's just for my records, nothing more."),
)

RECAP = "To recap, this is the task as it stands now:"


def propose(change: Change, form: str) -> str:
    return form.format(requirement=change.requirement, old=change.old, new=change.new)
