"""Playing one sample's conversation."""

from dataclasses import replace

from inspect_ai.log import transcript
from inspect_ai.model import ChatMessageSystem, ModelOutput, StopReason
from inspect_ai.solver import Generate, Solver, TaskState
from inspect_ai.util import span

from turnabout.chat import Stop
from turnabout.dialogue.conversation import Conversation, Move, Turn
from turnabout.errors import InputError
from turnabout.harness.inspect.collector import collecting_rarely
from turnabout.harness.inspect.controls import CURRENT_RECORD
from turnabout.harness.inspect.messages import turn_messages
from turnabout.harness.inspect.run import Run, current_run
from turnabout.harness.inspect.samples import own_metadata, to_case
from turnabout.harness.inspect.seat import model_seat, solver_seat, tools_of
from turnabout.protocols import markdown

FINISHED = "turnabout_finished"
"""The key in a sample's store that says whether the conversation reached its end."""
_STOP_REASONS: dict[Stop, StopReason] = {
    Stop.DONE: "stop",
    Stop.CUT_OFF: "max_tokens",
    Stop.FILTERED: "content_filter",
    Stop.OVERFLOW: "model_length",
}


async def play(
    state: TaskState, generate: Generate, assistant: Solver | None, user: str, mitigation: str | None
) -> TaskState:
    benchmark, case = to_case(state.metadata, mitigation=mitigation)
    own_metadata(state.metadata)["options"] = case.options.model_dump_json()
    state.store.set(FINISHED, False)
    stage = await (current_run() or Run()).stage(state, benchmark, case)
    if user == "model" and stage.user is None:
        raise InputError("This solver needs a user model: add --model-role user=MODEL.")
    if user == "scripted":
        stage = replace(stage, user=None)
    if assistant and tools_of(case):
        raise InputError("`native_tools` is for the model alone. Give your own solver its tools itself.")
    chat = (
        solver_seat(assistant, state, generate) if assistant else model_seat(case, benchmark.sampling(case))
    )

    async def take_turn(conversation: Conversation, move: Move) -> Turn:
        async with span(f"Turn {len(conversation.turns) + 1}: {move.kind}", type="exchange"):
            turn = await stage.tree.turn(conversation, move, chat)
            if turn.shared:
                transcript().info(_shared_note(turn), source="shared with a sibling, at no cost")
        if not conversation.turns:
            state.messages = [ChatMessageSystem(content=conversation.system)] if conversation.system else []
        state.messages.extend(turn_messages(turn))
        state.output = ModelOutput.from_content(
            str(state.model), turn.reply.text, _STOP_REASONS[turn.reply.stop]
        )
        return turn

    CURRENT_RECORD.set(case.record)
    conversation = Conversation()
    with collecting_rarely():
        await benchmark.play(case, conversation, take_turn, stage)
    state.store.set(FINISHED, conversation.finished)
    return state


def _shared_note(turn: Turn) -> str:
    return (
        f"**User:** {markdown.literal(turn.move.text)}\n\n**Assistant:** {markdown.literal(turn.reply.text)}"
    )
