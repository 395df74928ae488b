task: lost_in_conversation
class: !function turnabout.harness.lm_eval.task.Conversations
benchmark: lost_in_conversation
output_type: generate_until
