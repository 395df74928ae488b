task: carryon
class: !function turnabout.harness.lm_eval.task.Conversations
benchmark: carryon
output_type: generate_until
