task: intent_eval
class: !function turnabout.harness.lm_eval.task.Conversations
benchmark: intent_eval
output_type: generate_until
